"""The scratch copy of the user's files, in which a script runs.

Each file has its whole path below the copy's top, so relative paths lead where they do by hand. The
files near the script are copied ahead, and any other when the script opens or imports it.
"""

import os
import re
import shutil
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from aoc.base.calendar import YEAR
from aoc.system.drives import path_below, without_top

_MOST_FILES = 600
_MOST_BYTES = 16 << 20
_LARGEST_FILE = 1 << 20
"""What is copied ahead. The workspace may be a home folder."""
_NOT_COPIED = {"__pycache__", "node_modules", "site-packages", "target"}


class ScratchCopy:
    """`folders` are the user's that the source of a script may name by an absolute path."""

    def __init__(self, top: Path, folders: Iterable[Path]) -> None:
        self.top = top.resolve()
        self._mark = self.top.parent.parent.name
        """The temporary folder's random name, which is quick to look for."""
        self._folders = [folder for folder in folders if folder.name and folder.is_absolute()]

    def path_of(self, real: Path) -> Path:
        """Where the copy has one of the user's paths. One in the copy stays as it is."""
        if real.is_relative_to(self.top):
            return real
        return path_below(self.top, real)

    def real_path(self, path: Path) -> Path:
        """The user's path for one in the copy. Any other stays as it is."""
        return Path(self.as_users(str(path)))

    def as_users(self, text: str) -> str:
        """The text with the user's own paths in place of the copy's."""
        if self._mark not in text:
            return text
        return without_top(text, self.top)

    def fill(self, start: Path, root: Path, year: int) -> Iterator[Path]:
        """Copy the files from `start` outward to `root`, but not other years'. Yields each copy."""
        room = _MOST_BYTES
        for number, real in enumerate(self._nearest_first(start, root, year), 1):
            with suppress(OSError):
                if (size := real.stat().st_size) <= min(room, _LARGEST_FILE):
                    room -= size
                    yield self._copy(real)
            if number == _MOST_FILES:
                break
        if (root / ".git").exists():  # This is enough for git to name the top folder.
            for name in "objects", "refs":
                self.path_of(root / ".git" / name).mkdir(parents=True, exist_ok=True)
            with suppress(OSError):
                self.path_of(root / ".git" / "HEAD").write_bytes(b"ref: refs/heads/main\n")

    def bring(self, path: Path) -> bool:
        """Copy a file, or make a folder, that the user has and the copy lacks. Tells if it did."""
        if path.is_relative_to(self.top) and not os.path.lexists(path):
            with suppress(OSError):
                real = self.real_path(path)
                if real.is_dir():
                    path.mkdir(parents=True)
                elif real.is_file():
                    self._copy(real)
                return path.exists()
        return False

    def _nearest_first(self, start: Path, root: Path, year: int) -> Iterator[Path]:
        seen: set[Path] = set()
        for top in start, *(folder for folder in start.parents if folder.is_relative_to(root)):
            pending = deque([top])
            while pending and len(seen) < _MOST_FILES:
                folder = pending.popleft()
                # A link may lead in a circle, and the root may be the temporary folder itself.
                if (target := folder.resolve()) in seen or target.name == self._mark:
                    continue
                seen.add(target)
                with suppress(OSError):
                    self.path_of(folder).mkdir(parents=True, exist_ok=True)
                    entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
                    entries = [entry for entry in entries if _is_wanted(entry, year)]
                    pending += (Path(entry) for entry in entries if entry.is_dir())
                    yield from (Path(entry) for entry in entries if entry.is_file())

    def _copy(self, real: Path) -> Path:
        """Another of the script's processes may want the same file, so none sees half of it."""
        path = self.path_of(real)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.top / f"{os.getpid()}.tmp"
        shutil.copy(real, draft)
        draft.chmod(draft.stat().st_mode | 0o200)  # Windows cannot delete a read-only file.
        if real.suffix == ".py":
            source = draft.read_bytes()
            if (moved := self._moved(source)) != source:
                draft.write_bytes(moved)
        return draft.replace(path)

    def _moved(self, source: bytes) -> bytes:
        """The source, with its absolute paths to the user's folders leading into the copy."""
        for folder in self._folders:
            drive = _with_any_slashes(folder.drive)
            rest = _with_any_slashes(str(folder).removeprefix(folder.drive))
            top = os.fsencode(self.path_of(Path(folder.anchor)).as_posix())
            after_a_quote = rb"""(?<=["'])"""
            not_yet_moved = b"(?!" + re.escape(top) + b")"
            before_the_rest = b"(?=" + rest + rb"""[\\/"'])"""
            pattern = after_a_quote + not_yet_moved + drive + before_the_rest
            source = re.sub(pattern, top.replace(b"\\", b"\\\\"), source)
        return source


def _with_any_slashes(path: str) -> bytes:
    """A pattern for the path as a string in a source file may have it."""
    return rb"[\\/]+".join(re.escape(os.fsencode(name)) for name in path.split(os.sep))  # noqa: PTH206


def _is_wanted(entry: os.DirEntry[str], year: int) -> bool:
    if (named := YEAR.search(entry.name)) and int(named[0]) != year:
        return False
    if not entry.is_dir():
        return True
    is_environment = Path(entry, "pyvenv.cfg").exists()
    return not (entry.name.startswith(".") or entry.name in _NOT_COPIED or is_environment)
