"""Making the temporary copy of the user's files, for a day that has tripped the guard.

One folder serves every job. Before each, only the files that differ from the user's are replaced.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from aoc.base.errors import Failure
from aoc.base.files import remove_tree
from aoc.runner.job import Program, TemporaryCopy

_MOST_FILES = 20_000
_MOST_MEGABYTES = 500
_LEFT_OUT = {".aoc", "__pycache__"}
_TOOL_MARKERS = "CACHEDIR.TAG", "conda-meta", "pyvenv.cfg"
"""A folder with one of these holds installed packages or a compiler's output."""

_Originals = dict[str, os.DirEntry[str]]
"""The user's files and folders, each keyed by its path in the copy."""


def make_copy(program: Program, server_folder: Path) -> TemporaryCopy:
    """Make or refresh the workspace's temporary copy, or raise a Failure if it is too large."""
    copy = TemporaryCopy(server_folder.resolve() / "copy", program.root.anchor)
    folders = [program.root]
    if not program.path.is_relative_to(program.root):
        folders.append(program.path.parent)
    originals: _Originals = {}
    size = 0
    for folder in folders:
        folder_in_copy = str(copy.path_of(folder))
        for entry in _entries_below(str(folder), server_folder.name):
            originals[folder_in_copy + entry.path.removeprefix(str(folder))] = entry
            size += entry.stat().st_size
            if len(originals) > _MOST_FILES or size > _MOST_MEGABYTES * 10**6:
                limit = f"{_MOST_FILES:,} files or {_MOST_MEGABYTES} MB"
                raise Failure(f"{folder} is too large to copy, since it has over {limit}.")
    targets = [copy.path_of(folder) for folder in folders]
    for target in targets:
        target.mkdir(parents=True, exist_ok=True)
    ancestors = {str(path) for target in targets for path in (target, *target.parents)}
    _remove_changes(str(copy.top), originals, ancestors)
    for path, original in originals.items():
        if not os.path.lexists(path):
            # A file may be unreadable or gone by now, and Windows may not allow a link.
            with suppress(OSError):
                _create(Path(path), original)
    return copy


def _entries_below(folder: str, skipped_name: str) -> Iterator[os.DirEntry[str]]:
    """Yield each file and folder that the copy needs. Links are followed, unless circular."""
    entries = []
    with suppress(OSError):
        entries = list(os.scandir(folder))
    for entry in entries:
        with suppress(OSError):
            if entry.name in _LEFT_OUT or entry.name == skipped_name:
                continue
            if entry.is_file() and entry.name != ".git":  # That file names the real repository.
                yield entry
            elif entry.is_dir() and not _is_circular_link(entry):
                yield entry
                if not (_is_tool_folder(entry) or _is_git_history(entry)):
                    yield from _entries_below(entry.path, skipped_name)


def _is_circular_link(entry: os.DirEntry[str]) -> bool:
    path = Path(entry)
    return entry.is_symlink() and path.parent.resolve().is_relative_to(path.resolve())


def _is_tool_folder(entry: os.DirEntry[str]) -> bool:
    has_marker = any(Path(entry, name).exists() for name in _TOOL_MARKERS)
    return has_marker or entry.name == "node_modules"


def _is_git_history(entry: os.DirEntry[str]) -> bool:
    return entry.path.endswith(f"{os.sep}.git{os.sep}objects")


def _create(path: Path, original: os.DirEntry[str]) -> None:
    """Create a file or folder in the copy. Large folders are shared with the original."""
    if original.is_file():
        shutil.copy2(original, path)
    elif _is_git_history(original):  # Git reads the real history, as after `git clone --shared`.
        (path / "info").mkdir(parents=True)
        (path / "info" / "alternates").write_bytes(os.fsencode(original))
    elif _is_tool_folder(original):
        path.symlink_to(original, target_is_directory=True)
    else:
        path.mkdir()


def _remove_changes(folder: str, originals: _Originals, ancestors: set[str]) -> None:
    """Delete everything in the copy that no longer matches the user's files."""
    for entry in list(os.scandir(folder)):
        original = originals.get(entry.path)
        if entry.is_symlink():
            Path(entry).unlink()
        elif not entry.is_dir():
            if not (original and _size_date_and_mode(original) == _size_date_and_mode(entry)):
                Path(entry).chmod(0o600)  # Windows cannot delete a read-only file.
                Path(entry).unlink()
        elif entry.path in ancestors or (
            original and original.is_dir() and not _is_git_history(original)
        ):
            _remove_changes(entry.path, originals, ancestors)
        else:
            remove_tree(entry.path)


def _size_date_and_mode(entry: os.DirEntry[str]) -> tuple[int, int, int]:
    status = entry.stat()
    return status.st_size, status.st_mtime_ns, status.st_mode
