"""Taking what a script submits as its answer."""

from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Answer
from aoc.runner.journal import Submitted


def take_answer(call: CallFolder, value: object, part: object) -> bool:
    """Keep what a script submits as its answer. Returns False for a day that is no script."""
    if call.job.script is None:
        return False
    answer = Answer.of(_part_meant(call, part), value)
    call.journal.add(Submitted(answer.part, answer.text, answer.unfit))
    return True


def _part_meant(call: CallFolder, part: object) -> int:
    if part:
        return 1 if str(part).lower() in ("1", "a") else 2
    # With no part named, the first call is for part 1, as it would be for aocd.
    first = call.job.program.part or 1
    if any(note.part == first for note in call.journal.notes_of(Submitted)):
        return 2
    return first
