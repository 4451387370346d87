import edu.princeton.cs.algs4.WeightedQuickUnionUF;

public class Percolation {
    private final int n;
    private boolean[][] opened;
    private final WeightedQuickUnionUF sets, water;
    private int count;

    public Percolation(int n) {
        this.n = n;
        opened = new boolean[n + 2][n + 2];
        sets = new WeightedQuickUnionUF(n * n + 2);
        water = new WeightedQuickUnionUF(n * n + 1);
    }

    public void open(int row, int column) {
        if (isOpen(row, column)) return;
        opened[row][column] = true;
        count++;
        int site = site(row, column);
        if (row == 1) join(site, 0);
        if (row == n) sets.union(site, n * n + 1);
        for (int step : new int[] {-1, 1}) {
            if (opened[row + step][column]) join(site, site(row + step, column));
            if (opened[row][column + step]) join(site, site(row, column + step));
        }
    }

    public boolean isOpen(int row, int column) {
        return opened[row][column];
    }

    public boolean isFull(int row, int column) {
        return water.find(site(row, column)) == water.find(0);
    }

    public int numberOfOpenSites() {
        return count;
    }

    public boolean percolates() {
        return sets.find(0) == sets.find(n * n + 1);
    }

    private int site(int row, int column) {
        return (row - 1) * n + column;
    }

    private void join(int a, int b) {
        sets.union(a, b);
        water.union(a, b);
    }
}
