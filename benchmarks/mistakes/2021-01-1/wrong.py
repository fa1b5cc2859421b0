"""The depths are compared as strings, so 1000 is not deeper than 999."""


def part1(data):
    depths = data.splitlines()
    increases = 0
    for i in range(1, len(depths)):
        if depths[i] > depths[i - 1]:
            increases += 1
    return increases
