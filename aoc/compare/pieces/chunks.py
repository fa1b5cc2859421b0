"""One pass of delta debugging, which drops half of the units, then each quarter, and so on."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Count(NamedTuple):
    """A piece keeps at least `least` units, and loses them in multiples of `step`."""

    least: int = 1
    step: int = 1


def without_chunks(
    units: Sequence[T],
    accepts: Callable[[list[T]], bool],
    fixed: Collection[int],
    count: Count,
    most_chunks: int,
) -> Iterator[list[T]]:
    """Drop chunks of the units, and yield each shorter list that `accepts` takes.

    The `fixed` indexes stay. The pass ends before it would need more than `most_chunks` chunks.
    """
    free = [index for index in range(len(units)) if index not in fixed]
    steps = len(free) // count.step
    while steps:
        steps = (steps + 1) // 2
        size = steps * count.step
        if len(free) > most_chunks * size:
            return
        start = 0
        while start < len(free):
            begin = min(start, len(free) - size)  # The last chunk is as large as the others.
            rest = free[:begin] + free[begin + size :]
            kept = [units[index] for index in sorted([*rest, *fixed])]
            if begin >= 0 and len(kept) >= count.least and accepts(kept):
                free = rest
                yield kept
            else:
                start += size
        steps = min(steps, len(free) // count.step) if steps > 1 else 0
