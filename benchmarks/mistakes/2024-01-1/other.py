from collections import Counter
from itertools import pairwise


def part1(data):
    change = Counter()
    for line in data.splitlines():
        a, b = map(int, line.split())
        change[a] += 1
        change[b] -= 1
    total = unmatched = 0
    for low, high in pairwise(sorted(change)):
        unmatched += change[low]
        total += abs(unmatched) * (high - low)
    return total
