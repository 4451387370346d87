public class UnionFind {
    private int[] up;
    private int[] weight;

    public UnionFind(int n) {
        up = new int[n];
        weight = new int[n];
        for (int x = 0; x < n; x++) {
            up[x] = x;
            weight[x] = 1;
        }
    }

    public int find(int x) {
        up[x] = find(up[x]);
        return up[x];
    }

    public void union(int a, int b) {
        int top = find(a), low = find(b);
        if (top == low) return;
        if (weight[top] < weight[low]) {
            int other = top;
            top = low;
            low = other;
        }
        up[low] = top;
        weight[top] += weight[low];
    }
}
