#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, total, length;
int piece[66];
char used[66];

int longer_first(const void *a, const void *b) { return *(const int *)b - *(const int *)a; }

int fill(int left, int gap, int from) {
  if (left == 0) return 1;
  for (int i = from; i < n; i++) {
    if (used[i] || piece[i] > gap) continue;
    used[i] = 1;
    if (piece[i] == gap ? fill(left - 1, length, 0) : fill(left - 1, gap - piece[i], i + 1)) return 1;
    used[i] = 0;
    if (gap == length) return 0;
    if (gap == piece[i]) return 0;
    while (i + 1 < n && piece[i + 1] == piece[i]) i++;
  }
  return 0;
}

int fits(void) {
  memset(used, 0, sizeof used);
  return fill(n, length, 0);
}

int main(void) {
  while (scanf("%d", &n) == 1 && n != 0) {
    total = 0;
    for (int i = 0; i < n; i++) {
      scanf("%d", &piece[i]);
      total += piece[i];
    }
    qsort(piece, n, sizeof *piece, longer_first);
    for (length = piece[0]; length < total; length++)
      if (total % length == 0 && fits()) break;
    printf("%d\n", length);
  }
  return 0;
}
