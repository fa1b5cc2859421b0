"""Runs a script, with another setup if need be, until it has read the case's text."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from aoc.base.files import short
from aoc.runner.job import Answer, Entry, Fault, Job
from aoc.runner.journal import ProgramStarted, Submitted, TextRead
from aoc.runner.parent.runner import CallProgress, Runner, Show, Tick
from aoc.scripts.answers import Found, Reading
from aoc.scripts.launch import EndingFollowed, FileSought, Launch, Setup, TextLacking, lookups_of
from aoc.scripts.names import looks_like_input, may_be_input
from aoc.scripts.output import ScriptOutput
from aoc.workspace.cases import Case

WORKER_MODULE = "aoc.scripts.worker.programs"
_MOST_ATTEMPTS = 7
_HELD_SECONDS = 0.3
_QUICK_SECONDS = 2
_MOST_SHOWN = 8

_NOT_READ = """\
{path} never read the text that it was given, so what it prints is not that text's answer.{opened}
It can read stdin, sys.argv[1], aocd's data, or a file that the setting script_input names."""
_NOT_PASSED_ON = "If the program that the script starts reads {path}, it gets some other text."
_SILENT = """\
{path} ran as a script, and printed no answer.
If a runner of your own calls its functions, say how with the setting adapter."""


class Caller(NamedTuple):
    """The runner and the options with which one text's calls are made and shown."""

    runner: Runner
    timeout: float | None
    tick: Tick
    new_show: Callable[[Sequence[int]], Show | None]
    """Returns the function that shows the prints of a call's parts, or None for stderr."""
    echoes: bool
    """Whether a script's lines are shown at all."""


