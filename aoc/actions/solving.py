"""Solving a case, and judging the answers by what is known."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure, WrongCall
from aoc.base.solving import Source
from aoc.runner.analysis.source import (
    calls_our_main,
    has_only_solve,
    is_solver,
    lacking_parameters,
    read_source,
)
from aoc.runner.job import Answer, GuardMode, Input, Job, PrintTarget, Program, Task
from aoc.runner.parent.dependencies import Dependencies
from aoc.runner.parent.runner import CallProgress, Runner, Show
from aoc.workspace.cases import Case
from aoc.workspace.days import Day

if TYPE_CHECKING:
    from aoc.picture import Picture
    from aoc.scripts.calls import Findings, OldDay
    from aoc.scripts.recognition import Style

InPlace = Literal["debugger", "notebook"] | None
"""What needs days to run in this very process. pytest counts as a debugger."""
Verdict = Literal["correct", "wrong", "unchecked", "error"]


class Result(NamedTuple):
    """An answer, with what is known of the right one."""

    puzzle: Puzzle
    source: Source
    answer: Answer
    example: int | None = None
    expected: str | None = None
    why_wrong: str | None = None
    """How the site's verdicts rule the answer out, where the right one is not known."""

    @property
    def verdict(self) -> Verdict:
        """How the answer compares with what is known."""
        text = self.answer.text
        if self.answer.error is not None:
            return "error"
        if text is None or self.expected is None:
            return "wrong" if self.why_wrong else "unchecked"
        # The site never sees the spaces around an answer, so they cannot make it wrong.
        given = text.strip(), (self.answer.picture or text).strip()
        return "correct" if self.expected.strip() in given else "wrong"

    @property
    def part(self) -> int:
        """1 or 2."""
        return self.answer.part

    @property
    def is_written(self) -> bool:
        """Whether the part gave an answer or an error."""
        return self.answer.text is not None or self.answer.error is not None

    @property
    def is_bad(self) -> bool:
        """Whether the part was wrong or failed."""
        return self.verdict in ("wrong", "error")


Watcher = Callable[[Case, CallProgress], None]
"""Called often while a part runs, with the case that it is solving."""
Collector = Callable[[Case, Sequence[int]], Show | None]
"""Given a case and its parts, it says what takes their prints. None leaves them to the terminal."""


