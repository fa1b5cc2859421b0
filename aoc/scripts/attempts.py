"""Running a script, again if need be, until it has read our text in the way that it expects.

A first try that shows where the script looks mostly fails at once. What is learned holds for the
script's later calls, until it is edited.
"""

import os
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from aoc.base.calendar import Puzzle
from aoc.runner.analysis.source import read_source
from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Answer, Fault, Job, Program, ScriptSetup
from aoc.runner.journal import FileSought, FolderWanted, Submitted, TextPlaced, TextRead
from aoc.scripts.answers import Found, Reading
from aoc.scripts.names import looks_like_input, may_be_input
from aoc.scripts.output import ScriptOutput
from aoc.scripts.slots import WordSlots

_MOST_ATTEMPTS = 6
_QUICK_SECONDS = 2
_MOST_SHOWN = 8

_NOT_READ = """\
{path} never read the text that it was given, so what it prints is not that text's answer.{opened}
It can read stdin, sys.argv[1], aocd's data, or a file that the setting script_input names."""
_MOVED = "We cannot tell which word is part {part}'s answer. Print it after `Part {part}:`."
_SILENT = """\
{path} ran as a script, and printed no answer.
If a runner of your own calls its functions, say how with the setting adapter."""


class Score(NamedTuple):
    """How well a run went. Scores are compared field by field, and the greater is the better."""

    has_read: bool
    has_ended: bool
    right_answers: int


class Attempt:
    """One run of a script. The call's folder is soon gone, so its journal is read at once."""

    def __init__(self, call: CallFolder, ending: Answer, output: ScriptOutput) -> None:
        assert call.job.script
        journal = call.journal
        self.job = call.job
        self.setup = call.job.script
        self.ending = ending
        """The run's time and any fault, with no text. The answers are found in its output."""
        self.output = output
        self.reads = {note.way for note in journal.notes_of(TextRead)}
        self.tried = {Path(note.path): note.found for note in journal.notes_of(FileSought)}
        self.folders = [Path(note.path) for note in journal.notes_of(FolderWanted)]
        self.follows_a_file = any(note.held_input for note in journal.notes_of(TextPlaced))
        self.submitted = {note.part: note for note in journal.notes_of(Submitted)}

    def reading(self, slots: dict[int, WordSlots]) -> Reading:
        """The output, to be searched for answers."""
        job = self.job
        shape = job.program.shape
        return Reading(
            list(self.output.streams.values()),
            job.puzzle.parts,
            job.input.expected,
            slots,
            job.parts[0] if shape and not shape.gives_both else job.program.part,
            is_guessed=job.input.is_guessed,
        )

    @cached_property
    def score(self) -> Score:
        """Whether it read the text and ran to its end, and how many known answers it gave."""
        given: dict[int, str | None] = {
            part: found.text for part, found in self.reading({}).answers().items()
        }
        given |= {part: note.text for part, note in self.submitted.items()}
        right = sum(
            given.get(part) == text.strip()
            for part, text in self.job.input.expected.items()
            if part in self.job.parts
        )
        return Score(bool(self.reads), not self.ending.error, right)

    @property
    def has_worked(self) -> bool:
        """Whether it read the text and ran to its end."""
        return self.score.has_read and self.score.has_ended

    def name_of(self, path: Path) -> str:
        """The path as the script may have written it."""
        folder = self.setup.folder or self.job.program.path.parent
        return os.path.relpath(path, folder) if path.anchor == folder.anchor else str(path)

    def other_setups(self) -> Iterator[ScriptSetup]:
        """What may make it read the text, from the likeliest."""
        setup = self.setup
        day = self.job.puzzle.day
        yield from (setup._replace(folder=folder) for folder in self.folders[:1])
        if self.reads or setup.inputs or setup.has_argument:
            return
        names = {path: self.name_of(path) for path in reversed(self.tried)}
        missing = [p for p in names if self.tried[p] == "missing" and may_be_input(names[p])]
        likely = [path for path in names if self.tried[path] == "input"]
        likely += [path for path in missing if path.name in (self.ending.error or "")]
        likely += [path for path in names if looks_like_input(names[path], day)]
        yield from (setup._replace(inputs=(path,)) for path in likely)
        yield setup._replace(has_argument=True)
        yield from (setup._replace(inputs=(path,)) for path in missing[:1])

    @property
    def may_want_no_newline(self) -> bool:
        """Whether the run failed in a way that the input's final newline could explain."""
        if not self.reads or self.reads == {"aocd"}:
            return False
        if self.setup.has_newline is not None or self.follows_a_file:
            return False
        known = [part for part in self.job.parts if part in self.job.input.expected]
        if self.score.has_ended and self.score.right_answers == len(known):
            return False
        # A slow script is run again only if an accepted answer can show which way is right.
        has_accepted_answer = self.job.input.source == "input" and bool(known)
        return self.ending.seconds < _QUICK_SECONDS or has_accepted_answer


