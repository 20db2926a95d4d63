#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int h, w;
char map[80][81];
char seen[80][80][4];
const int dr[4] = {0, 0, 1, -1}, dc[4] = {1, -1, 0, 0}; /* d ^ 1 is back; d ^ 2 and d ^ 3 turn */
struct state { int r, c, d, steps; } *queue;
int tail, room;

int wall(int r, int c, int d) { return map[r + dr[d]][c + dc[d]] == '#'; }
int edge(int r, int c) { return r == 0 || c == 0 || r == h - 1 || c == w - 1; }

void push(int r, int c, int d, int steps) {
  if (tail == room) queue = realloc(queue, (room = 2 * room + 16) * sizeof *queue);
  queue[tail++] = (struct state){r, c, d, steps};
}

int search(int r, int c) {
  memset(seen, 0, sizeof seen);
  tail = 0;
  push(r, c, -1, 0);
  for (int head = 0; head < tail; head++) {
    struct state s = queue[head];
    if (edge(s.r, s.c)) return s.steps;
    int must_turn = s.d >= 0 && !(wall(s.r, s.c, s.d ^ 2) && wall(s.r, s.c, s.d ^ 3));
    for (int d = 0; d < 4; d++) {
      int nr = s.r + dr[d], nc = s.c + dc[d];
      if (wall(s.r, s.c, d)) continue;
      if (d == (s.d ^ 1)) continue;
      if (d == s.d && must_turn) continue;
      if (seen[nr][nc][d]) continue;
      seen[nr][nc][d] = 1;
      push(nr, nc, d, s.steps + 1);
    }
  }
  return -1;
}

int main(void) {
  int t;
  scanf("%d", &t);
  while (t--) {
    int start_r = 0, start_c = 0;
    scanf("%d %d", &h, &w);
    for (int r = 0; r < h; r++) {
      scanf("%s", map[r]);
      for (int c = 0; c < w; c++)
        if (map[r][c] == '@') start_r = r, start_c = c;
    }
    printf("%d\n", search(start_r, start_c));
  }
  return 0;
}
