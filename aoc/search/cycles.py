"""Skipping ahead in a process that repeats."""

from collections.abc import Callable, Hashable
from operator import index
from typing import Any, TypeVar

from aoc.base.numbers import as_python_number

T = TypeVar("T")


class Cycle:
    """The result of `find_cycle`: from step `start` on, the states repeat every `length` steps."""

    def __init__(self, start: int, length: int, totals: list[Any]) -> None:
        self.start = start
        self.length = length
        self._totals = totals

    def total_after(self, steps: int) -> Any:
        """Return the `total` after that many steps, given that each cycle adds the same amount.

        >>> find_cycle(0, lambda n: n + 5, key=lambda n: n % 2, total=int).total_after(10**9)
        5000000000
        """
        if not self._totals:
            raise TypeError("nothing was measured: write find_cycle(start, step, key, total=...)")
        steps = _checked_steps(steps)
        rounds = max(steps - self.start, 0) // self.length
        gain = self._totals[-1] - self._totals[self.start]
        return self._totals[steps - rounds * self.length] + rounds * gain

    def __repr__(self) -> str:
        return f"Cycle(start={self.start}, length={self.length})"


def find_cycle(
    start: T,
    step: Callable[[T], T],
    key: Callable[[T], Hashable] | None = None,
    total: Callable[[T], Any] | None = None,
) -> Cycle:
    """Apply `step` until a state repeats, or until its `key` does, and return the cycle.

    `total` measures what goes on growing, such as a tower's height, for `Cycle.total_after`.

    >>> cycle = find_cycle(0, lambda n: n + 2 + n % 3, key=lambda n: n % 3, total=int)
    >>> cycle, cycle.total_after(10**9)
    (Cycle(start=0, length=2), 3000000000)
    """
    seen: dict[object, int] = {}
    state = start
    steps = 0
    totals = []
    while True:
        if total:
            totals.append(as_python_number(total(state)))
        if (first_seen := seen.setdefault(_key_of(state, key), steps)) != steps:
            return Cycle(first_seen, steps - first_seen, totals)
        state = step(state)
        steps = steps + 1


def state_after(
    steps: int, start: T, step: Callable[[T], T], key: Callable[[T], Hashable] | None = None
) -> T:
    """Return the state after that many steps, skipping whole cycles once a state repeats.

    For a state that is not hashable, give a `key` such as `Grid.snapshot`.

    >>> state_after(10**18, 1, lambda n: n * 2 % 7)
    2
    """
    steps = _checked_steps(steps)
    seen: dict[object, int] = {}
    state = start
    for done in range(steps):
        first_seen = seen.setdefault(_key_of(state, key), done)
        if first_seen != done:
            # Old states are not stored, since `step` may change a state in place.
            for _ in range((steps - done) % (done - first_seen)):
                state = step(state)
            break
        state = step(state)
    return state


def until_stable(
    start: T, step: Callable[[T], T], key: Callable[[T], object] | None = None
) -> tuple[T, int]:
    """Apply `step` until the state stops changing. Return that state and the number of changes.

    If `step` works in place, give a `key` such as `Grid.snapshot`.

    >>> until_stable(20, lambda n: n // 2)
    (0, 5)
    """
    state = start
    steps = 0
    checkpoint = before = key(state) if key else state
    while True:
        state = step(state)
        now = key(state) if key else state
        if now is before and not isinstance(now, Hashable):
            raise TypeError(
                "step returned the state that it was given: pass a key, as Grid.snapshot"
            )
        if now == before:
            return state, steps
        if now == checkpoint:
            raise ValueError("the states go round in a cycle, so none is stable: see state_after")
        before = now
        steps = steps + 1
        if steps.bit_count() == 1:  # Brent's algorithm: the checkpoint moves at each power of two.
            checkpoint = now


def _key_of(state: T, key: Callable[[T], Hashable] | None) -> object:
    if key:
        return key(state)
    if type(state).__hash__ is None:
        advice = "pass a key, such as Grid.snapshot, Field.snapshot, tuple or frozenset"
        raise TypeError(f"a {type(state).__name__} is not hashable: {advice}")
    return state


def _checked_steps(steps: int) -> int:
    if steps < 0:
        raise ValueError("the number of steps is negative")
    return index(steps)
