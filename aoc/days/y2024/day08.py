"""Antennas of one frequency make antinodes along the line through each pair.

Part 1 mirrors each antenna in the other. Part 2 takes the whole line, in the smallest step that
stays on it.
"""

from collections.abc import Iterator
from itertools import permutations
from string import ascii_letters, digits

from aoc.grid import Grid, segment


def solve(data: str) -> Iterator[int]:
    grid = Grid.parse(data, alphabet=".#" + ascii_letters + digits)
    frequencies = set(grid.values()) - {".", "#"}
    pairs = [pair for letter in frequencies for pair in permutations(grid.find_all(letter), 2)]
    yield len({antinode for a, b in pairs if (antinode := b + (b - a)) in grid})
    yield len({antinode for a, b in pairs for antinode in grid.ray(a, segment(a, b)[1] - a)})
