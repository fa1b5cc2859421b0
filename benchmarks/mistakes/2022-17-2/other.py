from itertools import cycle, islice

SHAPES = [(30,), (8, 28, 8), (28, 4, 4), (16, 16, 16, 16), (24, 24)]


def part2(data):
    jets, tower, growth = cycle(data.strip()), [127], []

    def hits(rows, level):
        return any(a & b for a, b in zip(rows, tower[level : level + 4], strict=False))

    for rows in islice(cycle(SHAPES), 20000):
        before = len(tower)
        level = before + 3
        while not hits(rows, level):
            if next(jets) == "<":
                wall, moved = 64, [row << 1 for row in rows]
            else:
                wall, moved = 1, [row >> 1 for row in rows]
            if not any(row & wall for row in rows) and not hits(moved, level):
                rows = moved
            level -= 1
        for y, row in enumerate(rows, level + 1):
            if y == len(tower):
                tower.append(0)
            tower[y] |= row
        growth.append(len(tower) - before)

    # After a warm-up, the growth for each rock is periodic.
    head, tail = growth[:5000], bytes(growth[5000:])
    period = next(p for p in range(1, len(tail) // 2) if tail[p:] == tail[:-p])
    laps, extra = divmod(10**12 - len(head), period)
    return sum(head) + laps * sum(tail[:period]) + sum(tail[:extra])
