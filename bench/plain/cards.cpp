// A peer for huge cases: iostream and a branch-free loop over bytes.
#include <iostream>
#include <string>

int main() {
  std::ios::sync_with_stdio(false);
  for (std::string row; std::cin >> row;) {
    long long best = -1;
    for (const int first : {0, 1}) {
      long long flips = 0;
      int previous = 0;
      int current = first;
      for (const char card : row) {
        flips += current;
        const int next = (card - '0') ^ current ^ previous;
        previous = current;
        current = next;
      }
      if (current == 0 && (best < 0 || flips < best)) best = flips;
    }
    std::cout << (best < 0 ? "NO" : std::to_string(best)) << '\n';
  }
}
