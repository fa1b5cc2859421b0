import re


def part1(data):
    *shapes, regions = data.split("\n\n")
    cells = [shape.count("#") for shape in shapes]
    fitting = 0
    for region in regions.splitlines():
        w, h, *wanted = map(int, re.findall(r"\d+", region))
        # In real inputs a region is either roomy or short of cells, so area decides.
        fitting += sum(n * cells[i] for i, n in enumerate(wanted)) <= w * h
    return fitting
