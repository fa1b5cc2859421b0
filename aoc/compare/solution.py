"""One of the solutions in a comparison, with a process that is kept ready for it."""

from collections import deque
from collections.abc import Callable

from aoc.actions.solving import Solver
from aoc.base.terminal import shortened
from aoc.runner.job import Answer
from aoc.workspace.cases import Case
from aoc.workspace.days import Day

_LINES_AT_EACH_END = 15
_LONGEST_LINE = 300


class Solution:
    """A solution under comparison. Every call is guarded, so that no piece leaves files behind."""

    def __init__(
        self, day: Day, python: str | None, tick: Callable[[], None], *, is_users: bool
    ) -> None:
        """Prepare to run the day. `tick` is called often during each call."""
        self.day = day
        self._is_users = is_users
        self.may_be_for_part_2 = False
        """Whether a lone answer, which counts as part 1's at first, may be taken for part 2's."""
        self._excerpt = _Excerpt()
        self._solver = Solver(
            python,
            prints_aside=True,
            prints="nowhere",
            is_trial=True,
            watcher=lambda *_: tick(),
            collector=lambda *_: self._excerpt.add,
        )

    def close(self) -> None:
        """End the solution's processes. A later call starts a new interpreter, with new hashes."""
        self._solver.close()

    def answer(self, case: Case, part: int, seconds: float) -> Answer:
        """Return the solution's answer to one part of the case, with a timeout of `seconds`."""
        self._solver.timeout = float(f"{seconds:.2g}")  # A time-out's message shows this.
        [result] = self._solver.results(self.day, case, [part])
        if self.may_be_for_part_2 and not result.is_written:
            day = self.day._replace(part_paths=((2, self.day.path),))
            [as_part_2] = self._solver.results(day, case, [part])
            if as_part_2.answer.text not in (None, case.expected.get(1)):
                self.day = day
                result = as_part_2
        answer = result.answer
        if answer.text is None:
            return answer
        self.may_be_for_part_2 = False
        # A labelled answer stands if a script then fails in part 2, or at its author's own assert.
        if (not self._is_users or part < len(self.day.puzzle.parts)) and not answer.timed_out:
            return answer._replace(fault=None)
        return answer

    def printed(self, case: Case, part: int, seconds: float) -> list[str]:
        """Return an excerpt of what the day prints, run as an example so that `aoc.debug` is on."""
        self._excerpt = _Excerpt()
        self._solver.prints = "parent"
        try:
            self.answer(case._replace(source="example"), part, seconds)
        finally:
            self._solver.prints = "nowhere"
        return self._excerpt.lines()


class _Excerpt:
    """The first and the last lines of what is printed, however much that is."""

    def __init__(self) -> None:
        self._first: list[str] = []
        self._last: deque[str] = deque(maxlen=_LINES_AT_EACH_END)
        self._count = 0

    def add(self, line: str) -> None:
        self._count += 1
        if len(self._first) < _LINES_AT_EACH_END:
            self._first.append(line)
        else:
            self._last.append(line)

    def lines(self) -> list[str]:
        """Return the first and last lines, without the `| ` that marks a script's output."""
        left_out = self._count - len(self._first) - len(self._last)
        gap = [f"... ({left_out:,} more lines)"] if left_out else []
        lines = [*self._first, *gap, *self._last]
        bare = (line.rstrip().removeprefix("|").removeprefix(" ") for line in lines)
        return [shortened(line, _LONGEST_LINE) for line in bare]
