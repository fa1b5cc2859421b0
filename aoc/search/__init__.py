"""Best paths, components and cycles over any hashable state. Nothing here depends on grids."""

from aoc.search.cycles import Cycle, find_cycle, state_after, until_stable
from aoc.search.graphs import count_paths
from aoc.search.groups import components
from aoc.search.longest import longest_path
from aoc.search.paths import Paths, Unreachable
from aoc.search.shortest import bfs, dijkstra

__all__ = [
    "Cycle",
    "Paths",
    "Unreachable",
    "bfs",
    "components",
    "count_paths",
    "dijkstra",
    "find_cycle",
    "longest_path",
    "state_after",
    "until_stable",
]
