"""The blizzards go back to their first positions at the start of each trip."""


def part2(data):
    lines = data.splitlines()
    grid = [line[1:-1] for line in lines[1:-1]]
    height, width = len(grid), len(grid[0])
    top, bottom = (-1, lines[0].index(".") - 1), (height, lines[-1].index(".") - 1)

    def free(r, c, t):
        if not (0 <= r < height and 0 <= c < width):
            return (r, c) in (top, bottom)
        return (
            grid[r][(c - t) % width] != ">"
            and grid[r][(c + t) % width] != "<"
            and grid[(r - t) % height][c] != "v"
            and grid[(r + t) % height][c] != "^"
        )

    def trip(start, goal, clock):
        places, minutes = {start}, 0
        while goal not in places:
            minutes += 1
            near = set(places)
            for r, c in places:
                near.update(((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)))
            places = {(r, c) for r, c in near if free(r, c, clock + minutes)}
        return minutes

    total = 0
    for start, goal in (top, bottom), (bottom, top), (top, bottom):
        total += trip(start, goal, 0)
    return total
