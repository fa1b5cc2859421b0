"""Finding the smallest text on which two solutions of a puzzle disagree."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from time import monotonic
from typing import Literal, NamedTuple, Self

from aoc.actions.solving import Solver, program_of
from aoc.base.errors import Failure, Interrupted
from aoc.compare.pieces.grow import Trial, grow
from aoc.compare.pieces.shrink import shrink
from aoc.runner.analysis.recognition import is_script
from aoc.runner.job import Answer
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.examples_file import read_examples

_FIRST_SECONDS = 3.0
"""For the whole input. A solution that needs longer is first tried on small pieces."""
_GROWING_SECONDS = 1.0
_OUT_OF_ROOM = re.compile("RecursionError|memory|deep recursion")
"""What an error says where the input was too large, so that a piece may still work."""
_TIMES_SLOWER = 2
_SPARE_SECONDS = 0.2
"""A piece gets a multiple of the time of the last one that differed, plus these seconds."""


WholeInput = Literal["agrees", "differs", "unfinished", "failed", "unwritten"]


class SearchProgress(NamedTuple):
    """How far the comparison of a part has come."""

    part: int
    trials: int
    size: int | None
    """The characters of the smallest piece that differs, if there is one yet."""


class Finding(NamedTuple):
    """What came of comparing one part with one other solution."""

    part: int
    other: Day
    whole: WholeInput
    """What the user's own input showed."""
    text: str | None = None
    """The smallest piece on which the two differ."""
    answers: tuple[str | None, str | None] = (None, None)
    """Each one's answer for that. The other's is None if it would give away the input's."""
    agreed: Sequence[int] = ()
    """The size of each piece on which they agreed."""
    obstacle: tuple[Day, Answer] | None = None
    """The solution that gave no answer for the whole input, and what it gave."""
    stopped_by: Literal["timeout", "interrupt"] | None = None
    is_guessed: bool = False
    """A script's answer was only guessed from its output."""


class _OutOfTime(Exception):
    """The comparison has had its time."""


