"""Cheapest paths on a grid of costs.

The search runs on flat indexes and keeps only each state's cost. Positions are made, and a state's
parents worked out from those costs, only for the states that a caller asks about.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from math import inf
from typing import Any

from aoc.grid.algorithms.floods import Cells
from aoc.grid.bits.frame import Frame
from aoc.grid.field import Field
from aoc.grid.grid import Grid
from aoc.grid.mask import Mask, finite_floor
from aoc.grid.plane.direction import ORTHOGONAL, Direction
from aoc.grid.plane.position import Pair, as_python_number, one_or_many
from aoc.search import Paths, Unreachable
from aoc.search.bucket_queue import BucketQueue


def cheapest_paths(
    costs: Grid[Any] | Field | Mask,
    starts: Cells,
    goal: Cells | None = None,
    *,
    heading: Direction | None = None,
    turn_cost: int = 0,
    straight: tuple[int, int] | None = None,
) -> Paths[Any]:
    r"""Search by orthogonal steps, each at the cost of the cell that it enters.

    A Grid's None is a wall, as is a cell outside a Field or a Mask. A Mask's cells cost 1.

    A state is a Position or, with any of the options, a (Position, Direction): where a move ended,
    and facing which way. `heading` is the way at the start, which is otherwise free. `turn_cost` is
    for each quarter turn. With `straight=(least, most)`, a move is a whole run of that many steps,
    and the next one goes left or right.

    >>> cheapest_paths(Grid.parse("19\n11", int), (0, 0), (1, 1)).distance()
    2
    """
    frame, prices = _prices(costs)
    firsts = list(dict.fromkeys(frame.indexes(one_or_many(starts))))
    if callable(goal):
        raise TypeError("the goal is a position, or several, such as grid.where(test)")
    ends = [] if goal is None else one_or_many(goal)
    goals = set(frame.indexes(end for end in ends if not frame.is_endless or end in frame.box))
    if heading is None and not turn_cost and straight is None:
        return _Steps(frame, prices, firsts, goals).search()
    if turn_cost < 0 or (straight and not 1 <= straight[0] <= straight[1]):
        raise ValueError("turn_cost is 0 or more, and straight is (least, most), from 1 up")
    if heading not in (None, *ORTHOGONAL):
        raise ValueError(f"the heading is one of ORTHOGONAL, not {heading!r}")
    return _Runs(frame, prices, firsts, goals, heading, turn_cost, straight).search()


def _prices(costs: Grid[Any] | Field | Mask) -> tuple[Frame, list[Any]]:
    """Each index's cost or None, readable one step off any edge."""
    prices: list[Any]
    if isinstance(costs, Grid):
        frame, prices = costs.frame, costs.frame.flat(costs._values_in(costs.box), None)
    elif isinstance(costs, Field):
        frame, prices = finite_floor(costs.cells).frame, costs._flat()
    else:
        frame = finite_floor(costs).frame
        prices = list(map({"1": 1}.get, costs.digits))
    kinds: set[Any] = set(prices) - {None}
    for price in kinds:
        if isinstance(price, str | bool):
            raise TypeError(f'{price!r} is no cost: pass Grid.parse(text, int), or ~grid.mask("#")')
        if price < 0:
            raise ValueError(f"{price} is a negative cost")
    if any(hasattr(price, "item") for price in kinds):  # NumPy's small integers would overflow.
        prices = list(map(as_python_number, prices))
    return frame, prices + [None] * frame.margin


