"""Running a script, again if need be, until it has read our text in the way that it expects.

A first try that shows where the script looks mostly fails at once. What is learned holds for the
script's later calls, until it is edited.
"""

import os
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path

from aoc.runner.analysis.source import read_source
from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Answer, Job, ScriptSetup
from aoc.runner.parent.script_output import ScriptOutput
from aoc.runner.scripts.answers import Found, Reading, WordSlots
from aoc.runner.scripts.names import looks_like_input, may_be_input

_MOST_ATTEMPTS = 6
_QUICK_SECONDS = 2
_MOST_SHOWN = 8

_NOT_READ = """\
{path} never read the text that it was given, so what it prints is not that text's answer.{opened}
It can read stdin, sys.argv[1], aocd's data, or a file that the setting script_input names."""
_SILENT = """\
{path} ran as a script, and printed no answer.
If a runner of your own calls its functions, say how with the setting adapter."""


class Attempt:
    """One run of a script. The call's folder is soon gone, so its journal is read at once."""

    def __init__(self, call: CallFolder, run: Answer, output: ScriptOutput) -> None:
        assert call.job.script
        self.job, self.setup = call.job, call.job.script
        self.run, self.output = run, output
        self.reads = {source for notes in call.notes("read") for source in notes or ["aocd"]}
        self.tried = {Path(name): kind for name, kind in call.notes("tried")}
        self.folders = [Path(name) for (name,) in call.notes("folder")]
        self.follows_a_file = any(is_theirs for _, _, is_theirs in call.notes("placed"))
        self.submitted = {fields[0]: fields[1:] for fields in call.notes("submitted")}

    def reading(self, slots: dict[int, WordSlots]) -> Reading:
        """Its output, to be searched for answers."""
        job = self.job
        return Reading(self.output.streams, job.puzzle.parts, job.expected, slots, job.program.part)

    @cached_property
    def score(self) -> tuple[bool, bool, int]:
        """Whether it read the text and ran to its end, and how many known answers it gave."""
        given = {part: found.text for part, found in self.reading({}).answers().items()}
        given |= {part: text for part, (text, _) in self.submitted.items()}
        right = sum(
            given.get(part) == text.strip()
            for part, text in self.job.expected.items()
            if part in self.job.parts
        )
        return bool(self.reads), not self.run.error, right

    @property
    def has_worked(self) -> bool:
        """Whether it read the text and ran to its end."""
        return all(self.score[:2])

    def name_of(self, path: Path) -> str:
        """The path as the script may have written it."""
        folder = self.setup.folder or self.job.program.path.parent
        return os.path.relpath(path, folder) if path.anchor == folder.anchor else str(path)

    def other_setups(self) -> Iterator[ScriptSetup]:
        """What may make it read the text, from the likeliest."""
        setup, day = self.setup, self.job.puzzle.day
        yield from (setup._replace(folder=folder) for folder in self.folders[:1])
        if self.reads or setup.inputs or setup.has_argument:
            return
        names = {path: self.name_of(path) for path in reversed(self.tried)}
        missing = [p for p in names if self.tried[p] == "missing" and may_be_input(names[p])]
        likely = [path for path in names if self.tried[path] == "input"]
        likely += [path for path in missing if path.name in (self.run.error or "")]
        likely += [path for path in names if looks_like_input(names[path], day)]
        yield from (setup._replace(inputs=(path,)) for path in likely)
        yield setup._replace(has_argument=True)
        yield from (setup._replace(inputs=(path,)) for path in missing[:1])

    @property
    def may_want_no_newline(self) -> bool:
        """Whether it failed in a way that the input's final newline could explain."""
        has_read, has_ended, right = self.score
        wanted = sum(part in self.job.expected for part in self.job.parts)
        is_open = self.setup.has_newline is None and not self.follows_a_file
        is_worth_it = self.run.seconds < _QUICK_SECONDS or (self.job.source == "input" and wanted)
        has_failed = not has_ended or right < wanted
        return bool(has_read and self.reads != {"aocd"} and is_open and has_failed and is_worth_it)