class Scripts:
    """Runs scripts, and remembers what each has shown of its ways."""

    def __init__(self) -> None:
        self._setups: dict[object, ScriptSetup] = {}
        self._slots: dict[object, dict[int, WordSlots]] = {}
        self._samples: dict[Puzzle, dict[int, str]] = {}

    def answers(self, job: Job, attempt: Callable[[Job], Attempt]) -> list[Answer]:
        """An answer for each part of the job. `attempt` runs the script once."""
        version = job.program.path, job.program.shape, read_source(job.program.path)[0]
        first = attempt(job._replace(script=self._setups.get(version, ScriptSetup())))
        best = _best_attempt(first, lambda setup: attempt(job._replace(script=setup)))
        best.output.show()
        slots = self._slots.setdefault(version, {})
        if best.has_worked:
            self._setups[version] = best.setup
            if (
                job.input.source == "input"
                and best.setup.has_newline is None
                and not best.follows_a_file
            ):
                # The script takes the newline, so a crash on some other text needs no second try.
                self._setups[version] = best.setup._replace(has_newline=True)
            _learn_slots(best.reading({}), slots)
        samples = self._samples.setdefault(job.puzzle, {})
        samples.update(job.input.expected)
        return list(_answers(best, first, best.reading(slots)._replace(samples=samples)))


def _best_attempt(first: Attempt, attempt: Callable[[ScriptSetup], Attempt]) -> Attempt:
    best = first
    tried = [first.setup]
    pending = list(first.other_setups())
    while (
        pending and not best.ending.is_late and not best.has_worked and len(tried) < _MOST_ATTEMPTS
    ):
        if (setup := pending.pop(0)) not in tried:
            tried.append(setup)
            latest = attempt(setup)
            pending[:0] = latest.other_setups()
            # If it went on to read the text elsewhere, then the file was not its input.
            is_misled = setup.inputs and latest.reads - set(map(str, setup.inputs))
            is_better = latest.has_worked or (latest.reads and not best.reads)
            if not is_misled and (is_better or setup.folder != best.setup.folder):
                best = latest
    if best.may_want_no_newline and not best.ending.is_late:
        latest = attempt(best.setup._replace(has_newline=False))
        best = latest if latest.score > best.score else best
    return best


def _learn_slots(reading: Reading, slots: dict[int, WordSlots]) -> None:
    """Each text with a known answer narrows down the slots of those before."""
    for part in set(reading.expected) & set(reading.parts):
        found = reading.slots_of(part)
        known = slots.get(part, {})
        slots[part] = (
            {slot: word for slot, word in found.items() if slot in known} or found or known
        )


def _answers(best: Attempt, first: Attempt, reading: Reading) -> Iterator[Answer]:
    """The time of the whole run goes to the first part."""
    submitted = best.submitted
    # Lines that happen to come last before a crash, or beside a submit, are no answers.
    found = reading.labelled() if best.ending.fault or submitted else reading.answers()
    fault = best.ending.fault
    is_silent = not (fault or found or submitted)
    if is_silent and _calls_a_function(best.job.program):
        yield from (Answer(part, origin="script") for part in best.job.parts)
        return
    if not best.reads and (found or submitted or best.tried):
        found = {}
        submitted = {}
        fault = _not_read(best)
    elif is_silent:
        fault = Fault(_silence(best.job.program))
    for part in best.job.parts:
        if given := submitted.get(part):
            answer = Answer(part, given.text, given.unfit, origin="script")
        else:
            answer = _printed_answer(part, found.get(part))
            if not fault:
                answer = answer._replace(note=_remark(best, part, found.get(part)))
            if not fault and part not in found and reading.slots.get(part):
                answer = answer._replace(fault=Fault(_MOVED.format(part=part)))
        if part == best.job.parts[0]:
            answer = answer._replace(seconds=best.ending.seconds, profile=best.ending.profile)
        note = answer.note or _guessed_input(best, first)
        yield answer._replace(fault=fault or answer.fault, note=note, kept=best.ending.kept)


def _calls_a_function(program: Program) -> bool:
    """A function that gives nothing is a part that is not written yet."""
    return program.shape is not None and program.shape.option is None


def _printed_answer(part: int, found: Found | None) -> Answer:
    if found is None:
        return Answer(part, origin="script")
    answer = Answer.of(part, found.text)
    return answer._replace(origin="script guess" if found.is_guess else "script")


def _silence(program: Program) -> str:
    if program.command:
        return f"{program.command} printed no answer."
    return _SILENT.format(path=program.path)


def _not_read(attempt: Attempt) -> Fault:
    names = ", ".join(map(attempt.name_of, list(attempt.tried)[-_MOST_SHOWN:]))
    opened = f"\nIt looked for {names}. If that is a cache, delete it." if names else ""
    message = _NOT_READ.format(path=attempt.job.program.path, opened=opened)
    if own := attempt.ending.fault:
        return own._replace(message=f"{own.message}\n{message}")
    return Fault(message)


def _guessed_input(best: Attempt, first: Attempt) -> str | None:
    for path in best.setup.inputs:
        if first.tried.get(path) == "other":
            return (
                f"We guessed that {best.name_of(path)} is the script's input, and gave it our text "
                "in a copy of that file. To say which file it is, use the setting script_input."
            )
    return None


def _remark(attempt: Attempt, part: int, found: Found | None) -> str | None:
    """Says that the known answer was not found in the output, and shows the last lines."""
    if part not in attempt.job.input.expected or (found and not found.is_guess):
        return None
    lines = [
        line
        for stream in attempt.output.streams.values()
        for line in stream.last_lines()[-_MOST_SHOWN:]
    ]
    whose = "example's" if attempt.job.input.source == "example" else "accepted"
    path = attempt.job.program.path
    heading = f"Nothing stands out as the {whose} answer to part {part} where {path} ends:"
    return "\n".join([heading, *(f"    {line}" for line in lines)])
