class DisjSets {
    int[] s;

    DisjSets(int n) {
        s = new int[n];
        java.util.Arrays.fill(s, -1);
    }

    int find(int x) {
        return s[x] < 0 ? x : find(s[x]);
    }

    void union(int a, int b) {
        a = find(a);
        b = find(b);
        int total = s[a] + s[b];
        s[b] = a;
        s[a] = total;
    }
}
