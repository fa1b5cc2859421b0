"""Keeping private files out of git.

Lines are only ever added to a .gitignore. Taking one away could show git a file that was hidden.
"""

from collections.abc import Sequence
from pathlib import Path

from aoc.base.files import write_whole


def repository_of(folder: Path) -> Path | None:
    """Return the top of the git repository that the folder is in, or None."""
    return next((top for top in (folder, *folder.parents) if (top / ".git").exists()), None)


def add_ignore_rules(path: Path, rules: Sequence[bytes], heading: bytes) -> bool:
    """Append the rules that a .gitignore lacks, and return whether there were any."""
    # As bytes, since the user's own lines may be in any encoding.
    before = path.read_bytes() if path.exists() else b""
    lines = {line.rstrip(b"/ ") for line in before.splitlines()}
    missing = [rule for rule in rules if lines.isdisjoint([rule, b"*"])]
    if missing:
        gap = b"\n" if before and not before.endswith(b"\n") else b""
        write_whole(path, before + gap + b"\n".join([heading, *missing, b""]))
    return bool(missing)
