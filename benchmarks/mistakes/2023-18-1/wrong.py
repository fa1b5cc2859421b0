"""The row scan counts every run of trench as one crossing, even a run that is a U-turn."""

STEPS = {"R": (0, 1), "L": (0, -1), "D": (1, 0), "U": (-1, 0)}


def part1(data):
    r = c = 0
    trench = {(0, 0)}
    for line in data.splitlines():
        direction, length, _ = line.split()
        dr, dc = STEPS[direction]
        for _ in range(int(length)):
            r, c = r + dr, c + dc
            trench.add((r, c))
    rows, columns = zip(*trench, strict=True)
    left, right = min(columns), max(columns)
    total = len(trench)
    for r in range(min(rows), max(rows) + 1):
        inside = False
        for c in range(left, right + 1):
            if (r, c) not in trench:
                total += inside
            elif (r, c - 1) not in trench:
                inside = not inside
    return total
