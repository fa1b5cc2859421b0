from collections import Counter
from itertools import combinations, product


def match_axis(known, report):
    """Find the signed axis of a report that lines up with one known axis."""
    for axis, sign in product(zip(*report, strict=False), (1, -1)):
        values = [sign * v for v in axis]
        [(shift, hits)] = Counter([k - v for k in known for v in values]).most_common(1)
        if hits >= 12:
            yield shift, [v + shift for v in values]


def locate(known, report):
    for fit in product(*(match_axis(axis, report) for axis in zip(*known, strict=False))):
        shifts, axes = zip(*fit, strict=False)
        beacons = list(zip(*axes, strict=False))
        if len(set(beacons) & set(known)) >= 12:
            return shifts, beacons
    return None


def part2(data):
    reports = []
    for line in data.splitlines():
        if "scanner" in line:
            reports.append([])
        elif line:
            reports[-1].append(tuple(int(n) for n in line.split(",")))
    scanners, frontier = [(0, 0, 0)], [reports.pop(0)]
    while reports:
        known = frontier.pop()
        for report in reports[:]:
            if located := locate(known, report):
                scanners.append(located[0])
                frontier.append(located[1])
                reports.remove(report)
    return max(
        abs(a - x) + abs(b - y) + abs(c - z) for (a, b, c), (x, y, z) in combinations(scanners, 2)
    )
