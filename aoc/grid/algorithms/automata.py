"""Neighbour counts and cellular automata, computed for the whole grid at once."""

from collections.abc import Iterable, Sequence
from functools import cache

from aoc.grid.bits.bitplanes import counted
from aoc.grid.bits.cell_set import from_bits, with_room
from aoc.grid.bits.frame import Frame
from aoc.grid.bits.packed_numbers import PackedNumbers
from aoc.grid.field import Field
from aoc.grid.mask import Mask, as_mask
from aoc.grid.plane.direction import Direction
from aoc.grid.plane.position import Pair, Steps, as_steps, reach_of

_WINDOW = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]


def neighbour_counts(
    mask: Iterable[Pair], directions: Steps = Direction, *, wrap: bool = False
) -> Field:
    """Count, for each cell, how many of its eight (or given) neighbours are in the mask.

    >>> neighbour_counts(Mask.of(4, 1, [(0, 0), (2, 0)])).rows()
    [[0, 2, 0, 1]]
    """
    frame, neighbours = _neighbours(mask, directions, wrap)
    packed = PackedNumbers(frame, frame.everywhere, counted(neighbours))
    return Field._of_packed(packed)


def apply_rule(mask: Iterable[Pair], rule: Sequence[object], *, wrap: bool = False) -> Mask:
    """Return the mask after one step of a rule that maps each 3 x 3 window to lit or dark.

    A cell's window, read as nine binary digits, is an index into the rule. The rule has 512
    entries: the characters `#` and `.`, or any true and false values.

    >>> print(apply_rule(Mask.of(3, 1, [(0, 0)]), [n == 0b000_100_000 for n in range(512)]))
    .#.
    """
    if len(rule) != 512 or not {entry for entry in rule if isinstance(entry, str)} <= {"#", "."}:
        raise ValueError("a rule has 512 entries: # and ., or true and false")
    frame, window = _neighbours(mask, _WINDOW, wrap)

    @cache
    def lit_by(entries: str) -> int:
        """Return the cells that these entries light. One neighbour picks which half applies."""
        if "." not in entries or "#" not in entries:
            return frame.everywhere if "#" in entries else 0
        half = len(entries) // 2
        if_dark, if_lit = lit_by(entries[:half]), lit_by(entries[half:])
        deciding_neighbour = window[-half.bit_length()]
        return if_dark ^ (if_dark ^ if_lit) & deciding_neighbour

    lit = lit_by("".join("#" if entry and entry != "." else "." for entry in rule))
    lit_by.cache_clear()  # The cache is in a cycle, so it would wait for the garbage collector.
    return from_bits(Mask, frame, lit)


def _neighbours(mask: Iterable[Pair], directions: Steps, wrap: bool) -> tuple[Frame, list[int]]:
    """Return a frame and, for each direction, the cells whose neighbour that way is in the mask."""
    steps = as_steps(directions)
    frame, bits = with_room(as_mask(mask), reach_of(steps))
    return frame, [frame.shifted(bits, -dx, -dy, wrap) for dx, dy in steps]
