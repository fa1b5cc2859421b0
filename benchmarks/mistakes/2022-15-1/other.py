from itertools import pairwise


def part1(data):
    y = 2000000
    sensors, taken, cuts = [], set(), set()
    for line in data.splitlines():
        sx, sy, bx, by = (int(word[2:].rstrip(",:")) for word in line.split() if "=" in word)
        radius = abs(bx - sx) + abs(by - sy)
        sensors.append((sx, sy, radius))
        taken.add((bx, by))
        half = radius - abs(y - sy)
        cuts |= {sx - half, sx + half + 1, bx, bx + 1}
    return sum(
        right - x
        for x, right in pairwise(sorted(cuts))
        if (x, y) not in taken and any(abs(x - sx) + abs(y - sy) <= r for sx, sy, r in sensors)
    )
