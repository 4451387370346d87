#include "dsets.h"

void DisjointSets::addelements(int count) {
    entries.resize(entries.size() + count, -1);
}

int DisjointSets::find(int x) {
    if (entries[x] < 0) return x;
    return entries[x] = find(entries[x]);
}

void DisjointSets::setunion(int a, int b) {
    a = find(a);
    b = find(b);
    if (a != b) entries[b] = a;
}