class Solver:
    """Runs days with one set of options. Leaving it ends every process that it started."""

    def __init__(
        self,
        python: str | None = None,
        *,
        in_place: InPlace = None,
        timeout: float | None = None,
        task: Task = "solve",
        prints: PrintTarget = "terminal",
        prints_aside: bool = False,
        echo_scripts: bool = True,
        is_trial: bool = False,
        watcher: Watcher = lambda *_: None,
        collector: Collector = lambda *_: None,
    ) -> None:
        """If it `is_trial`, not even a call on the user's own input changes a file."""
        self._is_trial = is_trial
        self._echo_scripts = echo_scripts
        self._in_place = in_place
        self._task = task
        self.prints = prints
        """Where the days' prints go."""
        self._watcher = watcher
        self._collector = collector
        self.timeout = timeout
        """The seconds that each text may take."""
        self._runner = Runner(python, prints_aside=prints_aside)
        self._findings: Findings | None = None
        """None until a day turns out to be old code, since a plain run loads nothing for that."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End every process, and delete the temporary files."""
        self._runner.close()

    @property
    def dependencies(self) -> Dependencies:
        """The files that the answers depend on, since `start_run`."""
        return self._runner.dependencies

    @property
    def has_lent_keyboard(self) -> bool:
        """Whether the day has read the keyboard, since `start_run`."""
        return self._runner.has_lent_keyboard

    def start_run(self) -> None:
        """Begin anew, so that the next answers do not depend on what earlier calls read."""
        self._runner.start_run()
        if self._findings:
            self._findings.failed_searches.clear()

    def prepare_next_run(self, most: int | None = None) -> None:
        """Start the workers that another run will need, or the `most` of them."""
        self._runner.prepare_next_run(most)

    def results(
        self,
        day: Day,
        case: Case,
        parts: Sequence[int],
        *,
        is_check: bool = False,
        in_worker: bool = False,
    ) -> Iterator[Result]:
        """A result for each part, as soon as it is known.

        A mere check is not profiled. With `in_worker`, the day never runs in place.
        """
        for answer in self._answers(day, case, parts, is_check, in_worker):
            if answer.fault_kind == "wrong call":
                raise WrongCall(answer.error)
            expected = case.expected.get(answer.part)
            why_wrong = None
            if case.why_wrong and answer.text and not answer.unfit and expected is None:
                why_wrong = case.why_wrong(answer.part, answer.text.strip())
            result = Result(day.puzzle, case.source, answer, case.number, expected, why_wrong)
            has_raised = answer.fault and answer.fault.stack
            if result.is_bad and case.params and not has_raised and answer.fault_kind != "load":
                result = result._replace(answer=_with_unused_parameters(answer, day, case))
            yield result

    def try_after_part_1(self, day: Day, case: Case, seconds: float | None) -> Answer:
        """Return part 2's answer from a process that has run part 1. The user sees nothing."""
        case = case._replace(expected={})
        job = self._trial_job(day, case, 2)._replace(task="solve after part 1")

        def run(job: Job) -> Iterator[Answer]:
            return self._runner.answers(job, seconds, partial(self._watcher, case))

        style = style_of(day, 2)
        [answer] = self._old_day(day, style, job, case, seconds).answers(run) if style else run(job)
        return answer

    def try_by_hand(self, day: Day, case: Case, answer: Answer, seconds: float) -> Answer:
        """Return what the file prints for that answer's part, when it is run as a script."""
        from aoc.scripts.recognition import Style

        case = case._replace(expected={answer.part: answer.text or ""})
        job = self._trial_job(day, case, answer.part)
        return self._old_day(day, Style("script"), job, case, seconds).by_hand()

    def debug(self, day: Day, case: Case, part: int) -> Answer:
        """Call the part once, for pdb. The answer has a fault only if pdb could not open."""
        job = self._job_for(day, case, [part])._replace(task="debug")
        if style := style_of(day, part):
            job = job._replace(entry=self._old_day(day, style, job, case, None).last_entry())
        show = self._collector(case, [part])
        if job.is_program and not show:
            show = partial(print, end="", file=sys.stderr)
        [answer] = self._runner.answers(job, None, partial(self._watcher, case), show)
        return answer

    def pictures(self, day: Day, case: Case, part: int) -> Iterator["Picture"]:
        """What the day's `show` draws."""
        if (style := style_of(day, part)) and style.is_program:
            raise WrongCall(f"{day.path} has no pictures, since it is a script.")
        return self._runner.pictures(self._job_for(day, case, [part]))

    def _answers(
        self, day: Day, case: Case, parts: Sequence[int], is_check: bool, in_worker: bool
    ) -> Iterator[Answer]:
        run = partial(self._run, case, in_worker)
        for _, own_parts in groupby(parts, partial(program_of, day)):
            job = self._job_for(day, case, list(own_parts))
            if is_check and job.task == "profile":
                job = job._replace(task="solve")
            if style := style_of(day, job.parts[0]):
                yield from self._old_day(day, style, job, case, self.timeout).answers(run)
            else:
                yield from run(job)

    def _run(self, case: Case, in_worker: bool, job: Job) -> Iterator[Answer]:
        if self._in_place and not in_worker:
            from aoc.runner.in_place import answers_in_place

            return answers_in_place(self._runner, job, raises=self._in_place == "debugger")
        show = self._collector(case, job.parts)
        return self._runner.answers(job, self.timeout, partial(self._watcher, case), show)

    def _old_day(
        self, day: Day, style: "Style", job: Job, case: Case, timeout: float | None
    ) -> "OldDay":
        from aoc.scripts.attempts import Caller
        from aoc.scripts.calls import Findings, OldDay

        self._findings = self._findings or Findings(is_trial=self._is_trial)
        tick = partial(self._watcher, case)
        new_show = partial(self._collector, case)
        caller = Caller(self._runner, timeout, tick, new_show, self._echo_scripts)
        return OldDay(day, style, job, case, caller, self._findings)

    def _trial_job(self, day: Day, case: Case, part: int) -> Job:
        job = self._job_for(day, case, [part])
        return job._replace(task="solve", prints="nowhere", guard="full")

    def _job_for(self, day: Day, case: Case, parts: Sequence[int]) -> Job:
        if day.fault:
            raise Failure(day.fault)
        guard: GuardMode = "off"
        if self._is_trial or case.source == "example":
            guard = "full"
        elif case.source == "file" or case.is_guest:
            guard = "timed"
        text = Input(case.data, case.source, case.name, case.params)
        program = program_of(day, parts[0])
        return Job(day.puzzle, program, parts, text, self._task, self.prints, guard)


def _with_unused_parameters(answer: Answer, day: Day, case: Case) -> Answer:
    """Return the answer, with a note for each parameter of the example that the day lacks."""
    unused = lacking_parameters(program_of(day, answer.part).path, case.params)
    notes = [f"{case.name}: neither part has a parameter {name!r}." for name in unused]
    return answer._replace(note="\n".join(filter(None, [answer.note, *notes])) or None)


def style_of(day: Day, part: int) -> "Style | None":
    """Return what kind of old code the part's file is, or None if it was written for us."""
    path = program_of(day, part).path
    if not day.command:
        tree = read_source(path)[1]
        is_in_our_layout = not (day.is_under_pattern or day.home.adapter)
        if (is_in_our_layout and any(map(is_solver, tree.body))) or calls_our_main(tree):
            return None
    from aoc.scripts.recognition import recognise

    return recognise(day, path)


def has_one_call(day: Day) -> bool:
    """Whether one call gives both parts, as with `solve` or a script."""
    style = style_of(day, 1)
    return not day.part_paths and (style.gives_both if style else has_only_solve(day.path))


def program_of(day: Day, part: int) -> Program:
    """What runs that part of the day."""
    files = dict(day.part_paths)
    path = files.get(part, day.path)
    # A part with no file of its own runs the day's, which may be the other part's.
    owners = [number for number in (part, *files) if files.get(number) == path]
    return Program(path, day.home.root, owners[0] if owners else None, day.command)
