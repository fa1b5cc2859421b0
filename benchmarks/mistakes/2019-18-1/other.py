from collections import deque
from heapq import heappop, heappush


def part1(data):
    width = data.index("\n") + 1
    bits = {i: 1 << (ord(c.lower()) - ord("a")) for i, c in enumerate(data) if c.isalpha()}
    goal = sum(bit for i, bit in bits.items() if data[i].islower())
    start = data.index("@")
    edges = {}
    for source in [start, *bits]:
        edges[source] = []
        queue, far = deque([source]), {source: 0}
        while queue:
            i = queue.popleft()
            for j in i - 1, i + 1, i - width, i + width:
                if data[j] != "#" and j not in far:
                    far[j] = far[i] + 1
                    if j in bits:
                        edges[source].append((j, far[j], bits[j], data[j].islower()))
                    else:
                        queue.append(j)

    heap, best = [(0, start, 0)], {(start, 0): 0}
    while heap:
        cost, i, keys = heappop(heap)
        if keys == goal:
            return cost
        if cost > best[i, keys]:
            continue
        for j, length, bit, is_key in edges[i]:
            if is_key or keys & bit:
                state, total = (j, keys | bit), cost + length
                if state not in best or total < best[state]:
                    best[state] = total
                    heappush(heap, (total, *state))
