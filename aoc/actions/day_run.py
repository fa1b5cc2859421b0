"""Running one day's examples and input, and submitting its answers, as a stream of events."""

from collections.abc import Collection, Generator, Iterator, Sequence
from typing import Any, NamedTuple

from aoc.actions.advice import Advice, compare_solutions, shrink_the_input
from aoc.actions.checks import Checks
from aoc.actions.claims import RunFacts
from aoc.actions.context import Context
from aoc.actions.debugging import debug
from aoc.actions.decision import Decision, fails_the_run
from aoc.actions.events import Event, HeldBack, Outcome, RunStarted, Settled, Solved, Unanswered
from aoc.actions.facts import Claim, Intent, SecondRun, SubmitPolicy
from aoc.actions.guessed_examples import (
    confirm_or_retire_guesses,
    explain_unanswered_guess,
    explain_wrong_guesses,
)
from aoc.actions.inputs import get_input, how_to_get, require_input
from aoc.actions.pages import check_for_earlier_stars
from aoc.actions.solving import Result, Solver, has_one_call, program_of, style_of
from aoc.actions.submission import Submission
from aoc.base.errors import Failure, Refused
from aoc.base.files import short
from aoc.runner.analysis.source import calls_own_solvers
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.examples_file import read_examples

_BY_HAND_SECONDS = 3
_BY_HAND_FACTOR = 3
_QUICK_CHECK_SECONDS = 1.0
"""The timeout for running part 2 after part 1, when the user has not asked to submit."""
_USE_SOLVE = Advice(
    "Part 2 gives another answer after part 1 than it does alone, and each part starts fresh. "
    "If it builds on part 1's work, write `solve` in place of both."
)


class Request(NamedTuple):
    """The options that the user chose for a run."""

    parts: Sequence[int]
    policy: SubmitPolicy = "never"
    force: bool = False
    params: dict[str, Any] | None = None
    """Parameters from the command line. They do not apply to examples that run as a check."""
    with_examples: bool = True

    @property
    def is_watched(self) -> bool:
        """Return whether the run is for `aoc watch`, which submits only at the user's command."""
        return self.policy == "watch"


