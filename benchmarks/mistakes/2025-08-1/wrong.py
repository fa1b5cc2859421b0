"""A union re-parents the box itself instead of the root of its circuit."""

from collections import Counter
from heapq import nsmallest
from itertools import combinations
from math import dist, prod


def part1(data):
    boxes = [tuple(map(int, line.split(","))) for line in data.splitlines()]
    parent = {box: box for box in boxes}

    def find(box):
        while parent[box] != box:
            box = parent[box]
        return box

    for a, b in nsmallest(1000, combinations(boxes, 2), key=lambda pair: dist(*pair)):
        if find(a) != find(b):
            parent[a] = find(b)
    return prod(size for _, size in Counter(map(find, boxes)).most_common(3))
