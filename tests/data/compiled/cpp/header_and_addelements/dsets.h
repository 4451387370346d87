#pragma once
#include <vector>

class DisjointSets {
public:
    void addelements(int count);
    int find(int x);
    void setunion(int a, int b);

private:
    std::vector<int> entries;
};
