"""Points and boxes of any dimension."""

from aoc.points.cuboid import Cuboid
from aoc.points.point import Point, orientations
from aoc.points.tuples import bounds, neighbour_counts, neighbours

__all__ = ["Cuboid", "Point", "bounds", "neighbour_counts", "neighbours", "orientations"]
