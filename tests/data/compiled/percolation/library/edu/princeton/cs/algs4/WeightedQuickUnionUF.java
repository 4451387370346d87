package edu.princeton.cs.algs4;

/** Stands in for Princeton's class of this name. It only keeps a label for each element. */
public class WeightedQuickUnionUF {
    private final int[] label;

    public WeightedQuickUnionUF(int n) {
        label = java.util.stream.IntStream.range(0, n).toArray();
    }

    public int find(int x) {
        return label[x];
    }

    public boolean connected(int a, int b) {
        return label[a] == label[b];
    }

    public void union(int a, int b) {
        int old = label[a], kept = label[b];
        java.util.Arrays.setAll(label, x -> label[x] == old ? kept : label[x]);
    }
}
