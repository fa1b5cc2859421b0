"""One day's run: its examples, then its input, then the submits. It yields what happens."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from aoc.base.errors import Failure, Refused
from aoc.base.files import short
from aoc.runner.source import has_separate_parts
from aoc.workbench.checks import Checks
from aoc.workbench.claims import RunFacts
from aoc.workbench.context import Workbench
from aoc.workbench.decision import Claim, SubmitPolicy, fails_the_run
from aoc.workbench.events import Event, Settled, Solved, Started
from aoc.workbench.inputs import get_input, how_to_get, require_input
from aoc.workbench.pages import learn_earlier_stars
from aoc.workbench.solving import Result, Solver
from aoc.workbench.submission import Outcome, Submission
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.examples_file import read_examples


class Request(NamedTuple):
    """What the user asked of a run."""

    parts: Sequence[int]
    policy: SubmitPolicy = "never"
    force: bool = False
    params: dict[str, Any] | None = None
    """From the command line. They apply to what is run for its own sake, not as a check."""
    with_examples: bool = True
    stops_at_failed_examples: bool = False
    is_unsolved_first: bool = False
    """Whether an unsolved part 2 runs ahead of a solved part 1."""
    follows_star: bool = False
    """Part 1's star has just been earned, and the user has changed nothing since."""


