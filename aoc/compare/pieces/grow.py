"""Ever larger pieces of a text, for a solution that is too slow for the whole of it."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Literal

from aoc.compare.pieces.shrink import shrink
from aoc.compare.pieces.structure import Structure

PieceResult = Literal["differs", "agrees", "invalid", "slow"]

_PIECES_OF_A_SIZE = 6
_SLOW_PIECES = 2
"""This many slow pieces of one size end the growth. A single one may be invalid, and loop."""
_MOST_PIECES = 400
_SWEEPS = 4
"""How many times over the last pieces cover the text, since they come from random places."""
_FIRST_CHANCE = 0.43
_SECOND_CHANCE = 0.75
"""With these, both halves of a text are as likely to be taken."""


def grow(structure: Structure, trial: Callable[[str], PieceResult]) -> Structure | None:
    """Try ever larger pieces, and return the first that differs, or None.

    `trial` is called once for each piece, and never for the whole text.
    """
    whole = structure.text
    outcome_of = cache(lambda piece: "invalid" if piece == whole else trial(piece))
    rng = Random(0)
    size = len(sample(structure, 0, rng).text)
    quick_size = 0
    slow_count = 0
    while size < len(whole) and slow_count < _SLOW_PIECES:
        slow_count = 0
        for _ in range(_PIECES_OF_A_SIZE):
            piece = sample(structure, size, rng)
            outcome = outcome_of(piece.text)
            if outcome == "differs":
                return piece
            if outcome == "agrees":
                quick_size = size
            if outcome == "slow":
                slow_count += 1
            if slow_count == _SLOW_PIECES:
                break
        size += (size + 1) // 2
    # Growing looked at a few places only. A size that is still quick now goes over all the text.
    for _ in range(min(_MOST_PIECES, _SWEEPS * len(whole) // quick_size) if quick_size else 0):
        piece = sample(structure, quick_size, rng)
        outcome = outcome_of(piece.text)
        if outcome == "differs":
            return piece
        if outcome == "slow":
            quick_size = quick_size * 2 // 3
            if quick_size == 0:
                break
    return None


def sample(structure: Structure, size: int, rng: Random) -> Structure:
    """Return a piece of about `size` characters, by shrinking the text at random."""
    has_refused = False

    def takes(piece: str) -> bool:
        """Accept a large enough piece at random. The shrinker offers each half in turn."""
        nonlocal has_refused
        chance = _SECOND_CHANCE if has_refused else _FIRST_CHANCE
        is_taken = len(piece) >= size and rng.random() < chance
        has_refused = not is_taken
        return is_taken

    piece = structure
    for piece in shrink(structure, takes):
        if len(piece.text) <= size + size // 2:
            break
    return piece
