package course.week3;

public class Forest implements Sets {
    private int[] up;
    private int[] weight;

    public Forest(int n) {
        up = new int[n];
        weight = new int[n];
        for (int x = 0; x < n; x++) {
            up[x] = x;
            weight[x] = 1;
        }
    }

    private int find(int x) {
        while (up[x] != x)
            x = up[x];
        return x;
    }

    public static void main(String[] args) {
        new java.util.Scanner(System.in).nextInt();
    }

    public void connect(int a, int b) {
        System.out.println("0 ok joining");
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