class _Steps(Mapping[Any, int]):
    """The search where a state is a cell. As a mapping, it has each settled state's cost."""

    def __init__(self, frame: Frame, prices: list[Any], starts: list[int], goals: set[int]) -> None:
        self.frame, self.prices, self.starts, self.goals = frame, prices, starts, goals
        self.offsets = frame.offsets(ORTHOGONAL)
        self.best: list[Any] = [inf] * len(prices)
        self.limit = inf
        self.reached: list[int] = []

    @cached_property
    def unseen(self) -> list[Any]:
        """The price of each cell that has not been entered."""
        unseen = self.prices[:]
        for start in self.starts:
            unseen[start] = None
        return unseen

    def search(self) -> Paths[Any]:
        queue: BucketQueue[int] = BucketQueue()
        queue[0] += self.starts
        for state in self.starts:
            self.best[state] = 0
        for spent, states in queue.in_order():
            self.expand(spent, states, queue)
            if self.reached:
                self.limit = spent
                break
        goals, starts = (
            list(map(self.named, states)) for states in (sorted(self.reached), self.starts)
        )
        return Paths(self, goals, starts, self._parents)

    def expand(self, spent: float, states: list[int], queue: BucketQueue[int]) -> None:
        """A cell costs the same from every side, so the first way in is the cheapest."""
        best, unseen, goals = self.best, self.unseen, self.goals
        up, _, down, _ = self.offsets
        by_price: dict[int, list[int]] = {}  # Quicker to look in than `queue`.
        for state in states:
            best[state] = spent
            if state in goals:
                self.reached.append(state)
                continue
            for near in state + up, state + 1, state + down, state - 1:
                if (price := unseen[near]) is not None:
                    unseen[near] = None
                    try:
                        by_price[price].append(near)
                    except KeyError:
                        by_price[price] = queue[spent + price]
                        by_price[price].append(near)

    def moves_into(self, state: int) -> Iterable[tuple[int, int]]:
        price = self.prices[state]
        return [] if price is None else [(state - offset, price) for offset in self.offsets]

    def named(self, state: int) -> Any:
        return self.frame.position(state)

    def numbered(self, state: Any) -> int | None:
        return self.frame.find(state)

    def _parents(self, named: Any) -> list[Any]:
        state, best = self.numbered(named) or 0, self.best
        return [
            self.named(before)
            for before, cost in self.moves_into(state)
            if best[before] + cost == best[state] and before not in self.goals
        ]

    def _is_settled(self, cost: float) -> bool:
        return cost is not inf and cost <= self.limit

    def __getitem__(self, named: Any) -> int:
        if (state := self.numbered(named)) is None or not self._is_settled(self.best[state]):
            raise Unreachable(f"the search did not reach {named!r}")
        return self.best[state]  # type: ignore[no-any-return]

    def __iter__(self) -> Iterator[Any]:
        return (self.named(state) for state, cost in enumerate(self.best) if self._is_settled(cost))

    def __len__(self) -> int:
        return sum(map(self._is_settled, self.best))


class _Runs(_Steps):
    """The search where a state is 4 times a cell's index, plus a place in ORTHOGONAL."""

    def __init__(
        self,
        frame: Frame,
        prices: list[Any],
        starts: list[int],
        goals: set[int],
        heading: Direction | None,
        turn_cost: int,
        straight: tuple[int, int] | None,
    ) -> None:
        ways = range(4) if heading is None else [ORTHOGONAL.index(heading)]
        by_state: list[Any] = [None] * (4 * len(prices))
        for way in range(4):
            by_state[way::4] = prices
        start_states = [4 * start + way for start in starts for way in ways]
        super().__init__(
            frame, by_state, start_states, {4 * g + w for g in goals for w in range(4)}
        )
        self.is_start = set(start_states).__contains__
        least, most = straight or (1, 1)
        self.may_stop = [steps >= least for steps in range(1, min(most, frame.size) + 1)]
        self.is_axial = straight is not None
        turns = [1, 3] if straight else [0, 1, 2, 3]
        first_turns = [0] if heading is None else sorted({0, *turns})
        self.moves, self.first_moves = (
            [[self._move(way, turn, turn_cost) for turn in allowed] for way in range(4)]
            for allowed in (turns, first_turns)
        )

    def _move(self, way: int, turn: int, turn_cost: int) -> tuple[int, int, int]:
        """What turning adds to the state, what each step then adds, and the turn's cost."""
        after = (way + turn) % 4
        return after - way, 4 * self.offsets[after], turn_cost * min(turn, 4 - turn)

    def expand(self, spent: float, states: list[int], queue: BucketQueue[int]) -> None:
        best, prices, may_stop = self.best, self.prices, self.may_stop
        for state in states:
            if best[state] != spent:
                continue
            if state in self.goals:
                self.reached.append(state)
                continue
            if not spent and self.is_start(state):
                moves = self.first_moves[state & 3]
            elif self.is_axial and 0 < best[state ^ 2] < spent:
                continue  # Facing the opposite way had the same moves, for less.
            else:
                moves = self.moves[state & 3]
            for turn, step, total in moves:
                near, total = state + turn, total + spent
                for is_far_enough in may_stop:
                    if (price := prices[near := near + step]) is None:
                        break
                    total += price
                    if is_far_enough and total < best[near]:
                        best[near] = total
                        queue[total].append(near)

    def moves_into(self, state: int) -> Iterator[tuple[int, int]]:
        way, total, at = state & 3, 0, state
        for is_far_enough in self.may_stop:
            if self.prices[at] is None:
                return
            at, total = at - 4 * self.offsets[way], total + self.prices[at]
            for before in range(at - way, at - way + 4) if is_far_enough else ():
                moves = self.first_moves if self.is_start(before) else self.moves
                yield from (
                    (before, total + fee)
                    for turn, _, fee in moves[before & 3]
                    if before + turn == at
                )

    def named(self, state: int) -> Any:
        return self.frame.position(state >> 2), ORTHOGONAL[state & 3]

    def numbered(self, state: tuple[Pair, Direction]) -> int | None:
        position, heading = state
        if heading not in ORTHOGONAL:
            raise TypeError(f"a state of this search is (position, heading), not {state!r}")
        cell = self.frame.find(position)
        return None if cell is None else 4 * cell + ORTHOGONAL.index(heading)
