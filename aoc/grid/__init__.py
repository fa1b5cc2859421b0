"""The grid toolkit. Containers have methods for their cells; algorithms are functions."""

from aoc.grid.connected import Region, regions
from aoc.grid.cycles import state_after
from aoc.grid.direction import DIAGONAL, ORTHOGONAL, Direction
from aoc.grid.field import Field, neighbour_counts
from aoc.grid.geometry import ball, boundary_points, bounds, interior_points, polygon_area, segment
from aoc.grid.grid import Grid
from aoc.grid.letters import read_letters
from aoc.grid.mask import Mask
from aoc.grid.paths import Paths, Unreachable
from aoc.grid.patterns import count_pattern, count_word, find_pattern, find_word
from aoc.grid.position import Position
from aoc.grid.search import bfs, dijkstra
from aoc.grid.sparse import SparseGrid
from aoc.grid.spread import distances, flood, layers
from aoc.picture import Picture

__all__ = [
    "DIAGONAL",
    "ORTHOGONAL",
    "Direction",
    "Field",
    "Grid",
    "Mask",
    "Paths",
    "Picture",
    "Position",
    "Region",
    "SparseGrid",
    "Unreachable",
    "ball",
    "bfs",
    "boundary_points",
    "bounds",
    "count_pattern",
    "count_word",
    "dijkstra",
    "distances",
    "find_pattern",
    "find_word",
    "flood",
    "interior_points",
    "layers",
    "neighbour_counts",
    "polygon_area",
    "read_letters",
    "regions",
    "segment",
    "state_after",
]
