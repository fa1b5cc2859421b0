"""Putting our text where a script looks for its input, and noting what it opens.

An audit hook sees each `open` before it happens, in every Python process of the script. It changes
no call: it makes sure that the file is there, in the scratch copy, or else refuses the call.
"""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from aoc.base.errors import Failure
from aoc.base.files import read_text, tidy
from aoc.runner.analysis.ownership import is_users
from aoc.runner.call_folder import CallFolder
from aoc.runner.journal import FileSought, FolderWanted, TextPlaced, TextRead
from aoc.runner.scripts.names import is_about_a_sample, looks_like_input
from aoc.runner.worker.hooks import call_before
from aoc.runner.worker.opened_files import is_unwatched, unwatched
from aoc.runner.worker.script.refusals import NETWORK_EVENTS, refuse_a_change, refuse_the_site

_STDIN = "/dev/stdin", "/dev/fd/0"
_CHANGES = {
    "os.rename": slice(2),
    "os.remove": slice(1),
    "os.truncate": slice(1),
    "os.rmdir": slice(1),
    "shutil.rmtree": slice(1),
}
"""The events that change a file, other than `open`, and which of their arguments are paths."""
_COMMANDS = {"subprocess.Popen", "os.system", "os.exec", "os.posix_spawn"}
_USES = {"ctypes.dlopen", "os.chdir", "os.mkdir", "sqlite3.connect", "subprocess.Popen"}
"""The events that need the path in their first argument, or its folder, with no `open`."""
_EVENTS = {"open", *_CHANGES, *_COMMANDS, *_USES, *NETWORK_EVENTS}
_TESTS = [(os, name) for name in ("access", "stat")]
_TESTS += [(os.path, name) for name in ("exists", "isdir", "isfile", "lexists")]
"""The ways to ask after a file, which have no audit event. On Windows, none calls `stat`."""


