// A peer for huge cases: scanf and memoised depth-first search.
#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

int side;
int reach;
std::vector<int> amounts;
std::vector<long long> memo;

// NOLINTNEXTLINE(misc-no-recursion): this is the textbook method.
long long eaten_from(int row, int column) {
  const int cell = row * side + column;
  if (memo[cell] >= 0) return memo[cell];
  long long best = 0;
  for (int next = std::max(0, column - reach); next <= std::min(side - 1, column + reach); ++next) {
    if (amounts[row * side + next] > amounts[cell]) best = std::max(best, eaten_from(row, next));
  }
  for (int next = std::max(0, row - reach); next <= std::min(side - 1, row + reach); ++next) {
    if (amounts[next * side + column] > amounts[cell])
      best = std::max(best, eaten_from(next, column));
  }
  return memo[cell] = amounts[cell] + best;
}

}  // namespace

int main() {
  while (std::scanf("%d %d", &side, &reach) == 2 && side > 0) {
    amounts.resize(side * side);
    memo.assign(amounts.size(), -1);
    for (int& amount : amounts) {
      if (std::scanf("%d", &amount) != 1) return 1;
    }
    std::printf("%lld\n", eaten_from(0, 0));
  }
}
