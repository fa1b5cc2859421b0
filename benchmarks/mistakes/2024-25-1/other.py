from itertools import combinations


def part1(data):
    shapes = [{i for i, c in enumerate(block) if c == "#"} for block in data.split("\n\n")]
    return sum(a.isdisjoint(b) for a, b in combinations(shapes, 2))
