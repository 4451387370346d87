package course.week3;

interface Sets {
    void connect(int a, int b);
}