class InputFiles:
    """The files of one call that hold its text."""

    def __init__(self, call: CallFolder) -> None:
        assert call.job.script
        self._call = call
        self._job = call.job
        self._setup = call.job.script
        self._copy = call.copy
        self._journal = call.journal
        self._seen: set[tuple[Path, bool]] = set()

    def prepare(self, *, is_filled: bool) -> None:
        """Make the copy, and put the text wherever it is already known to belong."""
        program = self._job.program
        if is_filled:
            self.fill(program.path.parent, program.root)
        self._copy.bring(self._copy.path_of(program.path))
        for real in self._setup.inputs:
            path = self._copy.path_of(real)
            self._copy.bring(path)
            self._replace(path)
        beside = self._copy.path_of(program.path.parent / Path(program.script_input).name)
        if (program.command or self._is_named_input(beside)) and not beside.is_dir():
            self._replace(beside)
        self._write(self._call.script_input)

    def fill(self, start: Path, root: Path) -> None:
        """Copy the files near `start`. Any that holds the user's input gets our text.

        A command may change its folder, so for one of those each `input.txt` gets the text.
        """
        program = self._job.program
        for path in self._copy.fill(start, root, self._job.puzzle.year):
            if (program.command and path.name == program.path.name) or self._is_users_input(path):
                self._replace(path)

    def watch(self) -> None:
        """Follow what this process opens from now on."""

        def on_test(path: object = None, *_: object, **options: object) -> None:
            if not options.get("dir_fd"):
                self._on_event("stat", (path,))

        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in _EVENTS:
                self._on_event(event, arguments)

        for owner, name in _TESTS:
            call_before(owner, name, on_test)
        sys.addaudithook(hook)

    def _on_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        if is_unwatched():
            return
        with unwatched():
            if event in ("open", "stat"):
                self._on_open(event, arguments)
            elif event in _CHANGES:
                for path in _paths(arguments[_CHANGES[event]]):
                    self._on_write(path)
            elif event in NETWORK_EVENTS:
                refuse_the_site(str(arguments[:2]))
            elif event in _COMMANDS:
                self._on_command(str(arguments[:2]))
            if event in _USES:
                for path in _paths(arguments[:1]):
                    self._copy.bring(path.parent)
                    self._copy.bring(path)

    def _on_open(self, event: str, arguments: tuple[Any, ...]) -> None:
        for path in _paths(arguments[:1]):
            flags = _flags(*arguments[1:]) if event == "open" else os.O_RDONLY
            if flags & (os.O_WRONLY | os.O_RDWR):
                self._on_write(path)
            if not flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
                with suppress(OSError, ValueError):  # The script's own call will say why.
                    self._on_look(path, is_read=event == "open")

    def _on_command(self, command: str) -> None:
        """We cannot see into another program, so naming the file to it counts as reading."""
        refuse_the_site(command)
        if any(path.name in command for path in self._inputs()):
            self._journal.add(TextRead("command"))

    def _on_write(self, path: Path) -> None:
        if any(map(path.is_relative_to, [self._copy.top.parent, self._call.path])):
            self._copy.bring(path.parent)
        else:
            refuse_a_change(self._call, path)

    def _on_look(self, path: Path, *, is_read: bool) -> None:
        # To show a SyntaxError, Python tries to open names such as <string>.
        if (path, is_read) in self._seen or path.name.startswith("<"):
            return
        self._seen.add((path, is_read))
        if path.suffix in (".py", ".pyc") or not is_users(str(path)):
            self._copy.bring(path)
        elif path.as_posix() in _STDIN or path == self._call.script_input:
            self._note_read(path, is_read)
        elif path.is_relative_to(self._copy.top):
            self._look_in_copy(path, is_read)
        elif is_read and self._holds(path, [self._job.input.text]):
            self._note_read(path, is_read)
        elif self._is_users_input(path):
            self._journal.add(FileSought(str(path), "input"))
        elif looks_like_input(path.name, self._job.puzzle.day):
            self._journal.add(FileSought(str(path), "other" if path.exists() else "missing"))

    def _look_in_copy(self, path: Path, is_read: bool) -> None:
        self._copy.bring(path)
        real = self._copy.real_path(path)
        is_missing = not path.exists()
        if path in self._inputs():
            if not self._has_read_text():
                self._write(path)  # The script may have downloaded its input over the file.
            self._note_read(path, is_read)
        elif is_missing and (folder := self._folder_that_has(real)):
            self._journal.add(FolderWanted(str(folder)))
        elif self._is_input(path, is_missing, is_read):
            self._replace(path)
            self._note_read(path, is_read)
        elif is_missing:
            self._journal.add(FileSought(str(real), "missing"))
        elif is_read and path.is_file():
            self._journal.add(FileSought(str(real), "other"))

    def _is_input(self, path: Path, is_missing: bool, is_read: bool) -> bool:
        if path.is_dir():
            return False
        if self._is_users_input(path) or self._is_named_input(path):
            return True
        # Otherwise a script that finds no input might go and download it.
        is_wanted = is_missing and (is_read or bool(path.suffix)) and not self._has_read_text()
        return is_wanted and looks_like_input(self._name_of(path), self._job.puzzle.day)

    def _is_named_input(self, path: Path) -> bool:
        """The setting's name counts for less than a file that is known to hold the input."""
        ending = [part for part in Path(self._job.program.script_input).parts if part != ".."]
        if Path(*path.parts[-len(ending) :]) != Path(*ending):
            return False
        is_sample = is_about_a_sample(str(Path(self._name_of(path)).parent))
        return not is_sample and not (path.exists() and self._users_copies())

    def _name_of(self, path: Path) -> str:
        return os.path.relpath(path, self._copy.path_of(self._job.program.path.parent))

    def _folder_that_has(self, real: Path) -> Path | None:
        """A folder above the script from which the same relative path leads to a file."""
        if self._setup.folder is not None:
            return None
        program = self._job.program
        with suppress(ValueError):  # The file is on another drive.
            name = os.path.relpath(real, self._copy.real_path(Path.cwd()))
            for folder in program.path.parents:
                if folder.is_relative_to(program.root) and (folder / name).is_file():
                    return folder
        return None

    @cached_property
    def _users_inputs(self) -> list[str]:
        texts = []
        if self._job.input.source == "input":
            texts.append(self._job.input.text)
        with suppress(Failure, OSError):
            if stored := self._job.program.stored_input:
                texts.append(tidy(read_text(stored)))
        return texts

    def _is_users_input(self, path: Path) -> bool:
        return self._holds(path, self._users_inputs)

    def _holds(self, path: Path, texts: list[str]) -> bool:
        """Whether the file has one of the texts. An editor may have changed its white space."""
        with suppress(Failure, OSError):
            size = path.stat().st_size if path.is_file() and path.suffix != ".py" else 0
            if any(len(text) / 2 <= size <= 4 * len(text) + 99 for text in texts):
                return read_text(path).split() in map(str.split, texts)
        return False

    def _has_read_text(self) -> bool:
        return bool(self._journal.notes_of(TextRead))

    def _inputs(self) -> list[Path]:
        return [Path(note.path) for note in self._journal.notes_of(TextPlaced)]

    def _users_copies(self) -> list[TextPlaced]:
        """The files of the user's that held their input."""
        return [note for note in self._journal.notes_of(TextPlaced) if note.held_input]

    def _replace(self, path: Path) -> None:
        if path not in self._inputs():
            had_newline = None
            if path.is_file():
                had_newline = path.read_bytes().rstrip(b"\0").endswith(b"\n")
            is_stored_input = self._copy.real_path(path) == self._job.program.stored_input
            held_input = self._is_users_input(path) and not is_stored_input
            self._journal.add(TextPlaced(str(path), had_newline, held_input))
        self._write(path)

    def _write(self, path: Path) -> None:
        ending = "\n" if self._wants_newline(path) else ""
        content = (self._job.input.text + ending).encode()
        if not (path.is_file() and path.read_bytes() == content):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)

    def _wants_newline(self, path: Path) -> bool:
        """The text ends as the file that it replaces did, or else as the user's input does."""
        if self._setup.has_newline is not None:
            return self._setup.has_newline
        replaced = [note for note in self._journal.notes_of(TextPlaced) if note.path == str(path)]
        for note in replaced + self._users_copies():
            if note.had_newline is not None:
                return note.had_newline
        return True

    def _note_read(self, path: Path, is_read: bool) -> None:
        if is_read:
            self._journal.add(TextRead(str(self._copy.real_path(path))))


def _flags(mode: str | None, flags: int) -> int:
    """What an `open` event asks for. Where there is a mode, PyPy gives no true flags."""
    if mode is None:
        return flags
    if "+" in mode and "w" not in mode and "x" not in mode:
        return os.O_RDWR
    return os.O_RDONLY if "r" in mode else os.O_WRONLY


def _paths(files: Iterable[Any]) -> list[Path]:
    """Those that are paths and not descriptors, made absolute."""
    names = (os.fsdecode(file) for file in files if isinstance(file, str | bytes | os.PathLike))
    return [Path(os.path.abspath(name)) for name in names]  # noqa: PTH100  Links are not followed.
