"""Dijkstra's algorithm on the flat indexes of a grid.

A state is encoded as a number, and only its cost is stored. Positions and parents are computed
only for the states that a caller asks about.
"""

from collections.abc import Container, Iterable, Iterator, Mapping
from math import inf
from typing import Any

from aoc.grid.bits.frame import Frame
from aoc.grid.plane.direction import ORTHOGONAL, Direction
from aoc.grid.plane.position import Pair
from aoc.search.bucket_queue import BucketQueue
from aoc.search.paths import Paths, Unreachable, is_tie


class StepSearch(Mapping[Any, int]):
    """A search whose states are cell indexes. As a mapping, it gives each settled state's cost."""

    def __init__(self, frame: Frame, prices: list[Any], steps: Iterable[Pair]) -> None:
        self.frame = frame
        self.prices = prices
        self.offsets = frame.offsets(steps)
        self.best: list[Any] = [inf] * len(prices)
        self.limit: float = 0
        """Every state that costs at most this is settled."""
        self.reached: list[int] = []
        self.starts: set[int] = set()
        self.goals: Container[int] = ()
        self._unseen: list[Any] = []
        """The price of each cell that has not been entered."""

    def states_at(self, cell: int, heading: Direction | None) -> list[int]:
        """Return the states on a cell that have this heading, or any heading for None."""
        return [cell]

    def search(self, starts: list[int], goals: Container[int]) -> Paths[Any]:
        """Settle the states in order of cost, up to the nearest goals, and return the paths."""
        self.starts = set(starts)
        self.goals = goals
        queue: BucketQueue[int] = BucketQueue()
        queue[0] += starts
        for state in starts:
            self.best[state] = 0
        for spent, states in queue.in_order():
            if self.reached and not is_tie(spent, self.limit):
                break
            self.expand(spent, states, queue)
            self.limit = spent
        ends = list(map(self.decode, sorted(self.reached)))
        return Paths(self, goals=ends, starts=map(self.decode, starts), parents=self._best_parents)

    def expand(self, spent: float, states: list[int], queue: BucketQueue[int]) -> None:
        """Settle the states that cost `spent`, and queue their neighbours.

        A cell costs the same from every side, so the first move into it is the cheapest.
        """
        if not self._unseen:
            self._unseen = self.prices[:]
            for start in self.starts:
                self._unseen[start] = None
        best = self.best
        unseen = self._unseen
        goals = self.goals
        offsets = self.offsets
        by_price: dict[int, list[int]] = {}  # A plain dict is quicker to read than the queue.
        for state in states:
            best[state] = spent
            if state in goals:
                self.reached.append(state)
                continue
            for offset in offsets:
                near = state + offset
                if (price := unseen[near]) is not None:
                    unseen[near] = None
                    try:
                        by_price[price].append(near)
                    except KeyError:
                        by_price[price] = queue[spent + price]
                        by_price[price].append(near)

    def moves_into(self, state: int) -> Iterable[tuple[int, int]]:
        """Return each state from which a move could lead to this one, with that move's cost."""
        price = self.prices[state]
        return [] if price is None else [(state - offset, price) for offset in self.offsets]

    def decode(self, state: int) -> Any:
        """Convert a state's number to the Position that the caller sees."""
        return self.frame.position(state)

    def encode(self, state: Any) -> int | None:
        """Convert a Position to its state's number, or to None if it is off the frame."""
        return self.frame.find(state)

    def _best_parents(self, decoded: Any) -> list[Any]:
        state = self.encode(decoded) or 0
        best = self.best
        return [
            self.decode(before)
            for before, cost in self.moves_into(state)
            if is_tie(best[before] + cost, best[state]) and before not in self.goals
        ]

    def __getitem__(self, decoded: Any) -> int:
        if (state := self.encode(decoded)) is None or self.best[state] > self.limit:
            raise Unreachable(f"the search did not reach {decoded!r}")
        return self.best[state]  # type: ignore[no-any-return]

    def __iter__(self) -> Iterator[Any]:
        return (self.decode(state) for state, cost in enumerate(self.best) if cost <= self.limit)

    def __len__(self) -> int:
        return sum(cost <= self.limit for cost in self.best)


