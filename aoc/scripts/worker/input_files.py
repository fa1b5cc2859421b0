"""Redirects a script's reads of its input to the call's text, and notes its other lookups."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from aoc.base.errors import Failure
from aoc.base.files import read_text, tidy
from aoc.runner.analysis.ownership import is_users
from aoc.runner.call_folder import CallFolder
from aoc.runner.journal import ProgramStarted, TextRead
from aoc.runner.worker.clock import stopwatch
from aoc.runner.worker.guard import WRITING_FLAGS
from aoc.runner.worker.hooks import is_unwatched, replace_function, unwatched
from aoc.runner.worker.opened_files import substitute_reads
from aoc.scripts.launch import EndingFollowed, FileSought, Launch, TextLacking, lookups_of
from aoc.scripts.names import is_about_a_sample, looks_like_input

_STDIN = "/dev/stdin", "/dev/fd/0"
_FILE_CHECKS = (os, "access"), (os, "stat"), (os.path, "exists"), (os.path, "isfile")
"""The ways to check for a file. On Windows, the last two never call `stat`."""
_SHELL_WORD = re.compile(r"""[^\s"'<>|&;=]+""")


class InputFiles:
    """The paths at which a script finds the text of one call."""

    def __init__(self, call: CallFolder, launch: Launch) -> None:
        self._call = call
        self._job = call.job
        self._launch = launch
        self._lookups = lookups_of(call)
        self._folder = call.local_path(call.job.program.path.parent)
        self._beside = self._folder / Path(launch.input_name).name
        self._found: dict[tuple[Path, bool], Path] = {}
        self._placed: set[Path] = set()

    def redirect(self) -> None:
        """Patch `open` and the file checks, so that each path of the input leads to the text."""
        substitute_reads(lambda file: self._substitute(file, is_read=True))
        self._redirect(os, "open", is_read=lambda mode, *_: None if mode & WRITING_FLAGS else True)
        for owner, name in _FILE_CHECKS:
            self._redirect(owner, name, is_read=lambda *_: False)

    def text_file(self, original: Path | None = None) -> Path:
        """Return a file that holds the text, with the final newlines of the user's input file."""
        ending = self._users_newlines
        if original and self._is_users_copy(original):
            ending = _ending_of(original)
        if ending is None:
            ending = "\n" if self._launch.setup.has_newline else ""
        else:
            self._lookups.add(EndingFollowed())
        path = self._call.path / "text" / f"{os.getpid()}-{len(ending)}" / self._beside.name
        if not os.path.lexists(path):
            path.parent.mkdir(parents=True)
            path.write_bytes((self._job.input.text + ending).encode())
        return path

    def place_in_copy(self) -> None:
        """Write the text into the temporary copy as real files, which a subprocess can read."""
        root = self._call.local_path(self._job.program.root)
        paths = [Path(folder, name) for folder, _, names in os.walk(root) for name in names]
        if self._launch.command:  # It may change its folder, so each such file gets the text.
            self._placed = {path for path in paths if path.name == self._beside.name}
        self._placed |= {path for path in paths if self._holds(path, self._users_inputs)}
        if self._launch.command or self._is_named_input(self._beside):
            self._placed.add(self._beside)
        wanted = (self._call.local_path(Path(name)) for name in self._launch.real_files)
        self._placed |= {path for path in wanted if path.is_relative_to(root)}
        for path in self._placed:
            if not (self._is_used_as_it_is(path) or path.is_dir()):
                text = self.text_file(path).read_bytes()
                path.unlink(missing_ok=True)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text)

    def note_programs(self) -> None:
        """Note whether subprocesses could read the text, since their own reads cannot be seen."""
        programs = self._call.journal.notes_of(ProgramStarted)
        if not programs:
            return
        words = (word for started in programs for word in _SHELL_WORD.findall(started.command))
        named = [Path(os.path.abspath(word)) for word in dict.fromkeys(words)]  # noqa: PTH100
        if self._job.copy or any(map(self._has_text, [self._beside, *named])):
            self._call.journal.add(TextRead("program"))
        for path in named:
            if path.suffix and looks_like_input(path.name, self._job.puzzle.day):
                self._note_if_lacking(path)
        if self._beside.exists() and self._is_named_input(self._beside):
            self._note_if_lacking(self._beside)

    def _has_text(self, path: Path) -> bool:
        return self._holds(path, [self._job.input.text])

    def _note_if_lacking(self, path: Path) -> None:
        if not (path in self._placed or self._has_text(path)):
            self._lookups.add(TextLacking(str(self._call.real_path(path))))

    def _redirect(self, owner: object, name: str, is_read: Callable[..., bool | None]) -> None:
        """Wrap a function so that its first argument, a path, is redirected.

        `is_read` gets the other arguments, and returns None for a write, which is left alone.
        """
        function = getattr(owner, name)

        def wrapper(*arguments: Any, **options: Any) -> Any:
            if arguments and not options.keys() & {"dir_fd", "flags"}:
                path, *rest = arguments
                if (reads := is_read(*rest)) is not None:
                    arguments = self._substitute(path, is_read=reads), *rest
            return function(*arguments, **options)

        replace_function(owner, name, wrapper)

    def _substitute(self, file: Any, *, is_read: bool) -> Any:
        """Return the path of the call's text if `file` stands for the input, or else `file`."""
        if not isinstance(file, str | bytes | os.PathLike) or is_unwatched():
            return file
        with stopwatch.running(is_running=False), unwatched(), suppress(OSError, ValueError):
            path = Path(os.path.abspath(os.fsdecode(file)))  # noqa: PTH100
            if (path, is_read) not in self._found:
                self._found[path, is_read] = self._file_for(path, is_read)
            if self._found[path, is_read] != path:
                return str(self._found[path, is_read])
        return file

    def _file_for(self, path: Path, is_read: bool) -> Path:
        """Return the file to use when the script reads the path, or checks for it."""
        # To show a SyntaxError, Python tries to open names such as <string>.
        if path.suffix in (".py", ".pyc") or path.name.startswith("<") or not is_users(str(path)):
            return path
        real_path = str(self._call.real_path(path))
        is_missing = not path.exists()
        way = real_path
        if path.is_relative_to(self._call.path / "text"):
            found = path
            way = "argument"
        elif path.as_posix() in _STDIN or path in self._placed or self._is_used_as_it_is(path):
            found = path
        elif is_missing and (levels := self._levels_up_to(path)):
            self._lookups.add(FileSought(real_path, is_missing, levels))
            return path
        elif not path.is_dir() and self._is_input(path, is_missing, is_read):
            found = self.text_file(path)
            self._note_if_lacking(path)
        else:
            is_translation = path.suffix == ".mo"  # argparse checks for those.
            if (is_missing and not is_translation) or (is_read and path.is_file()):
                self._lookups.add(FileSought(real_path, is_missing))
            return path
        if is_read:
            self._call.journal.add(TextRead(way))
        return found

    def _is_input(self, path: Path, is_missing: bool, is_read: bool) -> bool:
        """Return whether the script means the path as its input, by setup, content or name."""
        if str(self._call.real_path(path)) == self._launch.setup.input_path:
            return True
        if self._holds(path, self._users_inputs) or self._is_named_input(path):
            return True
        # A missing file that is named like an input gets the text, or the script might download it.
        has_read_text = bool(self._call.journal.notes_of(TextRead))
        is_wanted = is_missing and (is_read or bool(path.suffix)) and not has_read_text
        day = self._job.puzzle.day
        # A glob checks for many names, so for that the file's own name must say it.
        is_named = is_read or looks_like_input(path.name, day)
        return is_wanted and is_named and looks_like_input(self._name_of(path), day)

    def _is_named_input(self, path: Path) -> bool:
        """Return whether the path fits `script_input`, and no other file holds the real input."""
        tail = [part for part in Path(self._launch.input_name).parts if part != ".."]
        if Path(*path.parts[-len(tail) :]) != Path(*tail):
            return False
        is_sample = is_about_a_sample(str(Path(self._name_of(path)).parent))
        return not is_sample and not (path.exists() and self._users_newlines is not None)

    def _is_used_as_it_is(self, path: Path) -> bool:
        """Return whether the user's own file has this very text, and so needs no redirect.

        The file must be ASCII, so that a byte-order mark never reaches the script.
        """
        if self._job.input.source != "input" or not self._is_users_copy(path):
            return False
        if not (self._has_text(path) and path.read_bytes().isascii()):
            return False
        self._lookups.add(EndingFollowed())
        return True

    def _name_of(self, path: Path) -> str:
        if path.drive != self._folder.drive:
            return str(path)
        return os.path.relpath(path, self._folder)

    def _levels_up_to(self, path: Path) -> int:
        """Return how many folders up the same relative path leads to a file, or 0 if none."""
        if self._launch.setup.levels_up or path.drive != Path.cwd().drive:
            return 0
        root = self._call.local_path(self._job.program.root)
        for levels, folder in enumerate(self._folder.parents, 1):
            if folder.is_relative_to(root) and (folder / os.path.relpath(path)).is_file():
                return levels
        return 0

    @cached_property
    def _users_inputs(self) -> list[str]:
        texts = [self._job.input.text] if self._job.input.source == "input" else []
        with suppress(Failure, OSError):
            texts.append(tidy(read_text(self._launch.stored_input)))
        return texts

    @cached_property
    def _users_newlines(self) -> str | None:
        copies = filter(self._is_users_copy, sorted(self._folder.iterdir()))
        return next(map(_ending_of, copies), None)

    def _is_users_copy(self, path: Path) -> bool:
        """Return whether the file holds the user's input, and is not the one that aoc stored."""
        is_stored = self._call.real_path(path) == self._launch.stored_input
        return not is_stored and self._holds(path, self._users_inputs)

    def _holds(self, path: Path, texts: list[str]) -> bool:
        """Return whether the file holds one of the texts, ignoring white space."""
        with suppress(Failure, OSError, ValueError):
            size = path.stat().st_size if path.is_file() and path.suffix != ".py" else 0
            if any(len(text) / 2 <= size <= 4 * len(text) + 99 for text in texts):
                return read_text(path).split() in map(str.split, texts)
        return False


def _ending_of(path: Path) -> str:
    text = read_text(path)
    return "\n" * text[len(text.rstrip()) :].count("\n")
