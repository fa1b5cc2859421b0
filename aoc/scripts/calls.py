"""Gets an old day's answers, and finds how to call the day by trying for a known answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from aoc.base.errors import Failure
from aoc.base.files import short
from aoc.runner.job import Answer, Entry, Fault, Input, Job
from aoc.scripts.answers import Found
from aoc.scripts.attempts import WORKER_MODULE, Attempt, Caller, best_attempt, is_right
from aoc.scripts.launch import CallShape, Launch, Setup
from aoc.scripts.memory import Memory
from aoc.scripts.recognition import Style
from aoc.scripts.shapes import is_our_call
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.examples_file import read_examples
from aoc.workspace.helpers import files_beside
from aoc.workspace.inputs import read_input
from aoc.workspace.patterns import expand_pattern

_EXAMPLE_SECONDS = 5.0
_INPUT_SECONDS = 60.0
_QUICK_SECONDS = 1.0
"""A trial that took less is made again, so that its prints show."""
_MOST_TIMEOUTS = 2
_ADVICE = "You can also say how to call it, with the setting adapter."


class _Outcome(NamedTuple):
    answers: dict[int, Answer]
    attempt: Attempt | None = None


class Findings:
    """What one command has learned of its old days."""

    def __init__(self, *, is_trial: bool) -> None:
        self.is_trial = is_trial
        """Whether the command only compares solutions, and so saves nothing."""
        self._memories: dict[Path, Memory] = {}
        self.earlier: dict[tuple[Path, CallShape | None], dict[int, Found]] = {}
        """Where each script has printed its known answers."""
        self.launches: dict[tuple[Path, int], Launch] = {}
        """By file and part, how the program that gave the latest answer was run."""
        self.failed_searches: dict[tuple[Path, str], str] = {}
        """By file and text, what the likeliest call gave. Clear it when a file changes."""

    def memory(self, day: Day) -> Memory:
        """Return the calls and setups that are remembered for the day's workspace."""
        root = day.home.root
        if root not in self._memories:
            is_saved = day.home.is_declared and not self.is_trial
            self._memories[root] = Memory(root, is_saved=is_saved)
        return self._memories[root]


