public class Main {
    static int n;
    static int[] up;

    static void makeSet() {
        for (int x = 0; x < n; x++)up[x] = x;
    }

    static int find(int x) {
        return up[x] == x ? x : find(up[x]);
    }

    static void union(int a, int b) {
        up[find(a)] = find(b);
    }
}
