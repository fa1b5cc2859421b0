"""Putting our text where a script looks for its input, and noting what it looks for."""

import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from aoc.base.errors import Failure
from aoc.base.files import read_text, tidy
from aoc.runner.analysis.ownership import is_users
from aoc.runner.call_folder import CallFolder
from aoc.runner.journal import FileSought, FolderWanted, TextPlaced, TextRead
from aoc.scripts.names import is_about_a_sample, looks_like_input

_STDIN = "/dev/stdin", "/dev/fd/0"


class InputFiles:
    """The files of one call that hold its text."""

    def __init__(self, call: CallFolder) -> None:
        assert call.job.script
        self._call = call
        self._job = call.job
        self._setup = call.job.script
        self._copy = call.copy
        self._journal = call.journal

    def prepare(self, *, is_filled: bool) -> None:
        """Make the copy, and put the text wherever it is already known to belong."""
        program = self._job.program
        if is_filled:
            self.fill(program.path.parent, program.root)
        self._copy.imitate_git(program.root)
        self._copy.bring(self._copy.path_of(program.path))
        for real in self._setup.inputs:
            path = self._copy.path_of(real)
            self._copy.bring(path)
            self._replace(path)
        # A file that the user lacks is made only on demand, since it would show in a listing.
        if program.command or self._beside.exists():
            self._place_beside()
        self._write(self._call.script_input)

    @property
    def _beside(self) -> Path:
        program = self._job.program
        return self._copy.path_of(program.path.parent / Path(program.script_input).name)

    def _place_beside(self) -> None:
        path = self._beside
        self._copy.bring(path)
        is_wanted = self._job.program.command or self._is_named_input(path)
        if is_wanted and path not in self._inputs() and not path.is_dir():
            self._replace(path)

    def fill(self, start: Path, root: Path) -> None:
        """Copy the files near `start`. Any that holds the user's input gets our text.

        A command may change its folder, so for one of those each `input.txt` gets the text.
        """
        program = self._job.program
        for path in self._copy.fill(start, root, self._job.puzzle.year):
            if (program.command and path.name == program.path.name) or self._is_users_input(path):
                self._replace(path)

    def on_command(self, line: str) -> None:
        """We cannot see into another program, so naming the file to it counts as reading."""
        self._place_beside()
        if any(path.name in line for path in self._inputs()):
            self._journal.add(TextRead("command"))

    def on_look(self, path: Path, *, is_read: bool) -> None:
        """The script is about to read that file, or to ask after it."""
        if path.suffix in (".py", ".pyc") or not is_users(str(path)):
            return
        if path.as_posix() in _STDIN or path == self._call.script_input:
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
        name = self._name_of(path)
        day = self._job.puzzle.day
        # A glob asks after many names, so for that the file's own name must say it.
        is_named = looks_like_input(name, day) and (is_read or looks_like_input(path.name, day))
        return is_wanted and is_named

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
        if self._is_rearranged(path):
            return
        ending = "\n" if self._wants_newline(path) else ""
        content = (self._job.input.text + ending).encode()
        if not (path.is_file() and path.read_bytes() == content):
            self._copy.note_rewrite(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)

    def _is_rearranged(self, path: Path) -> bool:
        """Whether the file has the very text in other lines, as the script may need it."""
        text = self._job.input.text
        if self._job.input.source != "input" or not self._holds(path, [text]):
            return False
        return len(tidy(read_text(path)).strip().splitlines()) != len(text.strip().splitlines())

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
