"""Keeping private files out of git.

Lines are only ever added to a .gitignore. Taking one away could show git a file that was hidden.
"""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from aoc.base.errors import Failure
from aoc.base.files import short, write_whole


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


def check_stays_private(path: Path, advice: str = "") -> None:
    """Raise Failure if git would commit the file in spite of the ignore rules."""
    if _git_lists(path.parent.resolve() / path.name, "ls-files -ci --exclude-standard"):
        raise Failure(
            f"{short(path)} was not written, because git tracks it and would commit it. "
            f"Run `git rm --cached {path.name}` in its folder.{advice}"
        )
    # The rules cover the link's own name, and not the file that it points to.
    target = path.resolve()
    if path.is_symlink() and repository_of(target) and not _git_lists(target, "check-ignore"):
        raise Failure(
            f"{short(path)} was not written, because it links to {target}, which git would commit. "
            "Delete the link, or make git ignore that file and stop tracking it."
        )


def _git_lists(path: Path, command: str) -> bool:
    """Return whether the git command prints the file's name."""
    from subprocess import run  # Most commands write no private file, and start-up counts.

    if repository := repository_of(path):
        with suppress(FileNotFoundError):  # Git is not installed.
            words = ["git", *command.split(), "--", f"./{path.relative_to(repository).as_posix()}"]
            return bool(run(words, cwd=repository, capture_output=True).stdout)
    return False


def exclude_on_every_branch(folder: Path, rules: Sequence[bytes], heading: bytes) -> None:
    """Repeat the rules in .git/info/exclude, since a checkout or stash can remove a .gitignore."""
    if repository := repository_of(folder):
        names = (os.fsencode(name) for name in folder.relative_to(repository).parts)
        prefix = b"".join(b"/" + _as_pattern(name) for name in names)
        with suppress(Failure, OSError):  # The .gitignore still holds where git's own is read-only.
            path = _git_folder(repository) / "info" / "exclude"
            add_ignore_rules(path, [prefix + rule for rule in rules], heading)


def _as_pattern(name: bytes) -> bytes:
    """Escape a file name for a .gitignore. A rule cannot hold a line end, so `?` matches one."""
    escaped = re.sub(rb"[\\*?[]", rb"\\\g<0>", name)
    return re.sub(rb"[\r\n]", b"?", escaped)


def _git_folder(repository: Path) -> Path:
    """Return git's own folder. In a submodule or a worktree, `.git` is a file that names it."""
    folder = repository / ".git"
    if folder.is_file():
        gitdir = folder.read_bytes().removeprefix(b"gitdir:").strip()
        folder = repository / os.fsdecode(gitdir)
    commondir_file = folder / "commondir"
    if commondir_file.is_file():
        folder /= os.fsdecode(commondir_file.read_bytes().strip())
    return folder.resolve(strict=True)
