"""Points and boxes of any dimension."""

from aoc.points.tuples import bounds, neighbour_counts, neighbours

__all__ = ["bounds", "neighbour_counts", "neighbours"]