class OldDay:
    """Calls one file that was not written for aoc, on one text."""

    def __init__(
        self, day: Day, style: Style, job: Job, case: Case, caller: Caller, findings: Findings
    ) -> None:
        self._day = day
        self._style = style
        self._job = job
        self._path = job.program.path
        self._case = case
        self._caller = caller
        self._findings = findings
        self._memory = findings.memory(day)
        self._launch = Launch(
            expand_pattern(day.home.script_input, day.puzzle),
            day.input_path,
            adapter=day.home.adapter if style.kind == "adapter" else None,
            command=day.command,
        )
        self._outcomes: dict[tuple[CallShape | None, int], _Outcome] = {}

    def answers(self, call_functions: Callable[[Job], Iterable[Answer]]) -> Iterator[Answer]:
        """Yield an answer for each part. `call_functions` runs the job of an ordinary day."""
        self._call_functions = call_functions
        for part in self._job.parts:
            shape = self._shape_for(part)
            answers, attempt = self._outcome(shape, part)
            self._findings.launches.pop((self._path, part), None)
            if attempt:
                attempt.output.show()
                self._findings.launches[self._path, part] = attempt.launch
            if is_right(answers[part], self._case) and not answers[part].is_guess:
                self._memory.keep_call(self._path, part, shape)
            yield self._with_explanation(answers[part], shape)

    def last_entry(self) -> Entry:
        """Return an entry that repeats the latest call of the job's first part, with no search."""
        if launch := self._findings.launches.get((self._path, self._job.parts[0])):
            return Entry(WORKER_MODULE, launch, is_program=True)
        launch = self._launch._replace(setup=self._memory.setup(self._path))
        return Entry(WORKER_MODULE, launch, is_program=self._style.is_program)

    def by_hand(self) -> Answer:
        """Run the file as Python would, whatever its kind, and return the job's first answer."""
        job = self._job

        def attempt(setup: Setup) -> Attempt:
            launch = self._launch._replace(setup=setup)
            return Attempt(self._caller, job, self._case, launch, earlier={})

        best = best_attempt(attempt(Setup()), attempt, unconfirmed=[])
        if not (best.found or best.ending.fault):  # It only tests itself, so nothing disagrees.
            return Answer(job.parts[0], self._case.expected[job.parts[0]])
        return best.answer(job.parts[0])

    def _shape_for(self, part: int) -> CallShape | None:
        """Return the call shape to use for the part, or None for the file's usual call."""
        shapes: Sequence[CallShape] = self._style.shapes
        remembered = {
            number: shape
            for number, shape in self._memory.calls(self._path).items()
            if shape in shapes or (shape is None and self._style.has_usual_call)
        }
        shape = remembered.get(part, remembered.get(3 - part))  # Or else the other part's.
        if self._style.kind == "script":
            # A script runs as it does by hand. Its functions are called only if that fails.
            answer = self._outcome(None, part).answers[part]
            if not self._is_in_doubt(answer) or (answer.fault and None in remembered.values()):
                return None
            return shape if part in remembered or shape else self._search(part, shapes)
        if part in remembered:
            return shape
        if not remembered and (self._style.wants_no_text or not self._style.has_usual_call):
            return self._search(part, shapes)
        if not self._is_in_doubt(self._outcome(shape, part).answers[part]):
            return shape
        if remembered and (shape is None or shape.may_give(part)):
            # Both parts take their input in one format, but part 2 may count on part 1.
            shapes = [one for one in shapes if one.follows_part_1 and _is_same_call(one, shape)]
        elif part in self._case.expected:
            shapes = [one for one in shapes if not is_our_call(one)]
        return self._search(part, shapes) or shape

    def _is_in_doubt(self, answer: Answer) -> bool:
        """Return whether another call shape might give a better answer than this one."""
        if answer.timed_out or answer.fault_kind in ("wrong call", "load") or self._case.params:
            return False
        is_known = answer.part in self._case.expected
        if is_right(answer, self._case):
            return False
        if self._style.kind == "script":  # One that gives a sure value is merely wrong.
            return bool(answer.fault) or (is_known and (answer.text is None or answer.is_guess))
        return is_known or answer.text is None

    def _search(self, part: int, shapes: Sequence[CallShape]) -> CallShape | None:
        """Return the first shape that gives a known answer, to this part if any case has one."""
        if not (shapes and (evidence := self._evidence(part))):
            return None
        case, part = evidence
        if (self._path, case.data) in self._findings.failed_searches:
            return None
        tried: list[tuple[CallShape, Answer]] = []
        for shape in sorted((one for one in shapes if one.may_give(part)), key=self._memory.rank):
            call = None if is_our_call(shape) and self._style.kind == "functions" else shape
            answers = self._trial(call, case, part)
            if right_parts := [number for number in answers if is_right(answers[number], case)]:
                self._memory.keep_call(self._path, right_parts[0], call)
                return call
            answer = answers[part]
            tried.append((shape, answer))
            timeouts = sum(answer.timed_out for _, answer in tried)
            if timeouts == _MOST_TIMEOUTS or answer.fault_kind == "load":
                break
        if tried:
            shape, answer = next((pair for pair in tried if pair[1].text), tried[0])
            gave = answer.text or (f"an error:\n{answer.error}" if answer.error else "nothing")
            summary = f"{shape.written_for(part)} gave {gave}"
            self._findings.failed_searches[self._path, case.data] = summary
        return None

    def _evidence(self, part: int) -> tuple[Case, int] | None:
        """Return a case with a known answer, and that answer's part. Quick examples come first."""
        if part in self._case.expected and not self._case.params:
            return self._case, part
        cases: list[Case | None] = []
        with suppress(Failure, OSError):
            cases += [case for case in read_examples(self._day) if not (case.skip or case.params)]
        with suppress(Failure, OSError):
            cases.append(read_input(self._day.home, self._day.puzzle))
        parts = [part] if self._job.program.part else [part, 3 - part]
        known = ((case, p) for p in parts for case in cases if case and p in case.expected)
        return next(known, None)

    def _trial(self, shape: CallShape | None, case: Case, part: int) -> dict[int, Answer]:
        """Make a hidden call that changes no file, and return its answers by part."""
        text = Input(case.data, case.source, case.name)
        # The lone answer of a function for the whole day may be either part's.
        parts = self._job.puzzle.parts[part - 1 :] if shape and shape.gives_both else [part]
        job = self._job._replace(parts=parts, input=text, prints="nowhere", guard="full")
        seconds = _EXAMPLE_SECONDS if case.source == "example" else _INPUT_SECONDS
        caller = self._caller._replace(timeout=self._caller.timeout or seconds)
        outcome = self._call(shape, job, case, caller)
        answer = outcome.answers[part]
        is_reusable = case is self._case and not caller.runner.last_call.job.copy
        if is_reusable and is_right(answer, case) and answer.seconds > _QUICK_SECONDS:
            self._outcomes[shape, part] = outcome
        return outcome.answers

    def _outcome(self, shape: CallShape | None, part: int) -> _Outcome:
        if (shape, part) not in self._outcomes:
            gives_both = shape.gives_both if shape else self._style.gives_both
            parts = self._job.parts[self._job.parts.index(part) :] if gives_both else [part]
            outcome = self._call(shape, self._job._replace(parts=parts), self._case, self._caller)
            self._outcomes |= {(shape, number): outcome for number in parts}
        return self._outcomes[shape, part]

    def _call(self, shape: CallShape | None, job: Job, case: Case, caller: Caller) -> _Outcome:
        """Run the job in the given call shape or, with None, by the file's usual call."""
        if shape or self._style.is_program:
            attempt = self._run_program(shape, job, case, caller)
            return _Outcome({part: attempt.answer(part) for part in job.parts}, attempt)
        if not self._style.has_usual_call:
            return _Outcome({part: Answer(part) for part in job.parts})
        job = job._replace(entry=Entry(WORKER_MODULE, self._launch, is_program=False))
        if caller is self._caller:
            answers = self._call_functions(job)
        else:
            answers = caller.runner.answers(job, caller.timeout, caller.tick)
        return _Outcome({answer.part: answer for answer in answers})

    def _run_program(
        self, shape: CallShape | None, job: Job, case: Case, caller: Caller
    ) -> Attempt:
        """Run the script with each setup until one works, and remember that one for next time."""
        earlier = self._findings.earlier.setdefault((self._path, shape), {})

        def attempt(setup: Setup, job: Job) -> Attempt:
            launch = self._launch._replace(setup=setup, shape=shape)
            tried = Attempt(caller, job, case, launch, earlier)
            if not tried.lacking_files:
                return tried
            # Under the guard, starting the program takes the script to the temporary copy.
            launch = launch._replace(real_files=tuple(tried.lacking_files))
            guard = "full" if job.guard == "off" else job.guard
            return Attempt(caller, job._replace(guard=guard), case, launch, earlier)

        first = attempt(self._memory.setup(self._path), job)
        guarded_job = job._replace(guard="full") if job.guard == "off" else job
        unconfirmed = [part for part in job.parts if part not in self._memory.calls(self._path)]
        best = best_attempt(first, lambda setup: attempt(setup, guarded_job), unconfirmed)
        if best is not first and best.was_in_copy and job.guard == "off":
            # What it writes for the user's own input must be real.
            unguarded = attempt(best.setup, job) if best.setup != first.setup else first
            best = unguarded if unguarded.reads else best
        if best.has_worked and best.reads != {"function"}:
            self._memory.keep_setup(self._path, best.setup)
        for part, found in best.found.items():
            if found.text == case.expected.get(part, "").strip():
                earlier[part] = found
        return best

    def _with_explanation(self, answer: Answer, shape: CallShape | None) -> Answer:
        """Return the answer, with any note or error that explains how the file was called."""
        part = answer.part
        name = short(self._path)
        is_known = part in self._case.expected
        if shape and shape.functions[part - 1]:
            line = f"Calling {shape.written_for(part)}, since that call has given a known answer."
            if answer.fault:
                line += f" To search again, delete {short(self._memory.path)}."
            answer = answer._replace(note="\n".join(filter(None, [line, answer.note])))
            if self._style.kind == "script" and not (shape.option or is_known or answer.is_guess):
                return answer._replace(origin="call guess")  # By hand, it gives no such answer.
        elif not (shape or self._style.has_usual_call):
            if any(one.may_give(part) for one in self._style.shapes):
                return Answer(part, fault=Fault(self._failed_search_message()))
        elif self._style.wants_no_text and not (is_known or self._memory.calls(self._path)):
            note = (
                f"{name} seems to want lines or a file, but was given the text. "
                f"With an example or an accepted answer, aoc can find the right call. {_ADVICE}"
            )
            if answer.text is not None:
                return answer._replace(origin="call guess", note=note)
            return answer._replace(note=note) if answer.fault else answer
        is_solved = is_known and self._case.source == "input" and not self._findings.is_trial
        if is_solved and answer.text is None and not answer.fault:
            return answer._replace(fault=Fault(self._missing_part_message(part)))
        return answer

    def _missing_part_message(self, part: int) -> str:
        message = f"{short(self._path)} gave no answer to part {part}, which you have solved."
        beside = files_beside(self._path, self._day.puzzle.day)
        if others := [short(path) for path in beside if path not in self._day.paths]:
            message += f" If it is in {' or '.join(others[:3])}, add that to the setting days."
        return message

    def _failed_search_message(self) -> str:
        heading = f"{short(self._path)} was written for another runner"
        for (path, _), summary in reversed(self._findings.failed_searches.items()):
            if path == self._path:
                outcome = "no usual call of it gives the known answer"
                return f"{heading}, and {outcome}. {_ADVICE}\n{summary}"
        need = "an example, or an accepted answer from `aoc fetch --answers`"
        return f"{heading}. Finding its call needs {need}. {_ADVICE}"


def _is_same_call(shape: CallShape, other: CallShape | None) -> bool:
    plain = shape._replace(follows_part_1=False)
    return plain == other if other else is_our_call(plain)
