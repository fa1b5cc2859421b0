"""Keeping inputs out of git, since the site asks that they are not published."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from aoc.base.errors import Failure
from aoc.base.git import add_ignore_rules, repository_of
from aoc.workspace.settings import Workspace

_HEADING = b"# The site asks that inputs are not published."
_EVERYTHING = [b"*", b"!/.gitignore"]
_YEAR = "20[0-9][0-9]"
# The inputs, their records, the copies that we set aside, and the drafts of a write.
_OUR_FILES = [b"/[0-2][0-9].txt*", b"/[0-2][0-9].*json*", b"/.[0-2][0-9].*.tmp"]


def hide_inputs_from_git(workspace: Workspace) -> None:
    """Hide all of a folder that we create, and only our files in one that the user already had."""
    inputs = workspace.inputs.resolve()
    rules = [f"/{_YEAR}".encode() + rule for rule in _OUR_FILES]
    if _shares_repository(inputs, workspace.root):
        add_ignore_rules(inputs / ".gitignore", rules if inputs.exists() else _EVERYTHING, _HEADING)
        _exclude_on_every_branch(inputs, rules)
    for year in inputs.glob(_YEAR):  # Git does not follow a link, so its target needs a rule.
        if (target := year.resolve()) != year and _shares_repository(target, workspace.root):
            add_ignore_rules(target / ".gitignore", _OUR_FILES, _HEADING)
            _exclude_on_every_branch(target, _OUR_FILES)


def hide_python_files_from_git(workspace: Workspace) -> bool:
    """Ignore the virtual environment and the bytecode. Returns whether that was needed."""
    rules = [b".venv", b"__pycache__"]
    return add_ignore_rules(workspace.root / ".gitignore", rules, b"# Made by Python.")


def hide_folder_from_git(folder: Path) -> None:
    """Make a folder of ours that hides itself, its rule too, so that git never takes that away."""
    add_ignore_rules(
        folder / ".gitignore", [b"*"], b"# Made by aoc. It is safe to delete this folder."
    )


def _exclude_on_every_branch(folder: Path, rules: Sequence[bytes]) -> None:
    """A switch of branch or a stash can take a .gitignore away, and leave the files that it hid."""
    if repository := repository_of(folder):
        names = (os.fsencode(name) for name in folder.relative_to(repository).parts)
        prefix = b"".join(b"/" + _as_pattern(name) for name in names)
        with suppress(Failure, OSError):  # The .gitignore still holds where git's own is read-only.
            path = _git_folder(repository) / "info" / "exclude"
            add_ignore_rules(path, [prefix + rule for rule in rules], _HEADING)


def _as_pattern(name: bytes) -> bytes:
    """A pattern for that name alone. A rule cannot hold a line end, so `?` stands for one."""
    escaped = re.sub(rb"[\\*?[]", rb"\\\g<0>", name)
    return re.sub(rb"[\r\n]", b"?", escaped)


def _git_folder(repository: Path) -> Path:
    """In a submodule or a worktree, `.git` is a file that names the folder."""
    folder = repository / ".git"
    if folder.is_file():
        named = folder.read_bytes().removeprefix(b"gitdir:").strip()
        folder = repository / os.fsdecode(named)
    shared = folder / "commondir"
    if shared.is_file():
        folder /= os.fsdecode(shared.read_bytes().strip())
    return folder.resolve(strict=True)


def _shares_repository(folder: Path, root: Path) -> bool:
    """A repository of their own, or a folder elsewhere, is how people keep inputs in private."""
    repository = repository_of(root)
    is_inside = folder.is_relative_to(repository or root)
    return is_inside and repository_of(folder) == repository
