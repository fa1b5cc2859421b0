"""Finding how to call a day that was written for another runner, by trying for a known answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from aoc.base.files import short
from aoc.runner.analysis.source import (
    SOLVERS,
    has_only_solve,
    is_solver,
    read_source,
    takes_an_argument,
)
from aoc.runner.job import Answer, CallShape, Fault, Input, Job, Program
from aoc.scripts.recognition import is_script
from aoc.scripts.shapes import seems_to_want_no_text, shapes_of
from aoc.workspace.helpers import files_beside

Run = Callable[[Job], Iterable[Answer]]
UnseenRun = Callable[[Job, float], Iterable[Answer]]
"""Runs a job for at most that many seconds, and shows nothing of it."""
KnownTexts = Callable[[], list[Input]]
"""Gives the day's texts that have a known answer."""

_EXAMPLE_SECONDS = 5.0
_INPUT_SECONDS = 60.0
_QUICK_SECONDS = 1.0
"""A trial that took less is made again, so that its prints show."""
_MOST_TIMEOUTS = 2
_MOST_FILES = 4
_ADVICE = "You can also say how to call it, with the setting adapter."


class _Trial(NamedTuple):
    program: Program
    text: str
    part: int


class CallFinder:
    """Remembers, for each file and part, the shape that has given a known answer."""

    def __init__(self, run_unseen: UnseenRun) -> None:
        self._run_unseen = run_unseen
        self._shapes: dict[tuple[Path, int], CallShape] = {}
        self._as_ours: set[tuple[Path, int]] = set()
        """The parts that our own call has got right. A later fault in one of those is the day's."""
        self._trials: dict[_Trial, Answer] = {}

    def start_run(self) -> None:
        """The files may have changed, so the trials no longer hold. The shapes are tried first."""
        self._trials.clear()

    def shaped(self, job: Job) -> Job:
        """The job in the shape that is known for its first part, or else for the other."""
        path = job.program.path
        part = job.parts[0]
        shape = self._shapes.get((path, part)) or self._shapes.get((path, 3 - part))
        if shape is None or (path, part) in self._as_ours or shape not in shapes_of(job.program):
            return job
        return _in_shape(job, shape)

    def answers(self, job: Job, run: Run, known_texts: KnownTexts) -> Iterator[Answer]:
        """An answer for each part."""
        pending = list(job.parts)
        while pending:
            self._search_ahead(job._replace(parts=pending[:1]), known_texts)
            call = self.shaped(job._replace(parts=pending))
            program = call.program
            call = call._replace(parts=pending[:] if _gives_both(program) else pending[:1])
            for answer in self._first_answers(call, run):
                del pending[0]
                yield self._best(answer, call._replace(parts=[answer.part]), run, known_texts)
                if pending and self.shaped(job._replace(parts=pending)).program != program:
                    break  # The other answer of that call came in the wrong way too.

    def _search_ahead(self, job: Job, known_texts: KnownTexts) -> None:
        """Our own call is made among the user's files, so one that is likely wrong is not."""
        place = job.program.path, job.parts[0]
        is_settled = place in self._as_ours or self.shaped(job).program.shape
        if is_settled or is_script(job.program) or not seems_to_want_no_text(job.program):
            return
        shape = self._search(job, _evidence(job, known_texts))
        if shape and _is_our_call(shape, job.program):
            self._as_ours.add(place)

    def _first_answers(self, job: Job, run: Run) -> list[Answer]:
        tried = self._trials.get(_Trial(job.program, job.input.text, job.parts[0]))
        if tried and len(job.parts) == 1 and job.task == "solve" and tried.seconds > _QUICK_SECONDS:
            return [tried]
        if job.program.shape or _can_run_as_ours(job.program):
            return list(run(job))
        return [Answer(part) for part in job.parts]

    def _best(self, answer: Answer, job: Job, run: Run, known_texts: KnownTexts) -> Answer:
        """That answer or, if it is in doubt, one from a shape that gives a known answer."""
        place = job.program.path, answer.part
        is_known = answer.part in job.input.expected
        if is_known and _is_right(answer, job.input) and not job.program.shape:
            self._as_ours.add(place)
        if place in self._as_ours or not _is_in_doubt(answer, job):
            return _with_shape_named(answer, job)
        plain = _in_shape(job, None)
        shape = None
        if shapes_of(plain.program):
            shape = self._search(plain, _evidence(job, known_texts))
        if shape is None:
            return self._from_another_file(answer, plain) or self._unconfirmed(answer, job)
        if _is_our_call(shape, plain.program):
            return answer
        shaped = _in_shape(job, shape)
        [better] = [self._tried(shaped)] if is_known else run(shaped)
        return _with_shape_named(better, shaped)

    def _search(self, job: Job, texts: Sequence[Input]) -> CallShape | None:
        """The first shape that gives a known answer: for the job's part, if any text has one."""
        parts = job.parts if job.program.part else [job.parts[0], 3 - job.parts[0]]
        known = ((text, part) for part in parts for text in texts if part in text.expected)
        if not (evidence := next(known, None)):
            return None
        text, part = evidence
        # One runner calls all of a user's days, so a form that has worked comes first.
        worked = {(shape.parser, shape.form) for shape in self._shapes.values()}
        shapes = [shape for shape in shapes_of(job.program) if shape.may_give(part)]
        shapes.sort(key=lambda shape: (shape.parser, shape.form) not in worked)
        timeouts = 0
        for shape in shapes:
            answer = self._tried(_in_shape(job._replace(parts=[part], input=text), shape))
            if _is_right(answer, text):
                if not _is_our_call(shape, job.program):
                    self._shapes[job.program.path, part] = shape
                return shape
            if answer.is_late:
                timeouts += 1
            if timeouts == _MOST_TIMEOUTS or answer.fault_kind == "load":
                break
        return None

    def _from_another_file(self, answer: Answer, job: Job) -> Answer | None:
        """The accepted answer from a script beside the day's, for a part that the day lacks."""
        is_accepted = job.input.source == "input" and answer.part in job.input.expected
        if not (is_accepted and answer.origin in ("script", "script guess")) or answer.fault:
            return None
        for path in files_beside(job.program.path, job.puzzle.day)[:_MOST_FILES]:
            program = job.program._replace(path=path, part=answer.part)
            if is_script(program):
                other = self._tried(job._replace(program=program))
                if _is_right(other, job.input):
                    line = f"Part {answer.part} is from {short(path)}, which gives its answer."
                    return _with_note(other, line)
                if other.is_late:
                    break
        return None

    def _tried(self, job: Job) -> Answer:
        trial = _Trial(job.program, job.input.text, job.parts[0])
        if trial not in self._trials:
            seconds = _EXAMPLE_SECONDS if job.input.source == "example" else _INPUT_SECONDS
            [self._trials[trial]] = self._run_unseen(job, seconds)
        return self._trials[trial]

    def _unconfirmed(self, answer: Answer, job: Job) -> Answer:
        """No shape gives a known answer, so the user must learn what that means."""
        program = job.program
        if program.shape or is_script(program):
            return _with_shape_named(answer, job)
        if not _can_run_as_ours(program):
            if any(shape.may_give(answer.part) for shape in shapes_of(program)):
                return Answer(answer.part, fault=Fault(self._account_of_trials(program.path)))
        elif answer.part not in job.input.expected and seems_to_want_no_text(program):
            note = (
                f"{short(program.path)} seems to want lines or a file, and we gave it the text. "
                f"With an example or an accepted answer, we would find its call. {_ADVICE}"
            )
            if answer.text is not None:
                return answer._replace(origin="call guess", note=note)
            return answer._replace(note=note) if answer.fault else answer
        return answer

    def _account_of_trials(self, path: Path) -> str:
        heading = f"{short(path)} was written for another runner"
        trials = [trial for trial in self._trials if trial.program.path == path]
        if not trials:
            need = "To find its call, we need an example or an accepted answer."
            return f"{heading}. {need} {_ADVICE}"
        last = trials[-1]
        latest = [trial for trial in trials if (trial.text, trial.part) == (last.text, last.part)]
        trial = next((trial for trial in latest if self._trials[trial].text), latest[0])
        answer = self._trials[trial]
        assert trial.program.shape
        outcome = answer.text or (f"an error:\n{answer.error}" if answer.error else "nothing")
        return (
            f"{heading}, and no usual call of it gives the known answer. {_ADVICE}\n"
            f"{trial.program.shape.written_for(trial.part)} gave {outcome}"
        )


