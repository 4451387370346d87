#include <iostream>
#include <vector>
using namespace std;

class UnionFind {
    vector<int> up, weight;

public:
    UnionFind(int n) : up(n), weight(n, 1) {
        for (int x = 0; x < n; x++) up[x] = x;
    }

    int Find(int x) {
        if (up[x] != x) up[x] = Find(up[x]);
        return up[x];
    }

    bool Union(int a, int b) {
        a = Find(a), b = Find(b);
        if (a == b) return false;
        if (weight[a] < weight[b]) swap(a, b);
        up[b] = a;
        weight[a] += weight[b];
        cout << "0 ok joined" << endl;
        return true;
    }
};

int main() {
    int n;
    cin >> n;
    UnionFind sets(n);
}
