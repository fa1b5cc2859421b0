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
"""The reason to run days in this process instead of a worker. pytest counts as a debugger."""
Verdict = Literal["correct", "wrong", "unchecked", "error"]


class Result(NamedTuple):
    """A part's answer, with the expected answer if that is known."""

    puzzle: Puzzle
    source: Source
    answer: Answer
    example: int | None = None
    expected: str | None = None
    why_wrong: str | None = None
    """How the site's verdicts rule the answer out, where the right one is not known."""

    @property
    def verdict(self) -> Verdict:
        """Return how the answer compares with the expected answer and the earlier guesses."""
        text = self.answer.text
        if self.answer.error is not None:
            return "error"
        if text is None or self.expected is None:
            return "wrong" if self.why_wrong else "unchecked"
        # The site never sees the spaces around an answer, so they cannot make it wrong.
        text_and_picture = text.strip(), (self.answer.picture or text).strip()
        return "correct" if self.expected.strip() in text_and_picture else "wrong"

    @property
    def part(self) -> int:
        """Return the part that the answer is for."""
        return self.answer.part

    @property
    def is_written(self) -> bool:
        """Return whether the part gave an answer or an error, as an unwritten part does not."""
        return self.answer.text is not None or self.answer.error is not None

    @property
    def is_bad(self) -> bool:
        """Return whether the part gave a wrong answer or an error."""
        return self.verdict in ("wrong", "error")


Watcher = Callable[[Case, CallProgress], None]
"""Called often while a part runs, with the case that it is solving."""
Collector = Callable[[Case, Sequence[int]], Show | None]
"""Returns the callback for the output of a case's parts, or None to leave it on the terminal."""


class Solver:
    """A context manager that runs days with fixed options, and ends their processes on exit."""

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
        """Set the options. With `is_trial`, no call changes a file, even on the user's input."""
        self._is_trial = is_trial
        self._echo_scripts = echo_scripts
        self._in_place = in_place
        self._task = task
        self.prints = prints
        self._watcher = watcher
        self._collector = collector
        self.timeout = timeout
        """The time limit for each case, in seconds."""
        self._runner = Runner(python, prints_aside=prints_aside)
        self._findings: Findings | None = None
        """None until a day turns out to be a script, so a plain run never imports aoc.scripts."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End every process, and delete the temporary files."""
        self._runner.close()

    @property
    def dependencies(self) -> Dependencies:
        """Return the files that the answers since `start_run` depend on."""
        return self._runner.dependencies

    @property
    def has_lent_keyboard(self) -> bool:
        """Return whether the day has read the keyboard since `start_run`."""
        return self._runner.has_lent_keyboard

    def start_run(self) -> None:
        """Start a new run, whose answers do not depend on the files that earlier calls read."""
        self._runner.start_run()
        if self._findings:
            self._findings.failed_searches.clear()

    def prepare_next_run(self, most: int | None = None) -> None:
        """Start the workers that the next run will need, up to a limit of `most`."""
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
        """Solve the case, and yield each part's result as soon as it is known.

        With `is_check`, the day is not profiled. With `in_worker`, it never runs in this process.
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
        """Return part 2's answer from a process that has run part 1, with its output hidden."""
        case = case._replace(expected={})
        job = self._trial_job(day, case, 2)._replace(task="solve after part 1")

        def run(job: Job) -> Iterator[Answer]:
            return self._runner.answers(job, seconds, partial(self._watcher, case))

        style = style_of(day, 2)
        script = self._as_script(day, style, job, case, seconds) if style else None
        [answer] = script.answers(run) if script else run(job)
        return answer

    def try_by_hand(self, day: Day, case: Case, answer: Answer, seconds: float) -> Answer:
        """Return what the file prints for that answer's part, when it is run as a script."""
        from aoc.scripts.recognition import Style

        case = case._replace(expected={answer.part: answer.text or ""})
        job = self._trial_job(day, case, answer.part)
        return self._as_script(day, Style("script"), job, case, seconds).by_hand()

    def debug(self, day: Day, case: Case, part: int) -> Answer:
        """Call the part once, for pdb. The answer has a fault only if pdb could not open."""
        job = self._job_for(day, case, [part])._replace(task="debug")
        if style := style_of(day, part):
            script = self._as_script(day, style, job, case, timeout=None)
            job = job._replace(entry=script.last_entry())
        show = self._collector(case, [part])
        if job.is_program and not show:
            show = partial(print, end="", file=sys.stderr)
        [answer] = self._runner.answers(job, None, partial(self._watcher, case), show)
        return answer

    def pictures(self, day: Day, case: Case, part: int) -> Iterator["Picture"]:
        """Yield the pictures that the day's `show` function draws."""
        if (style := style_of(day, part)) and style.is_program:
            raise WrongCall(f"{day.path} has no pictures, since it is a script.")
        return self._runner.pictures(self._job_for(day, case, [part]))

    def _answers(
        self, day: Day, case: Case, parts: Sequence[int], is_check: bool, in_worker: bool
    ) -> Iterator[Answer]:
        run = partial(self._run, case, in_worker)
        for _, program_parts in groupby(parts, key=partial(program_of, day)):
            job = self._job_for(day, case, list(program_parts))
            if is_check and job.task == "profile":
                job = job._replace(task="solve")
            if style := style_of(day, job.parts[0]):
                yield from self._as_script(day, style, job, case, self.timeout).answers(run)
            else:
                yield from run(job)

    def _run(self, case: Case, in_worker: bool, job: Job) -> Iterator[Answer]:
        if self._in_place and not in_worker:
            from aoc.runner.in_place import answers_in_place

            return answers_in_place(self._runner, job, raises=self._in_place == "debugger")
        show = self._collector(case, job.parts)
        return self._runner.answers(job, self.timeout, partial(self._watcher, case), show)

    def _as_script(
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
        """Return a job that solves the part with its output hidden and its writes guarded."""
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
    """Return the style of script in the part's file, or None if the file was written for aoc."""
    path = program_of(day, part).path
    if not day.command:
        tree = read_source(path)[1]
        is_in_our_layout = not (day.is_under_pattern or day.home.adapter)
        if (is_in_our_layout and any(map(is_solver, tree.body))) or calls_our_main(tree):
            return None
    from aoc.scripts.recognition import recognise

    return recognise(day, path)


def has_one_call(day: Day) -> bool:
    """Return whether one call gives both parts, as with `solve` or a script."""
    style = style_of(day, 1)
    return not day.part_paths and (style.gives_both if style else has_only_solve(day.path))


def program_of(day: Day, part: int) -> Program:
    """Return the file or command that runs the given part of the day."""
    files = dict(day.part_paths)
    path = files.get(part, day.path)
    # A part with no file of its own runs the day's, which may be the other part's.
    parts_of_file = [number for number in (part, *files) if files.get(number) == path]
    return Program(path, day.home.root, parts_of_file[0] if parts_of_file else None, day.command)
