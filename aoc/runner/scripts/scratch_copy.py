"""The scratch copy of the user's files, in which a script runs.

Each file has its whole path below the copy's top, so relative paths lead where they do by hand. The
copy is whole on demand: whatever a script names is brought just before it is used. A file that is
only listed, or a large one that is only asked after, is a placeholder of the right size and date.
Compiled code cannot be watched, so for its sake the small files near the script are brought ahead.
"""

import os
import re
import shutil
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from itertools import islice
from math import inf
from pathlib import Path
from stat import S_ISDIR, S_ISREG
from threading import get_ident

from aoc.base.calendar import YEAR
from aoc.base.files import repository_of
from aoc.system import extend_file
from aoc.system.drives import path_below, without_top

_MOST_FILES = 600
MOST_BYTES = 16 << 20
_LARGEST_FILE = 1 << 20
"""What is copied ahead. The workspace may be a home folder."""
_NOT_COPIED = {"__pycache__", "node_modules", "site-packages", "target"}


class ScratchCopy:
    """`folders` are the user's that the source of a script may name by an absolute path."""

    def __init__(self, top: Path, folders: Iterable[Path]) -> None:
        self.top = top.resolve()
        self._mark = self.top.parent.parent.name
        """The temporary folder's random name, which is quick to look for."""
        self._placeholders = self.top.with_name("placeholders")
        self._removals = self.top.with_name("removals")
        """Each of these folders has a file for each such path, which every process can see."""
        self._folders = [folder for folder in folders if folder.name and folder.is_absolute()]

    def path_of(self, real: Path) -> Path:
        """Where the copy has one of the user's paths. One in the copy stays as it is."""
        if real.is_relative_to(self.top):
            return real
        return path_below(self.top, real)

    def real_path(self, path: Path) -> Path:
        """The user's path for one in the copy. Any other stays as it is."""
        return Path(self.as_users(str(path)) or os.sep)

    def as_users(self, text: str) -> str:
        """The text with the user's own paths in place of the copy's."""
        if self._mark not in text:
            return text
        return without_top(text, self.top)

    def fill(self, start: Path, root: Path, year: int) -> Iterator[Path]:
        """Copy the files from `start` outward to `root`, but not other years'. Yields each copy."""
        room = MOST_BYTES
        for real in islice(self._nearest_first(start, root, year), _MOST_FILES):
            with suppress(OSError):
                if (size := real.stat().st_size) <= min(room, _LARGEST_FILE):
                    room -= size
                    if self.bring(path := self.path_of(real)):
                        yield path

    def imitate_git(self, root: Path) -> None:
        """Make an empty repository where the user has one, so that git names the copy's top."""
        if top := repository_of(root):
            self.bring(self.path_of(top))
            git = self.path_of(top / ".git")
            self.note_removal(git)  # Nothing of the real one may come in, least of all its links.
            for name in "objects", "refs":
                (git / name).mkdir(parents=True, exist_ok=True)
            (git / "HEAD").write_bytes(b"ref: refs/heads/main\n")

    def bring(self, path: Path, most_bytes: float = inf) -> bool:
        """Give the copy what the user has at that path, unless it has had that. Tells if it did.

        A file of more than `most_bytes` becomes a placeholder.
        """
        if not path.is_relative_to(self.top):
            return False
        if os.path.lexists(path):
            if not (most_bytes and self._entry(self._placeholders, path).exists()):
                return False
        elif self._was_removed(path):
            return False
        elif not os.path.lexists(path.parent):
            self.bring(path.parent)
        with suppress(OSError):
            return self._make(path, self.real_path(path), most_bytes)
        return False

    def bring_listing(self, folder: Path) -> None:
        """Have the folder list what the user's does."""
        if not folder.is_relative_to(self.top) or self._was_removed(folder):
            return
        self.bring(folder)
        real = self.real_path(folder)
        with suppress(OSError):
            names = set(os.listdir(real)) - set(os.listdir(folder)) - {self._mark}  # noqa: PTH208
            for name in names:
                if not self._entry(self._removals, folder / name).exists():
                    with suppress(OSError):
                        self._make(folder / name, real / name, most_bytes=0)

    def bring_tree(self, top: Path) -> None:
        """Bring a file, or a folder with all that is below it."""
        self.bring(top)
        if top.is_dir() and not top.is_symlink():
            self.bring_listing(top)
            for path in top.iterdir():
                self.bring_tree(path)

    def fill_placeholders(self) -> None:
        """Give each its content, for a program that will open it where we cannot see that."""
        for entry in self._placeholders.glob("*"):
            with suppress(OSError):
                self.bring(Path(os.fsdecode(entry.read_bytes())))

    def has_say(self, path: Path) -> bool:
        """Whether the copy has that path, or the script has removed it."""
        return os.path.lexists(path) or self._was_removed(path)

    def _was_removed(self, path: Path) -> bool:
        places = [path, *path.parents] if self._removals.exists() else []
        return any(self._entry(self._removals, place).exists() for place in places)

    def note_removal(self, path: Path) -> None:
        """Never bring that path again, nor any below it. What is there now is the script's own."""
        self._add_entry(self._removals, path)
        self.note_rewrite(path)

    def note_rewrite(self, path: Path) -> None:
        """The file is no placeholder from now on, if it was one."""
        if self._placeholders.exists():
            self._entry(self._placeholders, path).unlink(missing_ok=True)

    def written_files(self, since: int) -> Iterator[Path]:
        """The files whose date is no earlier than that, in nanoseconds. A copy keeps its date."""
        for folder, below, names in os.walk(self.top):
            below[:] = sorted(set(below) - {".git"})
            for path in (Path(folder, name) for name in sorted(names)):
                with suppress(OSError):
                    if path.is_file() and since <= path.lstat().st_mtime_ns <= time.time_ns():
                        yield path

    def _entry(self, ledger: Path, path: Path) -> Path:
        place = os.path.normcase(f"{_resolved(path.parent)}/{path.name}")
        return ledger / sha256(os.fsencode(place)).hexdigest()

    def _add_entry(self, ledger: Path, path: Path) -> None:
        ledger.mkdir(exist_ok=True)
        self._entry(ledger, path).write_bytes(os.fsencode(path))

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
                    self.bring(self.path_of(folder))
                    entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
                    entries = [entry for entry in entries if _is_wanted(entry, year)]
                    pending += (Path(entry) for entry in entries if entry.is_dir())
                    yield from (Path(entry) for entry in entries if entry.is_file())

    def _make(self, path: Path, real: Path, most_bytes: float) -> bool:
        status = real.stat()
        if S_ISDIR(status.st_mode):
            self._make_folder(path, real)
        elif not S_ISREG(status.st_mode):
            return False
        elif status.st_size <= most_bytes:
            self._copy(real, path, status)
        elif not path.exists():
            self._make_placeholder(path, status)
        return True

    def _make_folder(self, path: Path, real: Path) -> None:
        """A link stays one, since a walk does not follow it. Its target is in the copy too."""
        if real.is_symlink():
            target = self.path_of(real.resolve())
            self.bring(target)
            path.symlink_to(target, target_is_directory=True)
        else:
            path.mkdir(parents=True, exist_ok=True)

    def _make_placeholder(self, path: Path, status: os.stat_result) -> None:
        self._add_entry(self._placeholders, path)
        with path.open("xb") as file:
            extend_file(file.fileno(), status.st_size)
        _copy_date_and_mode(status, path)

    def _copy(self, real: Path, path: Path, status: os.stat_result) -> None:
        """Another of the script's threads may want the same file, so none sees half of it."""
        draft = self.top.with_name(f"{os.getpid()}-{get_ident()}.tmp")
        if real.suffix == ".py":
            draft.write_bytes(self._moved(real.read_bytes()))
        else:
            shutil.copyfile(real, draft)
        _copy_date_and_mode(status, draft)
        draft.replace(path)
        self.note_rewrite(path)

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


@lru_cache(maxsize=1)
def _resolved(folder: Path) -> str:
    """A listing asks about one folder for each of its files."""
    return os.path.realpath(folder)


def _copy_date_and_mode(status: os.stat_result, path: Path) -> None:
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    path.chmod(status.st_mode | 0o200)  # Windows cannot replace a read-only file.


def _with_any_slashes(path: str) -> bytes:
    """A pattern for the path as a string in a source file may have it."""
    return rb"[\\/]+".join(re.escape(os.fsencode(name)) for name in path.split(os.sep))  # noqa: PTH206


def _is_wanted(entry: os.DirEntry[str], year: int) -> bool:
    if (named := YEAR.search(entry.name)) and int(named[0]) != year:
        return False
    if not entry.is_dir():
        return entry.name != ".git"
    is_environment = Path(entry, "pyvenv.cfg").exists()
    return not (entry.name.startswith(".") or entry.name in _NOT_COPIED or is_environment)
