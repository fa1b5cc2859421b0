"""A beam that goes straight on overwrites the timelines just split into its column."""

from collections import defaultdict


def part2(data):
    first, *rows = data.splitlines()
    beams = {first.index("S"): 1}
    for row in rows:
        below = defaultdict(int)
        for column, count in sorted(beams.items()):
            if row[column] == "^":
                below[column - 1] += count
                below[column + 1] += count
            else:
                below[column] = count
        beams = below
    return sum(beams.values())
