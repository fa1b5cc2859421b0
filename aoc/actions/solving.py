"""Solving a case, and judging the answers by what is known."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure, WrongCall
from aoc.base.files import short
from aoc.base.solving import Source
from aoc.runner.analysis.source import has_only_solve
from aoc.runner.job import Answer, Fault, Input, Job, PrintTarget, Program, Task
from aoc.runner.parent.dependencies import Dependencies
from aoc.runner.parent.runner import CallProgress, Runner, Show
from aoc.scripts.calls import CallFinder
from aoc.scripts.recognition import is_script, may_have_own_aoc
from aoc.scripts.shapes import shapes_of
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.examples_file import read_examples
from aoc.workspace.inputs import read_input
from aoc.workspace.patterns import expand_pattern

if TYPE_CHECKING:
    from aoc.picture import Picture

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
        watcher: Watcher = lambda *_: None,
        collector: Collector = lambda *_: None,
    ) -> None:
        self._in_place = in_place
        self._task = task
        self.prints = prints
        """Where the days' prints go."""
        self._watcher = watcher
        self._collector = collector
        self.timeout = timeout
        """The seconds that each text may take."""
        self._runner = Runner(
            python, prints_aside=prints_aside, echo_scripts=echo_scripts, keep=_keep
        )
        self._calls = CallFinder(self._run_unseen)
        self._case: Case
        """The one that is being solved."""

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
        self._calls.start_run()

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
            if expected is not None and case.source == "input":
                answer = _demanded(answer, program_of(day, answer.part))
            why_wrong = None
            if case.why_wrong and answer.text and not answer.unfit and expected is None:
                why_wrong = case.why_wrong(answer.part, answer.text.strip())
            yield Result(day.puzzle, case.source, answer, case.number, expected, why_wrong)

    def try_part_2(
        self, day: Day, case: Case, seconds: float | None, *, follows_part_1: bool
    ) -> Answer:
        """Part 2's answer, from a call that the user does not see."""
        job = self._calls.shaped(self._job_for(day, case, [2]))
        job = job._replace(
            task="solve after part 1" if follows_part_1 else "solve", prints="nowhere"
        )
        [answer] = self._runner.answers(job, seconds, partial(self._watcher, case))
        return answer

    def pictures(self, day: Day, case: Case, part: int) -> Iterator["Picture"]:
        """What the day's `show` draws."""
        return self._runner.pictures(self._job_for(day, case, [part]))

    def _answers(
        self, day: Day, case: Case, parts: Sequence[int], is_check: bool, in_worker: bool
    ) -> Iterator[Answer]:
        for program, own_parts in groupby(parts, partial(program_of, day)):
            job = self._job_for(day, case, list(own_parts))
            if is_check and job.task == "profile":
                job = job._replace(task="solve")
            run = partial(self._run, case, in_worker)
            is_old_script = day.is_under_pattern and not day.is_isolated and is_script(program)
            if is_old_script or shapes_of(program):
                self._case = case
                yield from self._calls.answers(job, run, partial(_texts_with_answers, day))
            else:
                yield from run(job)

    def _run(self, case: Case, in_worker: bool, job: Job) -> Iterator[Answer]:
        program = job.program
        if self._in_place and not (in_worker or program.shape or is_script(program)):
            from aoc.runner.in_place import answers_in_place

            return answers_in_place(self._runner, job, raises=self._in_place == "debugger")
        show = self._collector(case, job.parts)
        return self._runner.answers(job, self.timeout, partial(self._watcher, case), show)

    def _run_unseen(self, job: Job, seconds: float) -> Iterator[Answer]:
        job = job._replace(prints="nowhere")
        return self._runner.answers(
            job, self.timeout or seconds, partial(self._watcher, self._case)
        )

    def _job_for(self, day: Day, case: Case, parts: Sequence[int]) -> Job:
        if day.fault:
            raise Failure(day.fault)
        text = _input_of(case)
        return Job(day.puzzle, program_of(day, parts[0]), parts, text, self._task, self.prints)


def _input_of(case: Case) -> Input:
    return Input(case.data, case.source, case.name, case.params, case.expected, case.is_guessed)


def _texts_with_answers(day: Day) -> list[Input]:
    """The examples come first, since they are quick."""
    cases: list[Case | None] = []
    with suppress(Failure, OSError):
        cases += [case for case in read_examples(day) if not (case.skip or case.params)]
    with suppress(Failure, OSError):
        cases.append(read_input(day.home, day.puzzle))
    return [_input_of(case) for case in cases if case and case.expected]


def _demanded(answer: Answer, program: Program) -> Answer:
    """An old day is finished, so a part that is solved cannot be "not written yet"."""
    if answer.text is not None or answer.fault or program.is_isolated:
        return answer
    if not (is_script(program) or may_have_own_aoc(program) or shapes_of(program)):
        return answer
    message = f"{short(program.path)} gave no answer to part {answer.part}, which you have solved."
    return answer._replace(fault=Fault(message))


def _keep(job: Job, files: dict[Path, Path]) -> str | None:
    """What was written for an example, or by a stranger's code, is not worth keeping."""
    if job.input.source != "input" or job.program.is_isolated or job.task == "benchmark":
        return None
    from aoc.workspace.written import keep_written  # Only a script needs it.

    return keep_written(job.program.root, job.puzzle, files)


def has_one_call(day: Day) -> bool:
    """Whether one call gives both parts, as with `solve` or a script."""
    return not day.part_paths and (has_only_solve(day.path) or is_script(program_of(day, 1)))


def learns_from_examples(day: Day, part: int) -> bool:
    """Whether an example may show us another call of the part, or another place for its answer."""
    program = program_of(day, part)
    return is_script(program) or bool(shapes_of(program))


def program_of(day: Day, part: int) -> Program:
    """What runs that part of the day."""
    home = day.home
    files = dict(day.part_paths)
    path = files.get(part, day.path)
    # A part with no file of its own runs the day's, which may be the other part's.
    owners = [number for number in (part, *files) if files.get(number) == path]
    return Program(
        path,
        home.root,
        day.is_under_pattern,
        expand_pattern(home.script_input, day.puzzle),
        day.input_path,
        home.adapter,
        owners[0] if owners else None,
        day.is_isolated,
        day.command,
    )
