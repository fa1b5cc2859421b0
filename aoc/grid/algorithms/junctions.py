"""A maze as a graph of its junctions."""

from collections.abc import Iterable, Mapping

from aoc.grid.algorithms.automata import neighbour_counts
from aoc.grid.algorithms.floods import Cells, open_cells
from aoc.grid.mask import Mask, finite_floor
from aoc.grid.plane.direction import ORTHOGONAL, Direction
from aoc.grid.plane.position import Pair, Position, one_or_many


def junctions(
    floor: Mask, keep: Cells = (), one_way: Mapping[Direction, Iterable[Pair]] | None = None
) -> dict[Position, list[tuple[Position, int]]]:
    r"""For each fork and each cell to `keep`, where its corridors lead and in how many steps.

    Dead ends are left out. A cell that is listed in `one_way` can be left only in that direction.
    The result's `get` serves as the `moves` of `dijkstra` and `longest_path`.

    >>> junctions(~Mask(4, 1), [(0, 0), (3, 0)], {Direction.RIGHT: [(1, 0)]})
    {Position(x=0, y=0): [(Position(x=3, y=0), 3)], Position(x=3, y=0): []}
    """
    frame, is_open = finite_floor(floor).frame, open_cells(floor)
    offsets = frame.offsets(ORTHOGONAL)
    forks = floor & (neighbour_counts(floor, ORTHOGONAL) > 2)
    nodes = dict.fromkeys(frame.indexes([*one_or_many(keep), *forks]))
    for node in nodes:
        if not is_open[node]:
            raise ValueError(f"{tuple(frame.position(node))} is not on the floor")
    exits = {
        cell: frame.offsets([way])
        for way, cells in (one_way or {}).items()
        for cell in frame.indexes(cells)
    }

    def corridor(before: int, here: int) -> list[tuple[Position, int]]:
        steps = 1
        while here not in nodes:
            for offset in exits.get(here, offsets):
                if is_open[near := here + offset] and near != before:
                    before, here, steps = here, near, steps + 1
                    break
            else:
                return []
        return [(frame.position(here), steps)]

    return {
        frame.position(node): [
            edge
            for offset in exits.get(node, offsets)
            if is_open[node + offset]
            for edge in corridor(node, node + offset)
        ]
        for node in nodes
    }
