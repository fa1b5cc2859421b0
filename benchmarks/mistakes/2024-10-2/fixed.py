"""The same code, with the mistake mended."""


def part2(data):
    grid = [[int(c) for c in line] for line in data.splitlines()]
    h, w = len(grid), len(grid[0])

    def trails(y, x):
        if grid[y][x] == 9:
            return 1
        return sum(
            trails(v, u)
            for v, u in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
            if 0 <= v < h and 0 <= u < w and grid[v][u] == grid[y][x] + 1
        )

    return sum(trails(y, x) for y in range(h) for x in range(w) if grid[y][x] == 0)