class HeadingSearch(StepSearch):
    """A search whose states are 4 times a cell's index, plus the heading's index in ORTHOGONAL."""

    def __init__(
        self,
        frame: Frame,
        prices: list[Any],
        has_heading: bool,
        turn_cost: int,
        straight: tuple[int, int] | None,
    ) -> None:
        state_prices: list[Any] = [None] * (4 * len(prices))
        for heading in range(4):
            state_prices[heading::4] = prices
        super().__init__(frame, state_prices, ORTHOGONAL)
        least, most = straight or (1, 1)
        self.may_stop = [steps >= least for steps in range(1, min(most, frame.size) + 1)]
        self.must_turn = straight is not None
        turns = [1, 3] if straight else [0, 1, 2, 3]  # In quarter turns clockwise.
        first_turns = sorted({0, *turns}) if has_heading else [0]
        self.moves, self.first_moves = (
            [[self._move(heading, turn, turn_cost) for turn in allowed] for heading in range(4)]
            for allowed in (turns, first_turns)
        )

    def states_at(self, cell: int, heading: Direction | None) -> list[int]:
        """Return the cell's state for this heading, or all four states for None."""
        if heading not in (None, *ORTHOGONAL):
            raise ValueError(f"the heading is one of ORTHOGONAL, not {heading!r}")
        ways = range(4) if heading is None else [ORTHOGONAL.index(heading)]
        return [4 * cell + way for way in ways]

    def _move(self, way: int, turn: int, turn_cost: int) -> tuple[int, int, int]:
        """Return what a turn adds to a state's number, what each step then adds, and its cost."""
        after = (way + turn) % 4
        return after - way, 4 * self.offsets[after], turn_cost * min(turn, 4 - turn)

    def expand(self, spent: float, states: list[int], queue: BucketQueue[int]) -> None:
        """Queue the end of each turn and straight line from the states that cost `spent`."""
        best = self.best
        prices = self.prices
        may_stop = self.may_stop
        for state in states:
            if best[state] != spent:
                continue
            if state in self.goals:
                self.reached.append(state)
                continue
            if not spent and state in self.starts:
                moves = self.first_moves[state & 3]  # The low two bits are the heading.
            elif self.must_turn and 0 < best[state ^ 2] < spent:
                continue  # Facing the opposite way had the same moves, for less.
            else:
                moves = self.moves[state & 3]
            for turn, step, turn_cost in moves:
                near = state + turn
                if prices[near + step] is None:  # In a maze, most ways start with a wall.
                    continue
                total = spent + turn_cost
                for is_far_enough in may_stop:
                    near += step
                    if (price := prices[near]) is None:
                        break
                    total += price
                    if is_far_enough and total < best[near]:
                        best[near] = total
                        queue[total].append(near)

    def moves_into(self, state: int) -> Iterator[tuple[int, int]]:
        """Yield each state from which a turn and a straight line lead to this one, and the cost."""
        heading = state & 3  # The low two bits are the heading.
        total = 0
        at = state
        for is_far_enough in self.may_stop:
            if self.prices[at] is None:
                return
            total += self.prices[at]
            at -= 4 * self.offsets[heading]
            if not is_far_enough:
                continue
            for before in range(at - heading, at - heading + 4):  # That cell's four states.
                if self.best[before] == inf:
                    continue
                moves = self.first_moves if before in self.starts else self.moves
                for turn, _, turn_cost in moves[before & 3]:
                    if before + turn == at:
                        yield before, total + turn_cost

    def decode(self, state: int) -> Any:
        """Convert a state's number to a (position, heading)."""
        return self.frame.position(state >> 2), ORTHOGONAL[state & 3]

    def encode(self, state: tuple[Pair, Direction]) -> int | None:
        """Convert a (position, heading) to its number, or to None if it is off the frame."""
        position, heading = state
        if heading not in ORTHOGONAL:
            raise TypeError(f"a state of this search is (position, heading), not {state!r}")
        cell = self.frame.find(position)
        return None if cell is None else 4 * cell + ORTHOGONAL.index(heading)
