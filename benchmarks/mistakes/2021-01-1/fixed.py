"""The same code, with the mistake mended."""


def part1(data):
    depths = [int(line) for line in data.splitlines()]
    increases = 0
    for i in range(1, len(depths)):
        if depths[i] > depths[i - 1]:
            increases += 1
    return increases
