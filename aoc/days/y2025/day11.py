"""The devices form a graph with no cycles, so its paths can be counted without listing them.

A path through two given devices is three paths, end to end. It may pass those two in either
order, though without a cycle only one order has any paths.
"""

from itertools import pairwise, permutations
from math import prod

from aoc.parse import graph_of
from aoc.search import count_paths


def part1(data: str) -> int:
    return count_paths("you", graph_of(data).get, "out")


def part2(data: str) -> int:
    outputs = graph_of(data).get
    routes = [("svr", *stops, "out") for stops in permutations(["dac", "fft"])]
    return sum(
        prod(count_paths(start, outputs, end) for start, end in pairwise(route)) for route in routes
    )
