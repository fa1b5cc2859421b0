"""The same code, with the mistake mended."""


def part1(data):
    for i in range(3, len(data)):
        if len(set(data[i - 3 : i + 1])) == 4:
            return i + 1
