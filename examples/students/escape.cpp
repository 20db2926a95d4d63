// A first attempt at Escape. Each case is right on its own, and the judge says "Wrong Answer".

#include <cstdio>
#include <cstring>
#include <queue>

struct State {
  int row, column, heading, steps;
};

const int row_step[4] = {-1, 0, 1, 0};
const int column_step[4] = {0, 1, 0, -1};
int height, width;
char maze[80][81];
bool seen[80][80][4];
std::queue<State> waiting;

bool is_open(State at, int heading) {
  return maze[at.row + row_step[heading]][at.column + column_step[heading]] != '#';
}

bool go(State from, int heading) {
  if (!is_open(from, heading)) return false;
  State to = {from.row + row_step[heading], from.column + column_step[heading], heading,
              from.steps + 1};
  if (!seen[to.row][to.column][heading]) waiting.push(to);
  seen[to.row][to.column][heading] = true;
  return true;
}

int search(State start) {
  std::memset(seen, 0, sizeof seen);
  waiting.push(start);
  while (!waiting.empty()) {
    State now = waiting.front();
    waiting.pop();
    if (now.row == 0 || now.row == height - 1) return now.steps;
    if (now.column == 0 || now.column == width - 1) return now.steps;
    if (now.steps == 0) {
      for (int heading = 0; heading < 4; heading++) go(now, heading);
    } else {
      bool right = go(now, (now.heading + 1) % 4);
      bool left = go(now, (now.heading + 3) % 4);
      if (!right && !left) go(now, now.heading);
    }
  }
  return -1;
}

int main() {
  int cases;
  std::scanf("%d", &cases);
  while (cases--) {
    std::scanf("%d %d", &height, &width);
    State start = {0, 0, 0, 0};
    for (int row = 0; row < height; row++) {
      std::scanf("%s", maze[row]);
      char* at = std::strchr(maze[row], '@');
      if (at) start = {row, int(at - maze[row]), 0, 0};
    }
    std::printf("%d\n", search(start));
  }
}
