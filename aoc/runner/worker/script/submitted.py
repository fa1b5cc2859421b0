"""Taking what a script submits as its answer."""

from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Answer


def take_answer(call: CallFolder, answer: object, part: object) -> bool:
    """Keep what a script submits as its answer. Returns False for a day that is no script."""
    if is_script := call.job.script is not None:
        if part:
            number = 1 if str(part).lower() in ("1", "a") else 2
        else:  # The first call is for part 1, as it would be for aocd.
            first = call.job.program.part or 1
            number = 2 if any(taken == first for taken, *_ in call.notes("submitted")) else first
        call.note("submitted", *Answer.of(number, answer)[:3])
    return is_script
