from functools import cache


def part2(data):
    grid = data.split("\n")

    @cache
    def timelines(y, x):
        while y < len(grid) and grid[y][x] != "^":
            y += 1
        if y == len(grid):
            return 1
        return timelines(y + 1, x - 1) + timelines(y + 1, x + 1)

    return timelines(0, grid[0].find("S"))
