"""Best paths and cycles over any hashable state. Nothing here knows of grids."""

from aoc.search.cycles import state_after, until_stable
from aoc.search.longest import longest_path
from aoc.search.paths import Paths, Unreachable
from aoc.search.shortest import bfs, dijkstra

__all__ = ["Paths", "Unreachable", "bfs", "dijkstra", "longest_path", "state_after", "until_stable"]
