"""Skipping ahead in a process that repeats."""

from collections.abc import Callable, Hashable
from typing import TypeVar

T = TypeVar("T")


def state_after(
    steps: int, start: T, step: Callable[[T], T], key: Callable[[T], Hashable] | None = None
) -> T:
    """The state after that many steps, skipping whole cycles once a state comes round again.

    For a state that is not hashable, give a `key` such as `Grid.snapshot`.

    >>> state_after(10**18, 1, lambda n: n * 2 % 7)
    2
    """
    if steps < 0:
        raise ValueError("the number of steps is negative")
    seen: dict[object, int] = {}
    state = start
    for done in range(steps):
        first = seen.setdefault(key(state) if key else state, done)
        if first != done:
            # Stepping on, with no list of old states, stays right if `step` works in place.
            for _ in range((steps - done) % (done - first)):
                state = step(state)
            break
        state = step(state)
    return state