class Attempt:
    """One run of a script, or one call of a function in some shape."""

    def __init__(
        self, caller: Caller, job: Job, case: Case, launch: Launch, earlier: dict[int, Found]
    ) -> None:
        """Run the script and read its answers. `earlier` has those found for other texts."""
        self.job = job
        self.setup = launch.setup
        self._case = case
        self.launch = launch
        self.ending = self._run(caller)
        """The run's time and any fault, with no text."""
        call = caller.runner.last_call
        self.was_in_copy = call.job.copy is not None
        self.reads = {note.way for note in call.journal.notes_of(TextRead)}
        if self.setup.has_argument and self.reads.isdisjoint(["argument", "function", "program"]):
            self.reads = set()  # The script may have taken the argument for a flag.
        self._has_started_program = bool(call.journal.notes_of(ProgramStarted))
        self._submitted = call.journal.notes_of(Submitted)
        self._sought = lookups_of(call).notes_of(FileSought)
        self.lacking_files = self._lacking_files(lookups_of(call).notes_of(TextLacking))
        self._follows_a_file = bool(lookups_of(call).notes_of(EndingFollowed))
        shape = launch.shape
        own_part = job.parts[0] if shape and not shape.gives_both else job.program.part
        reading = Reading(list(self.output.streams.values()), job.puzzle.parts, own_part, earlier)
        # Lines that happen to come last before a crash, or beside a submit, are no answers.
        has_ended = not (self.ending.fault or self._submitted)
        is_accepted = case.source == "input"
        self.found = reading.answers(case.expected, is_accepted=is_accepted, has_ended=has_ended)

    def _run(self, caller: Caller) -> Answer:
        job = self.job
        write = None
        if caller.echoes and job.prints != "nowhere":
            write = caller.new_show(job.parts) or sys.stderr.write
        self.output = ScriptOutput(write)

        def new_listener() -> Callable[..., None]:
            self.output = ScriptOutput(write)
            return self.output.add

        def tick(progress: CallProgress) -> None:
            if progress.seconds >= _HELD_SECONDS or progress.has_keyboard:
                self.output.show()
            caller.tick(progress)

        entry = Entry(WORKER_MODULE, self.launch, is_program=True)
        job = job._replace(parts=job.parts[:1], entry=entry)
        try:
            [ending] = caller.runner.answers(job, caller.timeout, tick, new_listener=new_listener)
        except BaseException:
            self.output.show()
            raise
        return ending

    def _lacking_files(self, notes: Sequence[TextLacking]) -> list[str]:
        """Return the input paths at which the script's subprocesses may have read another text."""
        if not self._has_started_program or self.launch.command:
            return []
        paths = [note.path for note in notes]
        if self.reads == {"program"}:  # The script itself may have read an unknown input file.
            sought = (one.path for one in self._sought)
            day = self.job.puzzle.day
            paths += [path for path in sought if looks_like_input(self._name_of(path), day)]
        return paths

    @property
    def has_worked(self) -> bool:
        """Return whether the script read the text and ran to its end."""
        return bool(self.reads) and not self.ending.fault

    @property
    def score(self) -> tuple[bool, int]:
        """Return whether the script worked, and how many known answers it gave, for ranking."""
        return self.has_worked, sum(is_right(self.answer(p), self._case) for p in self.job.parts)

    def other_setups(self) -> Iterator[Setup]:
        """Yield the setups that may make the script read the text, likeliest first."""
        setup = self.setup
        for sought in self._sought:
            if sought.levels_up:
                yield setup._replace(levels_up=sought.levels_up)
        if self.reads or setup.input_path:
            return
        names = {sought: self._name_of(sought.path) for sought in reversed(self._sought)}
        missing = [file for file, name in names.items() if file.is_missing and may_be_input(name)]
        likely = [file for file in missing if Path(file.path).name in (self.ending.error or "")]
        likely += [file for file in names if looks_like_input(names[file], self.job.puzzle.day)]
        yield from (setup._replace(input_path=sought.path) for sought in likely)
        if self._has_started_program and self.job.guard == "off":
            yield setup  # The program then runs in a copy, where the text is a real file.
        yield setup._replace(has_argument=True)
        yield from (setup._replace(input_path=sought.path) for sought in missing[:1])

    def may_want_other_ending(self, parts: Sequence[int]) -> bool:
        """Return whether one of the parts failed in a way that the final newline could explain."""
        if self.reads <= {"function"} or self._follows_a_file or self.ending.timed_out:
            return False
        expected = self._case.expected
        wrong = [p for p in parts if p in expected and not is_right(self.answer(p), self._case)]
        # A slow script is run again only if an accepted answer can show which way is right.
        if wrong and self._case.source == "input":
            return True
        return bool(wrong or (parts and self.ending.fault)) and self.ending.seconds < _QUICK_SECONDS

    def answer(self, part: int) -> Answer:
        """Return the part's answer. The time of the whole run goes to the job's first part."""
        answer = self._submitted_or_printed(part)
        fault = self.ending.fault
        is_silent = not (fault or self.found or self._submitted)
        shape = self.launch.shape
        if is_silent and shape and not shape.option:  # That is a part which is not written yet.
            return answer
        if not self.reads and (self.found or self._submitted or self._sought):
            answer = Answer(part, origin="output")
            fault = self._not_read_fault()
        elif is_silent:
            command = self.launch.command
            silence = _SILENT.format(path=self.job.program.path)
            fault = Fault(f"{command} printed no answer." if command else silence)
        if part == self.job.parts[0]:
            answer = answer._replace(seconds=self.ending.seconds, profile=self.ending.profile)
        notes = [None if fault else self._note_on_guess(answer), self._note_on_guessed_input()]
        notes.append(self.ending.note)
        if self.lacking_files and answer.text is not None:
            answer = answer._replace(origin="output guess")
            notes.append(_NOT_PASSED_ON.format(path=self.lacking_files[0]))
        return answer._replace(fault=fault, note="\n".join(filter(None, notes)) or None)

    def _submitted_or_printed(self, part: int) -> Answer:
        for submitted in reversed(self._submitted):
            if submitted.part == part:
                return Answer(part, submitted.text, submitted.unfit, origin="output")
        # With no part named, aocd would send it for whichever part is unsolved.
        unnamed = [submitted for submitted in self._submitted if submitted.part is None]
        parts = [self.job.program.part] if self.job.program.part else self.job.puzzle.parts
        found = self.found.get(part)
        submit = dict(zip(parts, unnamed, strict=False)).get(part)
        if submit and (not found or found.is_guess):
            is_known = (submit.text or "").strip() == self._case.expected.get(part)
            answer = Answer(part, submit.text, submit.unfit, line=f"aocd.submit({submit.text})")
            return answer._replace(origin="output" if is_known else "output guess")
        if not found:
            return Answer(part, origin="output")
        answer = Answer.of(part, found.text)._replace(line=found.line)
        return answer._replace(origin="output guess" if found.is_guess else "output")

    def _note_on_guess(self, answer: Answer) -> str | None:
        """Return a note that quotes the output, if a guessed answer's part has a known answer."""
        known = self._case.expected.get(answer.part)
        if known is None or not answer.is_guess:
            return None
        name = short(self.job.program.path)
        if is_right(answer, self._case):
            heading = f"Part {answer.part}'s answer, {known}, appears only in this unlabelled line"
            return f"{heading} of {name}:\n    {answer.line}"
        streams = self.output.streams.values()
        lines = [line for stream in streams for line in stream.last_lines()[-_MOST_SHOWN:]]
        heading = f"Part {answer.part}'s answer is {known}, but {name} ended with:"
        return "\n".join([heading, *(f"    {line}" for line in lines)])

    def _not_read_fault(self) -> Fault:
        names = dict.fromkeys(self._name_of(sought.path) for sought in self._sought[-_MOST_SHOWN:])
        opened = f"\nIt looked for {', '.join(names)}." if names else ""
        message = _NOT_READ.format(path=self.job.program.name, opened=opened)
        if fault := self.ending.fault:
            return fault._replace(message=f"{fault.message}\n{message}")
        return Fault(message)

    def _note_on_guessed_input(self) -> str | None:
        path = self.setup.input_path
        if not (path and path in self.reads and Path(path).exists()):
            return None
        return (
            f"{self._name_of(path)} seems to be the script's input, so it got the puzzle text "
            "in place of that file. To say which file it is, use the setting script_input."
        )

    def _name_of(self, path: str) -> str:
        """Return the path relative to the script's folder, as the script may have written it."""
        folder = self.job.program.path.parent
        return os.path.relpath(path, folder) if Path(path).anchor == folder.anchor else path