class Comparer:
    """Runs two solutions, and keeps a process ready for each."""

    def __init__(
        self,
        days: tuple[Day, Day],
        case: Case,
        python: str | None,
        show: Callable[[SearchProgress], None],
    ) -> None:
        self._days = days
        self._case = case
        self._show = show
        self._progress = SearchProgress(1, 0, None)
        self._solvers = [
            Solver(
                python, prints_aside=True, prints="nowhere", watcher=lambda *_: show(self._progress)
            )
            for _ in days
        ]
        self._deadline = 0.0
        self._limit = 0.0
        self._latest: list[Answer] = []
        """The answers of the last trial, up to the first solution that gave none."""
        self._seconds = 0.0
        """The longer of the two times of the last trial."""
        self._finding = Finding(1, days[1], "unfinished")
        self._secret: str | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with ExitStack() as stack:
            for solver in self._solvers:
                stack.callback(solver.close)

    def compare(self, part: int, seconds: float) -> Finding:
        """After that many seconds, or at Ctrl-C, it gives what it has so far."""
        self._deadline = monotonic() + seconds
        self._progress = SearchProgress(part, 0, None)
        self._finding = Finding(part, self._days[1], "unfinished")
        self._secret = None
        try:
            self._search(seconds)
        except _OutOfTime:
            self._finding = self._finding._replace(stopped_by="timeout")
        except (Interrupted, KeyboardInterrupt):
            self._finding = self._finding._replace(stopped_by="interrupt")
        return self._finding

    def _search(self, seconds: float) -> None:
        first_limit = min(_FIRST_SECONDS, seconds / 3)
        self._show_scripts_the_examples(first_limit / 3)
        self._try_whole(first_limit)
        if self._finding.whole == "unfinished":
            self._grow(min(_GROWING_SECONDS, first_limit))
        if self._finding.text is not None:
            for _ in shrink(self._finding.text, lambda piece: self._try_piece(piece) == "differs"):
                pass  # Each trial has already recorded its piece.

    def _grow(self, limit: float) -> None:
        """Half of the time is kept for the whole input, which may only need a little longer."""
        was_late = self._latest[-1].is_late
        self._limit = limit
        kept = (self._deadline - monotonic()) / 2 if was_late else 0.0
        least_seconds = 0.0

        def trial(piece: str) -> Trial:
            nonlocal least_seconds
            if (outcome := self._try_piece(piece, kept)) == "slow":
                least_seconds = max(least_seconds, limit * len(self._case.data) / len(piece))
            return outcome

        with suppress(_OutOfTime):
            grow(self._case.data, trial)
        if self._finding.text is None and least_seconds < kept:
            self._try_whole(kept)

    def _show_scripts_the_examples(self, limit: float) -> None:
        """Where a script prints an example's answer is where it prints that of any text."""
        part = self._progress.part
        for day, solver in zip(self._days, self._solvers, strict=True):
            if is_script(program_of(day, part)):
                solver.timeout = limit
                with suppress(Failure):
                    cases = [case for case in read_examples(self._days[0]) if part in case.expected]
                    for case in [case for case in cases if not (case.skip or case.params)][:2]:
                        list(solver.results(day, case, [part]))

    def _try_whole(self, limit: float) -> None:
        outcome = self._trial(self._case, limit)
        last = self._latest[-1]
        if outcome in ("invalid", "slow"):
            self._finding = self._finding._replace(
                whole=_why_no_answer(last),
                obstacle=(self._days[len(self._latest) - 1], last),
            )
            return
        self._secret = None if last.part in self._case.expected else last.text
        is_guessed = any(answer.is_guess for answer in self._latest)
        whole: WholeInput = "agrees" if outcome == "agrees" else "differs"
        self._finding = self._finding._replace(whole=whole, obstacle=None, is_guessed=is_guessed)
        if outcome == "differs":
            self._record(self._case.data)

    def _try_piece(self, piece: str, kept: float = 0) -> Trial:
        if (left := self._deadline - kept - monotonic()) <= 0:
            raise _OutOfTime
        outcome = self._trial(Case("file", "the piece", piece, {}, {}), min(self._limit, left))
        if outcome == "differs":
            self._record(piece)
        elif outcome == "agrees":
            self._finding = self._finding._replace(agreed=[*self._finding.agreed, len(piece)])
        return outcome

    def _record(self, text: str) -> None:
        mine, theirs = (answer.text for answer in self._latest)
        is_secret = theirs == self._secret or text == self._case.data
        self._finding = self._finding._replace(
            text=text,
            answers=(mine, None if is_secret else theirs),
            is_guessed=any(answer.is_guess for answer in self._latest),
        )
        self._progress = self._progress._replace(size=len(text))
        self._limit = _TIMES_SLOWER * self._seconds + _SPARE_SECONDS

    def _trial(self, case: Case, limit: float) -> Trial:
        self._progress = self._progress._replace(trials=self._progress.trials + 1)
        self._show(self._progress)
        self._latest = []
        self._seconds = 0.0
        for day, solver in zip(self._days, self._solvers, strict=True):
            started = monotonic()
            solver.timeout = max(round(min(limit, self._deadline - started), 2), 0.01)
            [result] = solver.results(day, case, [self._progress.part])
            answer = result.answer
            self._latest.append(answer)
            self._seconds = max(self._seconds, monotonic() - started)
            if answer.error is not None or answer.text is None:
                return "slow" if answer.is_late else "invalid"
        mine, theirs = (str(answer.text).strip() for answer in self._latest)
        return "agrees" if mine == theirs else "differs"


def _why_no_answer(answer: Answer) -> WholeInput:
    if answer.error is None:
        return "unwritten"
    if answer.is_late or _OUT_OF_ROOM.search(answer.error):
        return "unfinished"
    return "failed"


def compare_parts(
    mine: Day,
    others: Sequence[Day],
    case: Case,
    parts: Sequence[int],
    seconds: float,
    python: str | None,
    show: Callable[[SearchProgress], None],
) -> Iterator[list[Finding]]:
    """For each part, a finding for each of the others, up to the first that differs.

    The seconds are shared out evenly among the comparisons that are left.
    """
    deadline = monotonic() + seconds
    with ExitStack() as stack:
        comparers = [stack.enter_context(Comparer((mine, o), case, python, show)) for o in others]
        for done, part in enumerate(parts):
            findings: list[Finding] = []
            for comparer in comparers:
                left = (len(parts) - done) * len(others) - len(findings)
                share = (deadline - monotonic()) / left
                finding = comparer.compare(part, max(share, 0.5))
                findings.append(finding)
                if finding.text is not None or finding.stopped_by == "interrupt":
                    break
            yield findings
            if finding.stopped_by == "interrupt":
                return