class DayRun:
    """One run of one day. Follow one of its first three generators."""

    def __init__(self, workbench: Workbench, day: Day, solver: Solver, request: Request) -> None:
        self._workbench, self._day, self._solver, self._request = workbench, day, solver, request
        self._tell = workbench.user_io.tell
        self._checks = Checks(wanted=request.with_examples)
        self._facts = RunFacts(workbench.workspace, day, self._checks, solver.dependencies)
        self._facts.part_1 = "just earned" if request.follows_star else None
        self.results: dict[int, Result] = {}
        """By part, what the user's own input has given so far."""
        self._input: tuple[Case, Submission] | None = None
        self._has_failed = False
        self._forgiven: set[int] = set()

    @property
    def has_failed(self) -> bool:
        """A failing example counts, unless the site has just accepted that part all the same."""
        return self._has_failed or bool(self._checks.bad_parts - self._forgiven)

    def examples_only(self) -> Iterator[Event]:
        """Run the examples for their own sake."""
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
        """Solve a text that is never submitted."""
        yield from self._start()
        for result in self._results(case, self._request.parts):
            yield Solved(result)
            yield self._settled(result)

    def own_input(self) -> Iterator[Event]:
        """Check the examples, solve the user's input, and submit as the request says."""
        workbench, puzzle, request = self._workbench, self._day.puzzle, self._request
        case = get_input(workbench, puzzle)
        if case is None:
            if request.policy == "demanded" or not request.with_examples:
                nothing = "There is nothing to submit. " if request.policy == "demanded" else ""
                raise Failure(f"{nothing}{how_to_get(workbench, puzzle)}")
            yield from self.examples_only()
            self._tell(how_to_get(workbench, puzzle))
            return
        if len(case.expected) < len(puzzle.parts) and learn_earlier_stars(workbench, self._day):
            case = require_input(workbench, puzzle)
        self._checks.has_part_2 = 1 in case.expected or not workbench.known_account
        yield from self._start()
        self._input = case, Submission(workbench, puzzle, case.data)
        for parts in self._stages(case):
            yield from self._check(parts)
            for result in self._results(case, self._worth_running(parts)):
                self.results[result.part] = result
                yield Solved(result)
                self._explain_fresh_start(result)
                yield from self._submit(result) if result.is_written else [self._settled(result)]
        # A part that is not written yet is offered only if the run has nothing else.
        if self.results and not any(result.is_written for result in self.results.values()):
            self._input[1].submit(partial(self._claim, case, next(iter(self.results.values()))))

    def submit(self, part: int) -> Iterator[Event]:
        """Submit one of the `results`, as `--submit` would have. The run itself must be over."""
        self._request = self._request._replace(policy="demanded")
        return self._submit(self.results[part])

    def _stages(self, case: Case) -> list[Sequence[int]]:
        parts = self._request.parts
        is_midway = self._request.is_unsolved_first and set(parts) - set(case.expected) == {2}
        if (
            is_midway
            and 1 in parts
            and (self._day.part_paths or has_separate_parts(self._day.path))
        ):
            return [[2], [1]]
        return [parts]

    def _start(self, is_examples_only: bool = False) -> Iterator[Event]:
        if self._day.is_bundled:
            self._tell(bundled_notice(self._day))
        yield Started(self._day, is_examples_only)

    def _results(
        self, case: Case, parts: Sequence[int], *, apart: bool = False
    ) -> Iterator[Result]:
        if params := self._request.params:
            case = case.with_params(params)
        return self._solver.results(self._day, case, parts, apart=apart)

    def _examples(self) -> list[Case]:
        cases = read_examples(self._day)
        for case in cases:
            is_due = case.skip and not case.is_retired and case.parts_among(self._request.parts)
            if is_due and self._checks.skip(case):
                self._tell(f"Example {case.number} is skipped: {case.skip}")
        return [case for case in cases if not case.skip]

    def _check(self, parts: Sequence[int], *, apart: bool = False) -> Iterator[Event]:
        """Run the examples that are due for those parts."""
        self._checks.parts.update(parts)
        for case in self._examples() if self._request.with_examples else []:
            due = self._checks.parts_due(case, parts)
            for result in self._solver.results(self._day, case, due, is_check=True, apart=apart):
                self._checks.add(case, result)
                yield Solved(result, is_check=True)
                yield Settled(result)
        yield self._checks
        self._doubt_guesses(parts)

    def _explain_fresh_start(self, result: Result) -> None:
        is_confirmed = result.verdict == "correct" or self._checks.state(2) == "pass"
        if not is_confirmed and (name := self._facts.missed_global(result)):
            self._tell(
                f"Part 2 reads `{name}`, which only part 1 sets, but each part starts fresh. "
                "To share work between the parts, write `solve` in place of both."
            )

    def _doubt_guesses(self, parts: Sequence[int]) -> None:
        if any(part in self._checks.doubted_parts for part in parts):
            year, day = self._day.puzzle
            self._tell(
                "That example was guessed from the page, so the example itself may be at fault. "
                "It may also need a parameter, such as fewer steps or a smaller grid. "
                f"To choose a block, an answer or a parameter: aoc examples {year} {day}"
            )

    def _worth_running(self, wanted: Sequence[int]) -> list[int]:
        parts = list(wanted)
        if self._request.stops_at_failed_examples:
            failed = [part for part in parts if self._checks.state(part) == "fail"]
            for part in self._checks.bad_parts.intersection(failed):  # Not one that is unwritten.
                self._tell(f"Part {part} is not run on the input until its examples pass.")
                parts.remove(part)
        return parts

    def _submit(self, result: Result) -> Iterator[Event]:
        assert self._input
        (case, submission), part = self._input, result.part
        while True:
            try:
                outcome = submission.submit(partial(self._claim, case, result))
            except Failure as error:
                self._note_not_sent(submission, self._claim(case, result), error)
                yield self._settled(result, str(error))
                return
            if outcome == "check examples":
                yield from self._check([part], apart=not result.answer.is_in_place)
            elif outcome == "run apart":
                self._tell(f"Part {part} runs again in a process of its own before it is sent.")
                self._checks.forget(part)
                yield from self._check([part], apart=True)
                [result] = self._results(case, [part], apart=True)
                yield Solved(result)
            elif isinstance(outcome, Outcome):
                yield from self._conclude(submission, result, outcome)
                return
            else:
                yield self._settled(result)
                return

    def _claim(self, case: Case, result: Result) -> Claim:
        _, policy, force, params, *_ = self._request
        return self._facts.claim(result, case.data, policy, force=force, has_params=bool(params))

    def _note_not_sent(self, submission: Submission, claim: Claim, error: Failure) -> None:
        self._tell(str(error))
        is_refusal, has_consent = isinstance(error, Refused), submission.has_consent(claim)
        self._has_failed |= fails_the_run(claim, is_refusal=is_refusal, has_consent=has_consent)
        self._facts.part_1 = None if is_refusal else "did not get through"

    def _conclude(
        self, submission: Submission, result: Result, outcome: Outcome
    ) -> Iterator[Event]:
        said = outcome.message
        if result.expected is None or outcome.is_new_star:
            yield outcome
            if outcome and (failed := self._checks.failed_cases(result.part)):
                from aoc.workbench.example_updates import retire_guesses

                retire_guesses(self._workbench, self._day, failed, result.part)
            submission.follow_up(outcome)
            if not outcome and self._checks.state(result.part) == "pass":
                year, day = self._day.puzzle
                self._tell(
                    "The examples pass. To find where a second solution disagrees with yours: "
                    f"aoc compare {year} {day} OTHER.py --part {result.part}"
                )
            self._facts.part_1 = (
                "just earned" if outcome.is_new_star else None if outcome else "wrong"
            )
            expected = result.answer.text if outcome else None
            result = result._replace(expected=expected, why_wrong=None if outcome else said)
            self.results[result.part] = result
        else:
            agreement = "agrees" if outcome else "does not agree"
            said = f"Part {result.part} is already solved, and this run {agreement}."
        self._checks.has_part_2 |= outcome.is_right
        if outcome.is_new_star or (outcome and self._request.force):
            self._forgiven.add(result.part)
        yield self._settled(result, said)

    def _settled(self, result: Result, submission: str | None = None) -> Settled:
        self._has_failed |= result.is_bad
        return Settled(result, submission)


def bundled_notice(day: Day) -> str:
    """The warning that a day is not the user's own."""
    return f"This is the bundled solution to {day.puzzle}, not one of yours."
