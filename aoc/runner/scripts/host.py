"""The process in which a script runs as `__main__`, with our text wherever it may look."""

import atexit
import builtins
import io
import json
import os
import sys
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from time import perf_counter
from types import ModuleType
from typing import Any

import aoc
from aoc.base.files import read_text, tidy
from aoc.base.terminal import prepare_streams
from aoc.runner.aocd_stand_in import replace_aocd
from aoc.runner.faults import describe_fault
from aoc.runner.job import Answer
from aoc.runner.load import compiled, open_imports


class _Host:
    def __init__(self, given: Path, name: str) -> None:
        self._given, self._text = given, tidy(given.read_text(encoding="utf-8"))
        self._ending = tuple(part for part in Path(name).parts if part != "..")
        self._stdin = os.dup(0)  # It shares its position with stdin, which the script may close.
        self._was_read = False
        self.submitted: dict[int, Answer] = {}

    def text(self, *_: object, **__: object) -> str:
        self._was_read = True
        return self._text

    def submit(self, answer: object, part: object = None) -> None:
        """With no part named, the first call is for part 1, as it would be for aocd."""
        is_first = str(part).lower() in ("1", "a") if part else 1 not in self.submitted
        number = 1 if is_first else 2
        self.submitted[number] = Answer.of(number, answer)

    @property
    def was_read(self) -> bool:
        return self._was_read or os.lseek(self._stdin, 0, os.SEEK_CUR) > 0

    def _is_input(self, file: object) -> bool:
        if not isinstance(file, str | os.PathLike):
            return False
        path = Path(os.path.abspath(os.fsdecode(file)))  # noqa: PTH100
        is_named = path.parts[-len(self._ending) :] == self._ending
        return is_named or path in (self._given, Path("/dev/stdin"))

    def redirect_files(self) -> None:
        """A file of that name is our text in any folder, and writing to it writes nowhere."""
        real_open, real_stat = io.open, os.stat

        def open_file(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
            if self._is_input(file):
                self._was_read |= "r" in mode
                file = self._given if "r" in mode else os.devnull
            return real_open(file, mode, *more, **options)

        def stat(path: Any, **options: Any) -> os.stat_result:
            return real_stat(self._given if self._is_input(path) else path, **options)

        for module in builtins, io:
            vars(module)["open"] = open_file
        vars(os)["stat"] = stat


def main() -> None:
    script, root, given, name, report_path, profiled = sys.argv[1:]
    path, host, report = Path(script), _Host(Path(given), name), dict[str, object]()
    sys.argv = [script, given]
    prepare_streams()
    module = ModuleType("__main__")
    module.__file__ = script
    module.__package__ = open_imports(path, Path(root)).rpartition(".")[0]
    sys.modules["__main__"] = module
    replace_aocd(host.text, host.submit)
    vars(aoc).update(
        get_input=host.text,
        submit=lambda year, day, part, answer, **_: host.submit(answer, part),
        debug=partial(aoc.debug, file=sys.stderr),
        main=lambda: None,
    )
    profile = _profile() if profiled == "True" else None
    started = perf_counter()

    @atexit.register  # By then the script's own threads have ended too.
    def write_report() -> None:
        report.update(seconds=perf_counter() - started, was_read=host.was_read)
        report.update(submitted=host.submitted, profile=profile and profile.table(path))
        Path(report_path).write_text(json.dumps(report), encoding="utf-8")

    try:
        code = compiled(read_text(path), script)
        host.redirect_files()
        sys.path.insert(0, str(path.parent))  # As `python script.py` has it.
        with profile or nullcontext():
            exec(code, vars(module))
    except (Exception, SystemExit) as error:
        if not (isinstance(error, SystemExit) and not error.code):
            report["error"] = describe_fault(error, script)


def _profile() -> Any:
    from aoc.runner.profile import Profile

    return Profile()
