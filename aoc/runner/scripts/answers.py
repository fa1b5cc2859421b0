"""Running a day that is a script: one that reads a file and prints its answers."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from aoc.base.solving import SOURCE_VARIABLE
from aoc.base.terminal import escape_controls
from aoc.runner.job import Answer, Job
from aoc.runner.process.child import python_running
from aoc.runner.process.parent import how_it_ended
from aoc.runner.scripts.printed import PrintedAnswers

_NOT_READ = """\
{path} never read the text that it was given, so what it prints is not that text's answer.
It can read stdin, sys.argv[1], aocd's data, or a file named {name} (the setting script_input)."""


def script_answers(job: Job) -> Iterator[Answer]:
    """One run gives both parts, so its time is counted with the first."""
    path, started = job.program.path, perf_counter()
    if job.params:
        refusal = f"{job.name}: {path} is a script, which takes no parameters."
        yield from (Answer(part, error=refusal) for part in job.parts)
        return
    printed, report, status = _run(job)
    seconds = report.get("seconds", perf_counter() - started)
    fault = report.get("error")
    if status and not fault:
        fault = f"{path} crashed with {how_it_ended(status)}."
    submitted = {int(part): Answer(*fields) for part, fields in report.get("submitted", {}).items()}
    # Lines that happen to come last before a crash, or beside a submit, are no answers.
    texts = printed.labelled if fault or submitted else printed.by_part(job.program.part_count)
    found = {part: Answer.of(part, text) for part, text in texts.items()} | submitted
    if not report.get("was_read") and (found or "FileNotFoundError" in (fault or "")):
        advice = _NOT_READ.format(path=path, name=job.program.script_input)
        found, fault = {}, f"{fault}\n{advice}" if fault else advice
    profile = report.get("profile")
    for part in job.parts:
        answer = found.get(part) or Answer(part, error=fault)
        yield answer._replace(seconds=seconds, is_from_script=True, profile=profile)
        seconds, profile = 0.0, None


def _run(job: Job) -> tuple[PrintedAnswers, dict[str, Any], int]:
    program, printed = job.program, PrintedAnswers()
    with TemporaryDirectory(prefix="aoc-", ignore_cleanup_errors=True) as folder:
        given, report = Path(folder, Path(program.script_input).name), Path(folder, ".report")
        given.write_bytes(f"{job.text}\n".encode())
        arguments = program.path, program.root, given, program.script_input, report, job.profile
        with (
            given.open("rb") as stdin,
            subprocess.Popen(
                [*python_running("aoc.runner.scripts.host"), *map(str, arguments)],
                stdin=stdin,
                stdout=subprocess.PIPE,
                cwd=program.path.parent,
                env=os.environ | {SOURCE_VARIABLE: job.source, "PYTHONUTF8": "1"},
                encoding="utf-8",
                errors="replace",
            ) as process,
        ):
            for line in process.stdout or ():
                printed.add(line)
                if job.echo_scripts:
                    print(escape_controls(f"| {line.rstrip()}"), file=sys.stderr)
        said = json.loads(report.read_bytes()) if report.exists() else {}
    return printed, said, process.returncode
