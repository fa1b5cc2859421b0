"""The grid toolkit. Containers have methods for their cells; algorithms are functions."""

from aoc.grid.automata import apply_rule, neighbour_counts
from aoc.grid.box import Box
from aoc.grid.connected import Region, regions
from aoc.grid.direction import DIAGONAL, ORTHOGONAL, Direction
from aoc.grid.field import Field
from aoc.grid.geometry import ball, boundary_points, bounds, interior_points, polygon_area, segment
from aoc.grid.grid import Grid
from aoc.grid.hexes import HEXAGONAL, hex_distance, hex_steps
from aoc.grid.letters import read_letters
from aoc.grid.mask import Mask
from aoc.grid.maze import junctions
from aoc.grid.paths import cheapest_paths
from aoc.grid.patrol import Patrol
from aoc.grid.patterns import count_pattern, count_word, find_pattern, find_word
from aoc.grid.position import Position
from aoc.grid.sparse import SparseGrid
from aoc.grid.spread import distances, flood, layers
from aoc.picture import Picture
from aoc.search import Paths, Unreachable, bfs, dijkstra, longest_path, state_after, until_stable

__all__ = [
    "DIAGONAL",
    "HEXAGONAL",
    "ORTHOGONAL",
    "Box",
    "Direction",
    "Field",
    "Grid",
    "Mask",
    "Paths",
    "Patrol",
    "Picture",
    "Position",
    "Region",
    "SparseGrid",
    "Unreachable",
    "apply_rule",
    "ball",
    "bfs",
    "boundary_points",
    "bounds",
    "cheapest_paths",
    "count_pattern",
    "count_word",
    "dijkstra",
    "distances",
    "find_pattern",
    "find_word",
    "flood",
    "hex_distance",
    "hex_steps",
    "interior_points",
    "junctions",
    "layers",
    "longest_path",
    "neighbour_counts",
    "polygon_area",
    "read_letters",
    "regions",
    "segment",
    "state_after",
    "until_stable",
]
