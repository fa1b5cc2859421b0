"""Keeping the files that a script wrote in its scratch copy, which is about to be deleted."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.base.files import short
from aoc.workspace.ignore import hide_folder_from_git
from aoc.workspace.settings import OUR_FOLDER

_MOST_NAMED = 3
_CACHES = {"AppData", "Library", "__pycache__"}


def keep_written(root: Path, puzzle: Puzzle, files: Mapping[Path, Path]) -> str | None:
    """Move each file to where no script looks for it. Returns a line that says where.

    The keys of `files` are the paths that they would have had by hand.
    """
    folder = root / OUR_FOLDER / "written" / f"{puzzle.year}-{puzzle.day:02}"
    kept = []
    try:
        for real, file in files.items():
            if name := _name_for(real, root):
                hide_folder_from_git(root / OUR_FOLDER)
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                kept.append(Path(shutil.move(file, folder / name)))
    except (Failure, OSError) as error:
        return f"What the script wrote could not be kept in {short(folder)}: {error}"
    if len(kept) > _MOST_NAMED:
        return f"The {len(kept)} files that the script wrote are kept in {short(folder)}"
    return f"What the script wrote is kept in {', '.join(map(short, kept))}" if kept else None


def _name_for(real: Path, root: Path) -> Path | None:
    """Outside the workspace, a hidden folder holds a package's cache, which nobody would miss."""
    if real.is_relative_to(root):
        return None if "__pycache__" in real.parts else real.relative_to(root)
    if any(name.startswith(".") or name in _CACHES for name in real.parts[:-1]):
        return None
    return Path("elsewhere", *real.parts[1:])
