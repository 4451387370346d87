#include <vector>

class Percolation {
  int n;
  std::vector<std::vector<bool>> opened, full;

  void fill(int row, int column) {
    if (!opened[row][column] || full[row][column]) return;
    full[row][column] = true;
    for (int step : {-1, 1}) fill(row + step, column), fill(row, column + step);
  }

 public:
  Percolation(int n) : n(n), opened(n + 2, std::vector<bool>(n + 2)), full(opened) {}

  void open(int row, int column) {
    opened[row][column] = true;
    bool is_wet = row == 1;
    for (int step : {-1, 1}) is_wet |= full[row + step][column] || full[row][column + step];
    if (is_wet) fill(row, column);
  }

  bool isOpen(int row, int column) const { return opened[row][column]; }
  bool isFull(int row, int column) const { return full[row][column]; }

  bool percolates() const {
    for (bool each : full[n]) if (each) return true;
    return false;
  }
};
