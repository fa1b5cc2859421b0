"""The same code, with the mistake mended."""

import heapq

STEPS = {">": (0, 1), "v": (1, 0), "<": (0, -1), "^": (-1, 0)}


def part1(data):
    grid = data.splitlines()
    start, end = (0, grid[0].index(".")), (len(grid) - 1, grid[-1].index("."))
    heap, longest = [(0, start, start)], {}
    while heap:
        cost, here, before = heapq.heappop(heap)
        if here in longest and longest[here] >= -cost:
            continue
        longest[here] = -cost
        for arrow, (dr, dc) in STEPS.items():
            r, c = here[0] + dr, here[1] + dc
            if 0 <= r < len(grid) and (r, c) != before and grid[r][c] in (".", arrow):
                heapq.heappush(heap, (cost - 1, (r, c), here))
    return longest[end]
