"""The same code, with the mistake mended."""


def part2(data):
    total = 0
    for line in data.splitlines():
        theirs, result = line.split()
        opponent = "ABC".index(theirs) + 1
        shift = "XYZ".index(result) - 1
        mine = (opponent + shift - 1) % 3 + 1
        total += mine + 3 * (shift + 1)
    return total
