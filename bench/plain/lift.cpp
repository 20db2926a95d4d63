// A peer for huge cases: scanf and a queue of floors.
#include <cstdio>
#include <queue>
#include <vector>

int main() {
  int floors = 0;
  int from = 0;
  int to = 0;
  while (std::scanf("%d %d %d", &floors, &from, &to) == 3) {
    std::vector<int> jumps(floors + 1);
    for (int floor = 1; floor <= floors; ++floor) {
      if (std::scanf("%d", &jumps[floor]) != 1) return 1;
    }
    std::vector<int> presses(floors + 1, -1);
    presses[from] = 0;
    std::queue<int> queue;
    for (queue.push(from); !queue.empty() && presses[to] < 0; queue.pop()) {
      const int floor = queue.front();
      for (const int next : {floor + jumps[floor], floor - jumps[floor]}) {
        if (next < 1 || next > floors || presses[next] >= 0) continue;
        presses[next] = presses[floor] + 1;
        queue.push(next);
      }
    }
    std::printf("%d\n", presses[to]);
  }
}
