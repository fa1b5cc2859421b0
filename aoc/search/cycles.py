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


def until_stable(
    start: T, step: Callable[[T], T], key: Callable[[T], object] | None = None
) -> tuple[T, int]:
    """The first state that a step leaves as it is, and how many steps changed it before that.

    If `step` works in place, give a `key` such as `Grid.snapshot`.

    >>> until_stable(20, lambda n: n // 2)
    (0, 5)
    """
    state, steps = start, 0
    landmark = before = key(state) if key else state
    while True:
        state = step(state)
        now = key(state) if key else state
        if now is before and not isinstance(now, Hashable):
            raise TypeError(
                "step returned the state that it was given: pass a key, as Grid.snapshot"
            )
        if now == before:
            return state, steps
        if now == landmark:
            raise ValueError("the states go round in a cycle, so none is stable: see state_after")
        before, steps = now, steps + 1
        if steps.bit_count() == 1:  # Moved ever more rarely, it comes to lie on any cycle.
            landmark = now
