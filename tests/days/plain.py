"""Competent solutions with no toolkit: dicts, lists and heapq.

The tests hold the bundled days against them, and `benchmarks/plain.py` times them.
"""

import re
from collections import Counter
from heapq import heappop, heappush
from math import inf

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def y2015_06(data):
    lit, brightness = ([[0] * 1000 for _ in range(1000)] for _ in range(2))
    for line in data.split("\n"):
        left, top, right, bottom = map(int, re.findall(r"\d+", line))
        span, action = slice(left, right + 1), line.split()[1]
        for y in range(top, bottom + 1):
            on, level = lit[y], brightness[y]
            if action == "on":
                on[span] = [1] * (right + 1 - left)
                level[span] = [n + 1 for n in level[span]]
            elif action == "off":
                on[span] = [0] * (right + 1 - left)
                level[span] = [n - 1 if n else 0 for n in level[span]]
            else:
                on[span] = [1 - n for n in on[span]]
                level[span] = [n + 2 for n in level[span]]
    return sum(map(sum, lit)), sum(map(sum, brightness))


def y2020_24(data):
    steps = {"e": 2, "w": -2, "ne": 1 - 1j, "nw": -1 - 1j, "se": 1 + 1j, "sw": -1 + 1j}
    black = set()
    for line in data.split():
        black ^= {sum(steps[name] for name in re.findall("[ns]?[ew]", line))}
    first = len(black)
    for _ in range(100):
        around = Counter([tile + step for tile in black for step in steps.values()])
        black = {tile for tile, n in around.items() if n == 2 or (n == 1 and tile in black)}
    return first, len(black)


def y2021_15(data):
    def lowest(rows):
        width, height = len(rows[0]), len(rows)
        best, heap = [[inf] * width for _ in rows], [(0, 0, 0)]
        while True:
            risk, x, y = heappop(heap)
            if (x, y) == (width - 1, height - 1):
                return risk
            for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if 0 <= a < width and 0 <= b < height and risk + rows[b][a] < best[b][a]:
                    best[b][a] = total = risk + rows[b][a]
                    heappush(heap, (total, a, b))

    tile = [list(map(int, row)) for row in data.split()]
    five = range(5)
    cave = [[(n + i + j - 1) % 9 + 1 for i in five for n in row] for j in five for row in tile]
    return lowest(tile), lowest(cave)


def y2021_20(data):
    algorithm, picture = data.split("\n\n")
    rule = [int(c == "#") for c in algorithm if c != "\n"]
    image, far, counts = [[int(c == "#") for c in row] for row in picture.split()], 0, []
    for _ in range(50):
        edge = [[far] * (len(image[0]) + 4)] * 2
        padded, image = edge + [[far, far, *row, far, far] for row in image] + edge, []
        for rows in zip(padded, padded[1:], padded[2:], strict=False):
            window, row = 0, []
            for a, b, c in zip(*rows, strict=True):
                window = (window << 1 & 0b110110110) | a << 6 | b << 3 | c
                row.append(rule[window])
            image.append(row[2:])
        far = rule[511 * far]
        counts.append(sum(map(sum, image)))
    return counts[1], counts[49]


def y2023_17(data):
    loss = {(x, y): int(c) for y, row in enumerate(data.split()) for x, c in enumerate(row)}
    end = max(loss)

    def least(shortest, longest):
        best, heap = {}, [(0, 0, 0, 1, 0), (0, 0, 0, 0, 1)]
        while heap:
            spent, x, y, dx, dy = heappop(heap)
            if (x, y) == end:
                return spent
            if spent > best.get((x, y, dx), inf):
                continue
            for sign in 1, -1:
                total = spent
                for n in range(1, longest + 1):
                    a, b = x + sign * n * dy, y + sign * n * dx
                    if (a, b) not in loss:
                        break
                    total += loss[a, b]
                    if n >= shortest and total < best.get((a, b, dy), inf):
                        best[a, b, dy] = total
                        heappush(heap, (total, a, b, dy, dx))

    answers = least(1, 3), least(4, 10)
    return None if None in answers else answers


def y2023_23(data):
    rows = data.split()
    cells = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}
    start, end = (rows[0].index("."), 0), (rows[-1].index("."), len(rows) - 1)

    def exits(x, y, slopes):
        steps = slopes.get(cells[x, y], STEPS)
        return [(x + dx, y + dy) for dx, dy in steps if (x + dx, y + dy) in cells]

    forks = [start, end, *(cell for cell in cells if len(exits(*cell, {})) > 2)]
    numbers = {fork: number for number, fork in enumerate(forks)}

    def longest(slopes):
        edges = [[] for _ in forks]
        for fork, number in numbers.items():
            for here in exits(*fork, slopes):
                before, steps = fork, 1
                while here and here not in numbers:
                    ahead = [cell for cell in exits(*here, slopes) if cell != before]
                    before, here, steps = here, ahead and ahead[0], steps + 1
                if here:
                    edges[number].append((numbers[here], 1 << numbers[here], steps))

        def walk(here, seen):
            if here == 1:
                return 0
            best = -inf
            for there, bit, steps in edges[here]:
                if not seen & bit and (total := steps + walk(there, seen | bit)) > best:
                    best = total
            return best

        return walk(0, 1)

    answers = longest({c: [step] for c, step in zip("^>v<", STEPS, strict=True)}), longest({})
    return None if -inf in answers else answers
