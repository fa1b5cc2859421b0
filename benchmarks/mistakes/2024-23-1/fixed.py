"""The same code, with the mistake mended."""

from collections import defaultdict


def part1(data):
    pairs = [line.split("-") for line in data.splitlines()]
    links = defaultdict(set)
    for a, b in pairs:
        links[a].add(b)
        links[b].add(a)
    triangles = {frozenset((a, b, c)) for a, b in pairs for c in links[a] & links[b]}
    return sum(any(name.startswith("t") for name in triangle) for triangle in triangles)
