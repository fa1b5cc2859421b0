"""How far a count may fall, of items or of lines, by the counts that valid texts have."""

from collections.abc import Sequence
from typing import NamedTuple

ENOUGH = 10
"""What holds for so many lines or lists is no accident."""
_SHORT_LIST = 4


class Count(NamedTuple):
    """A piece keeps at least `least` units, and loses them in multiples of `step`."""

    least: int = 1
    step: int = 1


def count_of_items(own: Sequence[int], examples: Sequence[int]) -> Count:
    """From the lengths of the lists of one role, in the input and in the examples."""
    lengths = {*own, *examples}
    if len(set(own)) == 1:
        is_shared = bool(examples) and len(lengths) == 1
        if len(own) > 2 or own[0] <= _SHORT_LIST or is_shared:
            return Count(own[0])
    least = min(lengths) if len(own) >= ENOUGH else 1
    # Seeds come in pairs, and a list with a middle item is odd.
    has_one_parity = len({length % 2 for length in lengths}) == 1
    return Count(least, 2 if has_one_parity else 1)