def best_attempt(
    first: Attempt, try_setup: Callable[[Setup], Attempt], unconfirmed: Sequence[int]
) -> Attempt:
    """Try other setups until one works, and return the best attempt.

    A wrong answer to an `unconfirmed` part gets one more try, with the other final newline.
    """
    best = first
    tried: list[Setup] = [] if first.job.guard == "off" else [first.setup]
    pending = list(first.other_setups())
    if first.setup != (plain := Setup(has_newline=first.setup.has_newline)) and not first.reads:
        pending.insert(0, plain)  # What was remembered no longer holds, or was another file's.
    while (
        pending and not (best.has_worked or best.ending.timed_out) and len(tried) < _MOST_ATTEMPTS
    ):
        if (setup := pending.pop(0)) not in tried:
            tried.append(setup)
            latest = try_setup(setup)
            pending[:0] = latest.other_setups()
            # If the script went on to read the text elsewhere, then the file was not its input.
            is_misled = setup.input_path and latest.reads - {setup.input_path, "program"}
            is_better = latest.has_worked or (latest.reads and not best.reads)
            if not is_misled and (is_better or setup.levels_up > best.setup.levels_up):
                best = latest
    if best.may_want_other_ending(unconfirmed):
        latest = try_setup(best.setup._replace(has_newline=not best.setup.has_newline))
        best = latest if latest.score > best.score else best
    return best


def is_right(answer: Answer, case: Case) -> bool:
    """Return whether the answer is the one that is known for the case."""
    known = case.expected.get(answer.part)
    return known is not None and not answer.fault and (answer.text or "").strip() == known.strip()
