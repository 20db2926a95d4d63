#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, a, b;
int k[201];
char seen[201];
struct state { int floor, presses; } *queue;
int tail, room;

void push(int floor, int presses) {
  if (floor < 1 || floor > n || seen[floor]) return;
  seen[floor] = 1;
  if (tail == room) queue = realloc(queue, (room = 2 * room + 16) * sizeof *queue);
  queue[tail++] = (struct state){floor, presses};
}

int search(void) {
  memset(seen, 0, sizeof seen);
  tail = 0;
  push(a, 0);
  for (int head = 0; head < tail; head++) {
    struct state s = queue[head];
    if (s.floor == b) return s.presses;
    push(s.floor - k[s.floor], s.presses + 1);
    push(s.floor + k[s.floor], s.presses + 1);
  }
  return -1;
}

int main(void) {
  while (scanf("%d", &n) == 1 && n != 0) {
    scanf("%d %d", &a, &b);
    for (int i = 1; i <= n; i++) scanf("%d", &k[i]);
    printf("%d\n", search());
  }
  return 0;
}
