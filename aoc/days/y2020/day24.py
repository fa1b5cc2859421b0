"""Flipping the hexagonal tiles of an endless floor.

Hexagons are a slanted square grid in which a cell has six neighbours, so the black tiles are an
endless Mask, and a day is one count of neighbours.
"""

from collections import Counter
from collections.abc import Iterator

from aoc.grid import HEXAGONAL, Mask, Position, hex_steps, neighbour_counts
from aoc.parse import check_alphabet


def solve(data: str) -> Iterator[int]:
    check_alphabet(data, "nsew")
    flips = Counter(sum(hex_steps(line), Position(0, 0)) for line in data.split())
    black = Mask.endless(tile for tile, times in flips.items() if times % 2)
    yield len(black)
    for _ in range(100):
        around = neighbour_counts(black, HEXAGONAL)
        black = (around == 2) | (black & (around == 1))
    yield len(black)
