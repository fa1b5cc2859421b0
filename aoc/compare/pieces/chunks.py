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
    droppable = [index for index in range(len(units)) if index not in fixed]
    steps = len(droppable) // count.step
    while steps:
        steps = (steps + 1) // 2
        size = steps * count.step
        if len(droppable) > most_chunks * size:
            return
        start = 0
        while start < len(droppable):
            begin = min(start, len(droppable) - size)  # The last chunk is full size too.
            rest = droppable[:begin] + droppable[begin + size :]
            kept = [units[index] for index in sorted([*rest, *fixed])]
            if begin >= 0 and len(kept) >= count.least and accepts(kept):
                droppable = rest
                yield kept
            else:
                start += size
        steps = min(steps, len(droppable) // count.step) if steps > 1 else 0
