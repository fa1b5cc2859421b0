"""Reading the answer of a part that returns its letters as a picture."""

from contextlib import suppress

from aoc.grid import Grid, Mask, SparseGrid, read_letters

_MOST_CELLS = 2_000_000
"""Far more than any picture of a line of letters has."""


def letters_in(value: object) -> str | None:
    """Return the letters that a Mask, a grid or lines of text spell, or None if there are none."""
    with suppress(ValueError):
        if isinstance(value, Mask | Grid | SparseGrid | str) and len(value) <= _MOST_CELLS:
            return read_letters(value)
    return None
