"""Antennas of one frequency make antinodes along the line through each pair.

Part 1 mirrors each antenna in the other. Part 2 walks the whole line, in the smallest step that
stays on it: the gap between the two, divided by the common factor of its sides.
"""

from collections import defaultdict
from itertools import combinations
from math import gcd
from string import ascii_letters, digits

from aoc.grid import Grid, Position


def antenna_pairs(data: str) -> tuple[Grid[str], list[tuple[Position, Position]]]:
    grid = Grid.parse(data, alphabet=".#" + ascii_letters + digits)
    by_frequency = defaultdict(list)
    for antenna in ~grid.mask(".", "#"):
        by_frequency[grid[antenna]].append(antenna)
    return grid, [pair for group in by_frequency.values() for pair in combinations(group, 2)]


def part1(data: str) -> int:
    grid, pairs = antenna_pairs(data)
    antinodes = set()
    for (ax, ay), (bx, by) in pairs:
        antinodes |= {(2 * ax - bx, 2 * ay - by), (2 * bx - ax, 2 * by - ay)}
    return sum(antinode in grid for antinode in antinodes)


def part2(data: str) -> int:
    grid, pairs = antenna_pairs(data)
    antinodes: set[Position] = set()
    for a, b in pairs:
        dx, dy = b.x - a.x, b.y - a.y
        factor = gcd(dx, dy)
        dx, dy = dx // factor, dy // factor
        antinodes.update([a], grid.ray(a, (dx, dy)), grid.ray(a, (-dx, -dy)))
    return len(antinodes)
