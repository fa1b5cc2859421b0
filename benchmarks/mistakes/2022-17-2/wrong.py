"""A cycle is declared when the rock and the jet repeat, whatever the top of the tower is."""

ROCKS = [
    [(0, 0), (1, 0), (2, 0), (3, 0)],
    [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],
    [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)],
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
]
GOAL = 10**12


def part2(data):
    filled, heights, seen = set(), [0], {}
    jet = 0

    def fits(rock, x, y):
        return y >= 0 and all(0 <= x + a < 7 and (x + a, y + b) not in filled for a, b in rock)

    while True:
        count, top = len(heights) - 1, heights[-1]
        key = count % 5, jet
        if key in seen:
            start = seen[key]
            cycles, rest = divmod(GOAL - start, count - start)
            return heights[start + rest] + cycles * (top - heights[start])
        seen[key] = count
        rock, x, y = ROCKS[count % 5], 2, top + 3
        while True:
            push = 1 if data[jet] == ">" else -1
            jet = (jet + 1) % len(data)
            if fits(rock, x + push, y):
                x += push
            if not fits(rock, x, y - 1):
                break
            y -= 1
        filled.update((x + a, y + b) for a, b in rock)
        heights.append(max(top, y + rock[-1][1] + 1))
