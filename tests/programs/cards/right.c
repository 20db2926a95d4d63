#include <stdio.h>
#include <string.h>

char row[21];
int n;

int sweep(int first) {
  int down[23] = {0}, flips = 0;
  for (int i = 1; i <= n; i++) down[i] = row[i - 1] - '0';
  for (int i = 1; i <= n; i++) {
    if (i == 1 ? !first : !down[i - 1]) continue;
    down[i - 1] ^= 1, down[i] ^= 1, down[i + 1] ^= 1;
    flips++;
  }
  return down[n] ? 99 : flips;
}

int main(void) {
  while (scanf("%s", row) == 1) {
    n = strlen(row);
    int with = sweep(1), without = sweep(0);
    int best = with < without ? with : without;
    if (best == 99) puts("NO");
    else printf("%d\n", best);
  }
  return 0;
}
