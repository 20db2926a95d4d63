import functools
import sys


def most_eaten(grid: list[list[int]], reach: int) -> int:
    @functools.cache
    def eat(row: int, column: int) -> int:
        here = grid[row][column]
        best = 0
        for other in range(max(0, row - reach), min(len(grid), row + reach + 1)):
            if grid[other][column] > here:
                best = max(best, eat(other, column))
        for other in range(max(0, column - reach), min(len(grid), column + reach + 1)):
            if grid[row][other] > here:
                best = max(best, eat(row, other))
        return here + best

    return eat(0, 0)


numbers = map(int, sys.stdin.read().split())
while (side := next(numbers)) != -1:
    k = next(numbers)
    print(most_eaten([[next(numbers) for _ in range(side)] for _ in range(side)], k))
