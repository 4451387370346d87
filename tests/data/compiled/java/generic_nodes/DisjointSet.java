import java.util.*;

public class DisjointSet<T> {
    private static class Node {
        Node up;
        int rank;
    }

    private final Map<T, Node> nodes = new HashMap<>();

    public void makeSet(T item) {
        nodes.put(item, new Node());
    }

    public Node findSet(T item) {
        return climb(nodes.get(item));
    }

    private Node climb(Node node) {
        return node.up == null ? node : (node.up = climb(node.up));
    }

    public boolean union(T a, T b) {
        Node x = findSet(a), y = findSet(b);
        if (x == y) return false;
        if (x.rank < y.rank) x.up = y;
        else y.up = x;
        if (x.rank == y.rank) x.rank++;
        return true;
    }
}
