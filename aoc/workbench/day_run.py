"""One day's run: its examples, then its input, then the submits. It yields what happens."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from aoc.base.errors import Failure, Refused
from aoc.base.files import short
from aoc.workbench.checks import Checks
from aoc.workbench.context import Workbench
from aoc.workbench.decision import Author, Claim, Part1, SubmitPolicy
from aoc.workbench.inputs import get_input, how_to_get
from aoc.workbench.solving import Result, Solver
from aoc.workbench.submission import NewExamples, Outcome, Submission
from aoc.workspace.cases import Case
from aoc.workspace.days import Day, has_own_days, near_miss
from aoc.workspace.examples import read_examples


class Started(NamedTuple):
    day: Day
    is_examples_only: bool = False


class Solved(NamedTuple):
    result: Result
    is_check: bool = False


class Settled(NamedTuple):
    """A result as it finally stands, with what came of submitting it."""

    result: Result
    submission: str | None = None


Event = Started | Solved | Checks | Outcome | Settled


class Request(NamedTuple):
    parts: Sequence[int]
    policy: SubmitPolicy = "never"
    force: bool = False
    params: dict[str, Any] | None = None
    """From the command line. They apply to what is run for its own sake, not as a check."""
    with_examples: bool = True
    stops_at_failed_examples: bool = False


class DayRun:
    def __init__(self, workbench: Workbench, day: Day, solver: Solver, request: Request) -> None:
        self._workbench, self._day, self._solver, self._request = workbench, day, solver, request
        self._tell = workbench.user_io.tell
        self._checks = Checks(request.parts)
        self._part_1: Part1 = None
        self._has_failed = False
        self._forgiven: set[int] = set()

    @property
    def has_failed(self) -> bool:
        """A failing example counts, unless the site has just accepted that part all the same."""
        return self._has_failed or bool(self._checks.bad_parts - self._forgiven)

    def examples_only(self) -> Iterator[Event]:
        yield from self._start(is_examples_only=True)
        cases = self._examples()
        if not any(case.parts_among(self._request.parts) for case in cases):
            self._tell(f"There is no example to run in {short(self._day.examples_path)}.")
        for case in cases:
            for result in self._results(case, case.parts_among(self._request.parts)):
                self._checks.add(case, result)
                yield Solved(result)
                yield Settled(result)
        self._doubt_guesses(self._request.parts)

    def other_text(self, case: Case) -> Iterator[Event]:
        yield from self._start()
        for result in self._results(case, self._request.parts):
            yield Solved(result)
            yield self._settled(result)

    def own_input(self) -> Iterator[Event]:
        workbench, puzzle, request = self._workbench, self._day.puzzle, self._request
        case = get_input(workbench, puzzle)
        if case is None:
            if request.policy == "demanded" or not request.with_examples:
                nothing = "There is nothing to submit. " if request.policy == "demanded" else ""
                raise Failure(f"{nothing}{how_to_get(workbench, puzzle)}")
            yield from self.examples_only()
            self._tell(how_to_get(workbench, puzzle))
            return
        yield from self._start()
        yield from self._check(request.parts)
        submission, any_written = Submission(workbench, puzzle, case.data), False
        for result in self._results(case, self._parts_worth_running()):
            yield Solved(result)
            any_written |= result.is_written
            if result.is_written and request.policy != "never" and not request.params:
                yield from self._submit(submission, result)
            else:
                yield self._settled(result)
        # An unwritten part 2 is normal. It is a refusal only if nothing else was asked for.
        if request.policy == "demanded" and not any_written:
            raise Refused(request.parts[0], "it gave no answer")

    def _start(self, is_examples_only: bool = False) -> Iterator[Event]:
        if self._day.is_bundled:
            self._tell(bundled_notice(self._workbench, self._day))
        yield Started(self._day, is_examples_only)

    def _results(self, case: Case, parts: Sequence[int]) -> Iterator[Result]:
        if params := self._request.params:
            known = case.expected if case.source == "example" else {}
            case = case._replace(params=case.params | params, expected=known)
        return self._solver.results(self._day, case, parts)

    def _examples(self) -> list[Case]:
        cases = read_examples(self._day)
        for case in cases:
            if case.skip and case.parts_among(self._request.parts) and self._checks.skip(case):
                self._tell(f"Example {case.number} is skipped: {case.skip}")
        return [case for case in cases if not case.skip]

    def _check(self, parts: Sequence[int], *, again: bool = False) -> Iterator[Event]:
        """Run the examples not yet run for those parts. `again`, it is silent if there are none."""
        has_news = not again
        for case in self._examples() if self._request.with_examples else []:
            due = [part for part in case.parts_among(parts) if not self._checks.has(case, part)]
            for result in self._solver.results(self._day, case, due, is_check=True):
                has_news = True
                self._checks.add(case, result)
                yield Solved(result, is_check=True)
                yield Settled(result)
        if has_news:
            yield self._checks
            self._doubt_guesses(parts)

    def _doubt_guesses(self, parts: Sequence[int]) -> None:
        if any(part in self._checks.doubted_parts for part in parts):
            year, day = self._day.puzzle
            self._tell(
                "That example was guessed from the page, so the example itself may be at fault. "
                f"To choose another block or answer: aoc examples {year} {day}"
            )

    def _parts_worth_running(self) -> list[int]:
        parts = list(self._request.parts)
        if self._request.stops_at_failed_examples:
            for part in [part for part in parts if self._checks.state(part) == "fail"]:
                self._tell(f"Part {part} is not run on the input until its examples pass.")
                parts.remove(part)
        return parts

    def _submit(self, submission: Submission, result: Result) -> Iterator[Event]:
        if result.part == 2:
            yield from self._check([2], again=True)  # Part 1's star may have brought an example.
        claim = self._claim(result)
        try:
            outcome = submission.submit(claim)
        except NewExamples:
            yield from self._submit(submission, result)
            return
        except Failure as error:
            self._tell(str(error))
            is_refusal = isinstance(error, Refused)
            # What stops a mere offer is no failure of the run, nor is the pause after star 1.
            is_pause = is_refusal and self._part_1 == "just earned" and claim.examples == "none"
            self._has_failed |= (claim.policy != "ask" or submission.has_consent) and not is_pause
            self._part_1 = None if is_refusal else "did not get through"
            yield self._settled(result, str(error))
            return
        if outcome is None:
            yield self._settled(result)
            return
        yield from self._conclude(submission, result, outcome)

    def _conclude(
        self, submission: Submission, result: Result, outcome: Outcome
    ) -> Iterator[Event]:
        said = outcome.message
        if result.expected is None or outcome.is_new_star:
            yield outcome
            submission.follow_up(outcome)
            self._part_1 = "just earned" if outcome.is_new_star else None if outcome else "wrong"
            expected = result.answer.text if outcome else None
            result = result._replace(expected=expected, is_rejected=not outcome)
        else:
            agreement = "agrees" if outcome else "does not agree"
            self._tell(said := f"Part {result.part} is already solved, and this run {agreement}.")
        if outcome.is_new_star or (outcome and self._request.force):
            self._forgiven.add(result.part)
        yield self._settled(result, said)

    @cached_property
    def _is_bundled_among_own(self) -> bool:
        return self._day.is_bundled and has_own_days(self._workbench.workspace)

    def _claim(self, result: Result) -> Claim:
        answer, request = result.answer, self._request
        author: Author = "script" if answer.is_from_script else "day"
        if self._is_bundled_among_own:
            author = "bundled"
        return Claim(
            result.part,
            answer.text and answer.text.strip(),
            request.policy,
            request.force,
            answer.unfit,
            author,
            self._checks.state(result.part),
            result.expected,
            self._part_1,
        )

    def _settled(self, result: Result, submission: str | None = None) -> Settled:
        self._has_failed |= result.is_bad
        return Settled(result, submission)


def bundled_notice(workbench: Workbench, day: Day) -> str:
    advice = near_miss(workbench.workspace, day.puzzle) or ""
    return f"This is the bundled solution to {day.puzzle}, not one of yours. {advice}".rstrip()
