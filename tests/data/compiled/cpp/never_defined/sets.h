class Sets {
public:
    Sets(int n);
    int find(int x);
    void join(int a, int b);
};
