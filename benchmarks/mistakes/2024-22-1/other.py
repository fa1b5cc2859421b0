from functools import reduce
from operator import xor

MASK = (1 << 24) - 1


def evolve(n):
    for _ in range(2000):
        n ^= n << 6 & MASK
        n ^= n >> 5
        n ^= n << 11 & MASK
    return n


def part1(data):
    # The generator is linear over GF(2), so each bit of a seed can be evolved alone.
    images = [evolve(1 << bit) for bit in range(24)]
    return sum(
        reduce(xor, (image for bit, image in enumerate(images) if seed >> bit & 1), 0)
        for seed in map(int, data.split())
    )