class Scripts:
    """Runs scripts, and remembers what each has shown of its ways."""

    def __init__(self) -> None:
        self._setups: dict[object, ScriptSetup] = {}
        self._slots: dict[object, dict[int, WordSlots]] = {}

    def answers(self, job: Job, attempt: Callable[[Job], Attempt]) -> list[Answer]:
        """An answer for each part of the job. `attempt` runs the script once."""
        version = job.program.path, read_source(job.program.path)[0]
        first = attempt(job._replace(script=self._setups.get(version, ScriptSetup())))
        best = _best_attempt(first, lambda setup: attempt(job._replace(script=setup)))
        best.output.show()
        slots = self._slots.setdefault(version, {})
        if best.has_worked:
            self._setups[version] = best.setup
            if job.source == "input" and best.setup.has_newline is None and not best.follows_a_file:
                # It takes the newline, so a crash on some other text needs no second try.
                self._setups[version] = best.setup._replace(has_newline=True)
            _learn_slots(best.reading({}), slots)
        return list(_answers(best, first, slots))


def _best_attempt(first: Attempt, attempt: Callable[[ScriptSetup], Attempt]) -> Attempt:
    best, tried = first, [first.setup]
    pending = list(first.other_setups())
    while pending and not best.run.is_late and not best.has_worked and len(tried) < _MOST_ATTEMPTS:
        if (setup := pending.pop(0)) not in tried:
            tried.append(setup)
            latest = attempt(setup)
            pending[:0] = latest.other_setups()
            # If it went on to read the text elsewhere, then the file was not its input.
            is_misled = setup.inputs and latest.reads - set(map(str, setup.inputs))
            is_better = latest.reads and latest.score[:2] > best.score[:2]
            if not is_misled and (is_better or setup.folder != best.setup.folder):
                best = latest
    if best.may_want_no_newline and not best.run.is_late:
        latest = attempt(best.setup._replace(has_newline=False))
        best = latest if latest.score > best.score else best
    return best


def _learn_slots(reading: Reading, slots: dict[int, WordSlots]) -> None:
    """Each text with a known answer narrows down the slots of those before."""
    for part in set(reading.expected) & set(reading.parts):
        found, known = reading.slots_of(part), slots.get(part, {})
        slots[part] = (
            {slot: word for slot, word in found.items() if slot in known} or found or known
        )


def _answers(best: Attempt, first: Attempt, slots: dict[int, WordSlots]) -> Iterator[Answer]:
    """The time of the whole run goes to the first part."""
    job, run, reading = best.job, best.run, best.reading(slots)
    # Lines that happen to come last before a crash, or beside a submit, are no answers.
    found = reading.labelled() if run.error or best.submitted else reading.answers()
    fault = run.error
    if not best.reads and (found or best.submitted or best.tried):
        found, best.submitted = {}, {}
        fault = "\n".join(filter(None, [fault, _not_read(best)]))
    elif not (fault or found or best.submitted):
        fault = _SILENT.format(path=job.program.path)
    for part in job.parts:
        if part in best.submitted:
            answer = Answer(part, *best.submitted[part])
        else:
            answer = Answer.of(part, found[part].text if part in found else None)
            note = None if fault else _remark(best, part, found.get(part))
            answer = answer._replace(is_guess=part in found and found[part].is_guess, note=note)
        yield answer._replace(
            seconds=run.seconds,
            error=fault,
            is_late=run.is_late,
            is_load_fault=run.is_load_fault,
            profile=run.profile,
            is_from_script=True,
            note=answer.note or _guessed_input(best, first),
        )
        run = run._replace(seconds=0.0, profile=None)


def _not_read(attempt: Attempt) -> str:
    names = ", ".join(map(attempt.name_of, list(attempt.tried)[-_MOST_SHOWN:]))
    opened = f" It looked for {names}." if names else ""
    return _NOT_READ.format(path=attempt.job.program.path, opened=opened)


def _guessed_input(best: Attempt, first: Attempt) -> str | None:
    for path in best.setup.inputs:
        if first.tried.get(path) == "other":
            return (
                f"We guessed that {best.name_of(path)} is the script's input, and gave it our text "
                "in a copy of that file. To say which file it is, use the setting script_input."
            )
    return None


def _remark(attempt: Attempt, part: int, found: Found | None) -> str | None:
    """Says that the known answer is not in the output, and shows the last lines."""
    if part not in attempt.job.expected or (found and not found.is_guess):
        return None
    lines = [
        line for stream in attempt.output.streams for line in stream.last_lines()[-_MOST_SHOWN:]
    ]
    whose = "example's" if attempt.job.source == "example" else "accepted"
    heading = (
        f"The {whose} answer to part {part} is not in the last lines of {attempt.job.program.path}:"
    )
    return "\n".join([heading, *(f"    {line}" for line in lines)])
