"""A maze as a graph of its junctions, with each corridor contracted to one edge."""

from collections.abc import Iterable, Mapping

from aoc.grid.algorithms.automata import neighbour_counts
from aoc.grid.algorithms.search_area import SearchArea
from aoc.grid.bits.cell_set import from_bits
from aoc.grid.mask import Cells, Mask, finite_floor
from aoc.grid.plane.direction import ORTHOGONAL, Direction
from aoc.grid.plane.position import Pair, Position, Steps, as_steps, one_or_many, reach_of


def junctions(
    floor: Iterable[Pair],
    keep: Cells = (),
    one_way: Mapping[Direction, Cells] | None = None,
    directions: Steps = ORTHOGONAL,
) -> dict[Position, list[tuple[Position, int]]]:
    r"""Return a maze as a graph from each junction to its (next junction, steps) pairs.

    The junctions are the forks and the cells in `keep`. Dead ends are left out. A cell that is
    listed in `one_way` can be left only in that direction. Pass the result's `get` as the `moves`
    of `dijkstra` or `longest_path`.

    >>> junctions(~Mask(4, 1), [(0, 0), (3, 0)], {Direction.RIGHT: [(1, 0)]})
    {Position(x=0, y=0): [(Position(x=3, y=0), 3)], Position(x=3, y=0): []}
    """
    steps = as_steps(directions)
    kept = list(one_or_many(keep))
    floor = finite_floor(floor)
    area = SearchArea.of(floor, kept, reach_of(steps))
    frame = area.frame
    is_open = area.open_cells(floor)
    offsets = frame.offsets(steps)
    cropped = from_bits(Mask, frame, area.bits(floor))
    either_way = [*steps, *((-dx, -dy) for dx, dy in steps)]
    forks = cropped & (neighbour_counts(cropped, either_way) > 2)
    nodes = dict.fromkeys(frame.indexes([*kept, *forks]))
    for node in nodes:
        if not is_open[node]:
            raise ValueError(f"{tuple(frame.position(node))} is not on the floor")
    one_way_exits = {
        cell: frame.offsets([way])
        for way, cells in (one_way or {}).items()
        for cell in frame.indexes(floor & cells)
    }

    def corridor(before: int, here: int) -> list[tuple[Position, int]]:
        """Follow a corridor, and return [(the next junction, steps)], or [] at a dead end."""
        length = 1
        while here not in nodes:
            for offset in one_way_exits.get(here, offsets):
                near = here + offset
                if is_open[near] and near != before:
                    before = here
                    here = near
                    length = length + 1
                    break
            else:
                return []
        return [(frame.position(here), length)]

    return {
        frame.position(node): [
            edge
            for offset in one_way_exits.get(node, offsets)
            if is_open[node + offset]
            for edge in corridor(node, node + offset)
        ]
        for node in nodes
    }