def _evidence(job: Job, known_texts: KnownTexts) -> list[Input]:
    is_known = job.parts[0] in job.input.expected and not job.input.params
    return [job.input] if is_known else known_texts()


def _in_shape(job: Job, shape: CallShape | None) -> Job:
    return job._replace(program=job.program._replace(shape=shape))


def _can_run_as_ours(program: Program) -> bool:
    solvers = filter(is_solver, read_source(program.path)[1].body)
    return is_script(program) or any(map(takes_an_argument, solvers))


def _is_our_call(shape: CallShape, program: Program) -> bool:
    has_our_names = set(shape.functions) <= {*SOLVERS, None}
    is_plain = shape.form == "text" and not (shape.owner or shape.parser or shape.follows_part_1)
    return has_our_names and is_plain and not is_script(program)


def _gives_both(program: Program) -> bool:
    if program.shape:
        return program.shape.gives_both
    return is_script(program) or has_only_solve(program.path)


def _is_right(answer: Answer, text: Input) -> bool:
    return not answer.fault and (answer.text or "").strip() == text.expected[answer.part].strip()


def _is_in_doubt(answer: Answer, job: Job) -> bool:
    """Whether some other call may do better."""
    if answer.is_late or answer.fault_kind in ("wrong call", "load") or job.input.params:
        return False
    is_known = answer.part in job.input.expected
    if is_known and _is_right(answer, job.input):
        return False
    if job.program.shape:
        return is_known
    if is_script(job.program):  # One that gives a sure value for the text is merely wrong.
        return bool(answer.fault) or (is_known and (answer.text is None or answer.is_guess))
    return is_known or answer.text is None or seems_to_want_no_text(job.program)


def _with_shape_named(answer: Answer, job: Job) -> Answer:
    if not (shape := job.program.shape) or not shape.functions[answer.part - 1]:
        return answer
    line = f"We call {shape.written_for(answer.part)}, since that form has given a known answer."
    return _with_note(answer, line)


def _with_note(answer: Answer, line: str) -> Answer:
    return answer._replace(note="\n".join(filter(None, [line, answer.note])))
