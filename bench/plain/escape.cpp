// A peer for huge cases: iostream and a queue of (tile, heading) states.
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

struct State {
  int row, column, heading, steps;
};

int fewest_steps(const std::vector<std::string>& map, State start) {
  constexpr std::array down = {-1, 0, 1, 0};
  constexpr std::array right = {0, 1, 0, -1};
  const int height = static_cast<int>(map.size());
  const int width = static_cast<int>(map[0].size());
  std::vector<unsigned char> seen(map.size() * width);
  std::queue<State> queue;
  for (queue.push(start); !queue.empty(); queue.pop()) {
    const State at = queue.front();
    if (at.row == 0 || at.row == height - 1 || at.column == 0 || at.column == width - 1)
      return at.steps;
    const auto go = [&](int heading) {
      const int row = at.row + down[heading];
      const int column = at.column + right[heading];
      if (map[row][column] == '#') return false;
      unsigned char& headings = seen[row * width + column];
      if ((headings >> heading & 1) == 0) queue.push({row, column, heading, at.steps + 1});
      headings = static_cast<unsigned char>(headings | 1 << heading);
      return true;
    };
    if (at.steps == 0) {
      for (int heading = 0; heading < 4; ++heading) go(heading);
    } else if (const bool turned = go((at.heading + 1) % 4); !go((at.heading + 3) % 4) && !turned) {
      go(at.heading);
    }
  }
  return -1;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  int cases = 0;
  std::cin >> cases;
  for (int height = 0, width = 0; cases-- > 0 && std::cin >> height >> width;) {
    std::vector<std::string> map(height);
    State start{};
    for (int row = 0; row < height; ++row) {
      std::cin >> map[row];
      const auto column = map[row].find('@');
      if (column != std::string::npos) start = {row, static_cast<int>(column), 0, 0};
    }
    std::cout << fewest_steps(map, start) << '\n';
  }
}
