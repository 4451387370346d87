#include <map>

template <class T, int N, class Table = std::map<T, T>>
struct Dsu {
    Table above;

    T get(T x) { return above.count(x) ? get(above[x]) : x; }

    void unite(T a, T b) {
        a = get(a), b = get(b);
        if (a != b) above[b] = a;
    }
};
