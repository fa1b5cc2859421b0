"""The same code, with the mistake mended."""

from itertools import combinations


def box(p, q):
    return min(p[0], q[0]), min(p[1], q[1]), max(p[0], q[0]), max(p[1], q[1])


def area(rectangle):
    left, top, right, bottom = rectangle
    return (right - left + 1) * (bottom - top + 1)


def part2(data):
    reds = [tuple(map(int, line.split(","))) for line in data.splitlines()]
    edges = [box(p, q) for p, q in zip(reds, reds[1:] + reds[:1], strict=False)]
    obstacles = sorted(edges, key=area, reverse=True)
    rectangles = [box(p, q) for p, q in combinations(reds, 2)]
    for rectangle in sorted(rectangles, key=area, reverse=True):
        left, top, right, bottom = rectangle
        if any(a < right and left < c and b < bottom and top < d for a, b, c, d in obstacles):
            continue
        x, y = (left + right) / 2, (top + bottom) / 2
        on_edge = any(a <= x <= c and b <= y <= d for a, b, c, d in edges)
        if on_edge or sum(x < a and b <= y < d for a, b, _, d in edges) % 2:
            return area(rectangle)
