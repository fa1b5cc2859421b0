"""A scanner's position is left relative to the scanner it matched, not to the first."""

from collections import Counter
from itertools import combinations


def orientations(points):
    for _ in range(3):
        for _ in range(2):
            for _ in range(4):
                yield points
                points = [(x, -z, y) for x, y, z in points]
            points = [(-x, -y, z) for x, y, z in points]
        points = [(y, z, x) for x, y, z in points]


def fingerprint(points):
    pairs = combinations(points, 2)
    return Counter(sum((a - b) ** 2 for a, b in zip(p, q, strict=False)) for p, q in pairs)


def align(known, points):
    for turned in orientations(points):
        votes = Counter((a - x, b - y, c - z) for a, b, c in known for x, y, z in turned)
        offset, count = votes.most_common(1)[0]
        if count >= 12:
            return offset, turned
    return None


def part2(data):
    scans = [
        [tuple(map(int, line.split(","))) for line in block.splitlines()[1:]]
        for block in data.split("\n\n")
    ]
    prints = [fingerprint(scan) for scan in scans]
    positions, todo = {0: (0, 0, 0)}, [0]
    for i in todo:
        for j in range(len(scans)):
            if j in positions or (prints[i] & prints[j]).total() < 66:
                continue
            if found := align(scans[i], scans[j]):
                offset, scans[j] = found
                positions[j] = offset
                todo.append(j)
    places = positions.values()
    return max(sum(abs(a - b) for a, b in zip(p, q, strict=False)) for p in places for q in places)
