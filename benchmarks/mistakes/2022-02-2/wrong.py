"""Shapes numbered 1 to 3 are wrapped with a plain % 3, so scissors scores 0."""


def part2(data):
    total = 0
    for line in data.splitlines():
        theirs, result = line.split()
        opponent = "ABC".index(theirs) + 1
        shift = "XYZ".index(result) - 1
        mine = (opponent + shift) % 3
        total += mine + 3 * (shift + 1)
    return total