class DayRun:
    """One run of one day. Iterate over one of `examples_only`, `other_text` and `own_input`."""

    _input: Case
    _submission: Submission
    """`own_input` sets both attributes before it solves anything."""

    def __init__(self, context: Context, day: Day, solver: Solver, request: Request) -> None:
        self._context = context
        self._day = day
        self._solver = solver
        self._request = request
        self._tell = context.user_io.tell
        self._advise = context.advise
        self.checks = Checks(wanted=request.with_examples)
        self._facts = RunFacts(context.workspace, day, self.checks, solver)
        self.results: dict[int, Result] = {}
        """The results on the user's own input so far, by part."""
        self.crashes: dict[int, Case] = {}
        """For each part, the first case that gave its most recent distinct traceback."""
        self._errors: set[str] = set()
        self._has_failed = False
        self._accepted_parts: set[int] = set()

    @property
    def has_failed(self) -> bool:
        """Return whether the run failed, ignoring the examples of a part that the site accepted."""
        return self._has_failed or bool(self.checks.bad_parts - self._accepted_parts)

    @property
    def has_bad_result(self) -> bool:
        """Return whether a part has raised or was wrong, on an example or on the input."""
        is_bad = any(result.is_bad for result in self.results.values())
        return is_bad or bool(self.crashes or self.checks.bad_parts)

    def examples_only(self, solved: Collection[int] = ()) -> Iterator[Event]:
        """Run the examples, and not the input. `solved` has the parts that have a star."""
        yield from self._start(is_examples_only=True)
        cases = self._examples()
        if not any(case.parts_among(self._request.parts) for case in cases):
            self._tell(f"There is no example to run in {short(self._day.examples_path)}.")
        for parts in self._stages(solved):
            for case in cases:
                for result in self._results(case, case.parts_among(parts)):
                    self.checks.add(case, result)
                    yield Solved(result)
                    yield Settled(result)
            explain_wrong_guesses(self._context, self._day, self.checks, parts)

    def other_text(self, case: Case) -> Iterator[Event]:
        """Solve a text other than the user's input. Its answers are never submitted."""
        yield from self._start()
        for result in self._results(case, self._request.parts):
            yield Solved(result)
            yield self._settled(result)

    def own_input(self) -> Iterator[Event]:
        """Check the examples, solve the user's input, and submit as the request says."""
        context = self._context
        puzzle = self._day.puzzle
        request = self._request
        case = get_input(context, puzzle)
        if case is None:
            if request.policy == "demanded" or not request.with_examples:
                nothing = "There is nothing to submit. " if request.policy == "demanded" else ""
                raise Failure(f"{nothing}{how_to_get(context, puzzle)}")
            yield from self.examples_only()
            self._advise(Advice(how_to_get(context, puzzle)))
            return
        if len(case.expected) < len(puzzle.parts) and check_for_earlier_stars(context, self._day):
            case = require_input(context, puzzle)
        self.checks.has_part_2 = 1 in case.expected or not context.known_account
        self._input = case
        self._submission = Submission(context, puzzle, case.data)
        if 2 in request.parts and not request.params and _could_share_state(self._day):
            self._facts.after_part_1 = "unknown"
        yield from self._start()
        for parts in self._stages(case.expected):
            yield from self._check(parts)
            yield from self._solve_input(parts)
        # A part that is not written yet is offered only if the run has nothing else.
        is_all_unwritten = not any(result.is_written for result in self.results.values())
        if self.results and is_all_unwritten and not request.is_watched:
            yield from self._submission.submit(self.claim(min(self.results)))

    def first_step(self, part: int) -> Decision:
        """Return the first step that `submit` would take for the part."""
        return self._submission.first_step(self.claim(part))

    def submit(self, part: int) -> Iterator[Event]:
        """Submit the part's answer as the request says. No call of the day may be running."""
        message = None
        try:
            for event in self._submission.submit(self.claim(part), self):
                if isinstance(event, Outcome):
                    message = yield from self._record_outcome(event)
                else:
                    yield event
        except Failure as error:
            self._report_not_sent(part, error)
            message = str(error)
        yield self._settled(self.results[part], message)

    def claim(self, part: int) -> Claim:
        """Return the claim for the part's answer, with the current evidence."""
        request = self._request
        intent = Intent(request.policy, request.force, has_params=bool(request.params))
        return self._facts.claim(self.results[part], self._input.data, intent)

    def debug(self, part: int, case: Case) -> None:
        """Open pdb where this run raised, or else at the end of the part on the given case."""
        if self.crashes:
            part = part if part in self.crashes else min(self.crashes)
            case = self.crashes[part]
        elif self._request.params:
            case = case.with_params(self._request.params)
        debug(self._context, self._solver, self._day, case, part)

    def check_examples(self, part: int) -> Iterator[Event]:
        """Run the part's examples that are due. If a script passes them, rerun it on the input."""
        in_worker = self.results[part].answer.origin != "in place"
        yield from self._check([part], in_worker=in_worker)
        if self.checks.state(part) == "pass" and style_of(self._day, part):
            self._tell(f"Part {part} runs again, now that an example shows how to get its answer.")
            yield from self._solve_again(part, in_worker=in_worker)

    def run_in_worker(self, part: int) -> Iterator[Event]:
        """Run the part and its examples again, each in a process of its own."""
        self._tell(f"Part {part} runs again in a process of its own before it is sent.")
        self.checks.forget(part)
        yield from self._check([part], in_worker=True)
        yield from self._solve_again(part, in_worker=True)

    def run_after_part_1(self) -> None:
        """Check whether part 2 gives the same answer after part 1, with the run's full timeout."""
        self._tell("No example confirms part 2, so it runs again after part 1 as a check.")
        self._compare_after_part_1(self._solver.timeout, on_timeout="times out")

    def run_by_hand(self, part: int) -> None:
        """Check whether the file prints the same answer when it is run as a script."""
        answer = self.results[part].answer
        # Its main block may go on to a part 2 that never ends, so it is stopped after a while.
        seconds = _BY_HAND_SECONDS + _BY_HAND_FACTOR * self._seconds_spent
        printed = self._solver.try_by_hand(self._day, self._input, answer, seconds)
        if (printed.text or "").strip() == (answer.text or "").strip():
            self._facts.by_hand[part] = "same"
        else:
            self._facts.by_hand[part] = "times out" if printed.timed_out else "differs"

    @property
    def _seconds_spent(self) -> float:
        return sum(result.answer.seconds for result in self.results.values())

    def _solve_again(self, part: int, *, in_worker: bool) -> Iterator[Event]:
        [self.results[part]] = self._results(self._input, [part], in_worker=in_worker)
        yield Solved(self.results[part])

    def _stages(self, solved: Collection[int]) -> list[Sequence[int]]:
        """Group the parts in running order. `aoc watch` runs the unsolved part first, alone."""
        parts = self._request.parts
        if not self._request.is_watched or has_one_call(self._day):
            return [parts]
        return [[part] for part in sorted(parts, key=lambda part: part in solved)]

    def _start(self, is_examples_only: bool = False) -> Iterator[Event]:
        if self._day.is_bundled:
            self._advise(Advice(bundled_notice(self._day)))
        yield RunStarted(self._day, is_examples_only)

    def _results(
        self, case: Case, parts: Sequence[int], *, is_check: bool = False, in_worker: bool = False
    ) -> Iterator[Result]:
        """Solve the case, and record it in `crashes` if it gives a new traceback."""
        if self._request.params and not is_check:
            case = case.with_params(self._request.params)
        run = self._solver.results(self._day, case, parts, is_check=is_check, in_worker=in_worker)
        for result in run:
            fault = result.answer.fault
            if fault and fault.stack and fault.message not in self._errors:
                self._errors.add(fault.message)
                self.crashes[result.part] = case
            yield result

    def _examples(self) -> list[Case]:
        """Return the examples to run, and report each skipped example once."""
        cases = read_examples(self._day) if self._request.with_examples else []
        for case in cases:
            is_omitted = case.skip and not case.is_retired and case.parts_among(self._request.parts)
            if is_omitted and self.checks.skip(case):
                self._advise(Advice(f"Example {case.number} is skipped: {case.skip}"))
        return [case for case in cases if not case.skip]

    def _check(self, parts: Sequence[int], *, in_worker: bool = False) -> Iterator[Event]:
        """Run the examples that are due for the parts, and yield a summary."""
        for case in self._examples():
            due = self.checks.parts_due(case, parts)
            for result in self._results(case, due, is_check=True, in_worker=in_worker):
                self.checks.add(case, result)
                yield Solved(result, is_check=True)
                yield Settled(result)
        yield self.checks.summary(parts)
        explain_wrong_guesses(self._context, self._day, self.checks, parts)

    def _solve_input(self, parts: Sequence[int]) -> Iterator[Event]:
        """Solve the input, report each result, and submit it unless `aoc watch` is running."""
        held_back = [part for part in parts if self._is_held_back(part)]
        yield from map(HeldBack, held_back)
        if 2 in held_back:
            self._explain_failed_example()
        to_solve = [part for part in parts if part not in held_back]
        for result in self._results(self._input, to_solve):
            self.results[result.part] = result
            is_returned = result.answer.origin in ("worker", "in place")
            if is_returned and calls_own_solvers(program_of(self._day, result.part).path):
                self._facts.by_hand[result.part] = "unknown"
            if result.answer.text is not None:
                for case in self.checks.unanswered(result.part):
                    yield Unanswered(case.number, result.part, case.expected[result.part])
                explain_unanswered_guess(self._context, self._day, self.checks, result.part)
            yield Solved(result)
            if self._fails_on_input_alone(result):
                self._advise(shrink_the_input(self._day.puzzle, result.part))
            if result.verdict == "correct" and not result.answer.is_guess:
                self._facts.has_right_answer = True
                confirm_or_retire_guesses(self._context, self._day, self.checks, result.part)
            elif result.part == 2 and result.is_written and result.answer.origin != "in place":
                self._quick_check_after_part_1()
            if result.is_written and not self._request.is_watched:
                yield from self.submit(result.part)
            else:
                yield self._settled(result)

    def _fails_on_input_alone(self, result: Result) -> bool:
        fault = result.answer.fault
        has_traceback = fault is not None and bool(fault.stack) and not self._request.params
        return has_traceback and self.checks.state(result.part) == "pass"

    def _is_held_back(self, part: int) -> bool:
        """Return whether `aoc watch` skips the input because the part fails the user's own example.

        An unwritten part fails its examples too, but is not held back.
        """
        has_failed = self.checks.state(part) == "fail" and part in self.checks.bad_parts
        return self._request.is_watched and has_failed

    def _quick_check_after_part_1(self) -> None:
        """Run part 2 after part 1 if that is quick, since the user may submit it by hand."""
        if self._facts.after_part_1 != "unknown" or self.checks.state(2) == "pass":
            return
        # `aoc watch` has shown the answer already, and a command or a save ends this check.
        seconds = None if self._request.is_watched else _QUICK_CHECK_SECONDS
        if seconds is None or self._seconds_spent < seconds:
            self._compare_after_part_1(seconds, on_timeout="unknown")

    def _explain_failed_example(self) -> None:
        """Tell the user if part 2 fails its example only because it starts without part 1."""
        if self._facts.after_part_1 == "unknown":
            for case in self.checks.failed_cases(2)[:1]:
                after = self._solver.try_after_part_1(self._day, case, _QUICK_CHECK_SECONDS)
                if after.text is not None and after.text == case.expected.get(2):
                    self._advise(_USE_SOLVE)

    def _compare_after_part_1(self, seconds: float | None, *, on_timeout: SecondRun) -> None:
        """Record whether part 2's answer changes after part 1. No answer counts as no change."""
        after = self._solver.try_after_part_1(self._day, self._input, seconds)
        if after.timed_out:
            self._facts.after_part_1 = on_timeout
        elif after.text in (None, self.results[2].answer.text):
            self._facts.after_part_1 = "same"
        else:
            self._facts.after_part_1 = "differs"
            self._advise(_USE_SOLVE)

    def _report_not_sent(self, part: int, error: Failure) -> None:
        self._tell(str(error))
        claim = self.claim(part)
        is_refusal = isinstance(error, Refused)
        has_consent = self._submission.has_consent(claim)
        if fails_the_run(claim, is_refusal=is_refusal, has_consent=has_consent):
            self._has_failed = True
        if part == 1 and not is_refusal:
            self._facts.part_1 = "did not get through"

    def _record_outcome(self, outcome: Outcome) -> Generator[Event, None, str]:
        """Update the run with the site's verdict, and return the verdict as a sentence."""
        part = outcome.part
        result = self.results[part]
        if outcome.is_right:
            self._facts.has_right_answer = True
            self.checks.has_part_2 = True
        if outcome.is_new_star or (outcome.is_right and self._request.force):
            self._accepted_parts.add(part)
        if result.expected is not None and not outcome.is_new_star:
            agreement = "agrees" if outcome.is_right else "does not agree"
            return f"Part {part} is already solved, and this run {agreement}."
        if part == 1 and outcome.is_new_star:
            self._facts.part_1 = "just earned"
        elif part == 1:
            self._facts.part_1 = None if outcome.is_right else "wrong"
        yield outcome
        if outcome.is_right:
            self.results[part] = result._replace(expected=result.answer.text)
            confirm_or_retire_guesses(self._context, self._day, self.checks, part)
            self._submission.follow_up(outcome)
        else:
            self.results[part] = result._replace(why_wrong=outcome.message)
            if self.checks.state(part) == "pass":
                self._advise(compare_solutions(self._day.puzzle, part))
        return outcome.message

    def _settled(self, result: Result, submission: str | None = None) -> Settled:
        if result.is_bad:
            self._has_failed = True
        return Settled(result, submission)


def _could_share_state(day: Day) -> bool:
    """Return whether the parts are two functions of one module, which could share globals."""
    return not day.part_paths and not has_one_call(day)


def bundled_notice(day: Day) -> str:
    """Return the warning that the day is a bundled solution and not the user's own."""
    return f"This is the bundled solution to {day.puzzle}, not one of yours."
