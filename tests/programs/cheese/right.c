#include <stdio.h>
#include <string.h>

int n, k;
int grid[100][100];
int memo[100][100];
const int dr[4] = {0, -1, 0, 1}, dc[4] = {-1, 0, 1, 0};

int eat(int r, int c) {
  if (memo[r][c] >= 0) return memo[r][c];
  int best = 0;
  for (int step = 1; step <= k; step++)
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d] * step, nc = c + dc[d] * step;
      if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
      if (grid[nr][nc] <= grid[r][c]) continue;
      int onward = eat(nr, nc);
      if (onward > best) best = onward;
    }
  return memo[r][c] = grid[r][c] + best;
}

int main(void) {
  while (scanf("%d %d", &n, &k) == 2 && n != -1) {
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++) {
        int amount;
        scanf("%d", &amount);
        grid[r][c] = amount;
        memo[r][c] = -1;
      }
    printf("%d\n", eat(0, 0));
  }
  return 0;
}
