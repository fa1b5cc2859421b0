"""The grid toolkit. Containers have methods for their cells; algorithms are functions."""

from aoc.grid.algorithms.automata import apply_rule, neighbour_counts
from aoc.grid.algorithms.floods import distances, flood, layers
from aoc.grid.algorithms.junctions import junctions
from aoc.grid.algorithms.letters import read_letters
from aoc.grid.algorithms.paths import cheapest_paths
from aoc.grid.algorithms.patrol import Patrol
from aoc.grid.algorithms.patterns import count_pattern, count_word, find_pattern, find_word
from aoc.grid.algorithms.regions import Region, regions
from aoc.grid.field import Field
from aoc.grid.grid import Grid
from aoc.grid.mask import Mask
from aoc.grid.plane.box import Box
from aoc.grid.plane.direction import DIAGONAL, ORTHOGONAL, Direction
from aoc.grid.plane.geometry import (
    ball,
    boundary_points,
    interior_points,
    polygon_area,
    segment,
)
from aoc.grid.plane.hexes import HEXAGONAL, hex_distance, hex_steps
from aoc.grid.plane.position import Position, reading_order
from aoc.grid.sparse import SparseGrid
from aoc.picture import Picture
from aoc.search import (
    Cycle,
    Paths,
    Unreachable,
    bfs,
    components,
    count_paths,
    dijkstra,
    find_cycle,
    longest_path,
    state_after,
    until_stable,
)

__all__ = [
    "DIAGONAL",
    "HEXAGONAL",
    "ORTHOGONAL",
    "Box",
    "Cycle",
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
    "cheapest_paths",
    "components",
    "count_paths",
    "count_pattern",
    "count_word",
    "dijkstra",
    "distances",
    "find_cycle",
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
    "reading_order",
    "regions",
    "segment",
    "state_after",
    "until_stable",
]
