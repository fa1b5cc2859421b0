"""A script's answers, from what it printed and what it tried to submit."""

import sys
from collections.abc import Iterator

from aoc.base.terminal import escape_controls
from aoc.runner.folder import CallFolder
from aoc.runner.job import Answer, Job
from aoc.runner.scripts.printed import PrintedAnswers

_NOT_READ = """\
{path} never read the text that it was given, so what it prints is not that text's answer.
It can read stdin, sys.argv[1], aocd's data, or a file named {name} (the setting script_input)."""


class ScriptOutput:
    """It takes a script's lines as they come."""

    def __init__(self, job: Job) -> None:
        self._job, self._printed = job, PrintedAnswers()

    def add(self, output: bytes) -> None:
        """Show the line, and look for an answer in it."""
        for line in output.splitlines():
            self._printed.add(text := line.decode(errors="replace"))
            if self._job.echo_scripts:
                print(escape_controls(f"| {text.rstrip()}"), file=sys.stderr)

    def answers(self, call: CallFolder, run: Answer) -> Iterator[Answer]:
        """`run` has the time and the error of the whole run. The time goes to the first part."""
        job, fault = self._job, run.error
        submitted = {fields[0]: Answer(*fields) for fields in call.notes("submitted")}
        # Lines that happen to come last before a crash, or beside a submit, are no answers.
        texts = self._printed.labelled
        if not (fault or submitted):
            texts = self._printed.by_part(len(job.puzzle.parts))
        found = {part: Answer.of(part, text) for part, text in texts.items()} | submitted
        if not call.notes("read") and (found or "FileNotFoundError" in (fault or "")):
            advice = _NOT_READ.format(path=job.program.path, name=job.program.script_input)
            found, fault = {}, f"{fault}\n{advice}" if fault else advice
        for part in job.parts:
            yield (found.get(part) or Answer(part))._replace(
                seconds=run.seconds, error=fault, profile=run.profile, is_from_script=True
            )
            run = run._replace(seconds=0.0, profile=None)
