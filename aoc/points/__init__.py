"""Points and boxes of any dimension."""

from aoc.points.cuboid import Cuboid
from aoc.points.point import Point, bounds, neighbour_counts, neighbours, orientations

__all__ = ["Cuboid", "Point", "bounds", "neighbour_counts", "neighbours", "orientations"]
