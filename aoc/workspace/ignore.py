"""Keeps inputs out of git, since the site asks that they are not published."""

from pathlib import Path

from aoc.base.git import add_ignore_rules, exclude_on_every_branch, repository_of
from aoc.workspace.settings import Workspace

_HEADING = b"# The site asks that inputs are not published."
_EVERYTHING = [b"*", b"!/.gitignore"]
_YEAR = "20[0-9][0-9]"
# The inputs, their records, the copies that were set aside, and the drafts of a write.
_OUR_FILES = [b"/[0-2][0-9].txt*", b"/[0-2][0-9].*json*", b"/.[0-2][0-9].*.tmp"]


def hide_inputs_from_git(workspace: Workspace) -> None:
    """Make git ignore all of a new inputs folder, or only aoc's files in an existing one."""
    inputs = workspace.inputs.resolve()
    rules = [f"/{_YEAR}".encode() + rule for rule in _OUR_FILES]
    if _shares_repository(inputs, workspace.root):
        add_ignore_rules(inputs / ".gitignore", rules if inputs.exists() else _EVERYTHING, _HEADING)
        exclude_on_every_branch(inputs, rules, _HEADING)
    for year in inputs.glob(_YEAR):  # Git does not follow a link, so its target needs a rule.
        if (target := year.resolve()) != year and _shares_repository(target, workspace.root):
            add_ignore_rules(target / ".gitignore", _OUR_FILES, _HEADING)
            exclude_on_every_branch(target, _OUR_FILES, _HEADING)


def hide_python_files_from_git(workspace: Workspace) -> bool:
    """Make git ignore the virtual environment and bytecode. Return whether a rule was added."""
    rules = [b".venv", b"__pycache__"]
    return add_ignore_rules(workspace.root / ".gitignore", rules, b"# Made by Python.")


def hide_folder_from_git(folder: Path) -> None:
    """Create a folder whose .gitignore hides everything, itself too, so git never removes it."""
    add_ignore_rules(
        folder / ".gitignore", [b"*"], b"# Made by aoc. It is safe to delete this folder."
    )


def _shares_repository(folder: Path, root: Path) -> bool:
    """Return whether the folder is in the workspace's repository, and not in a private one."""
    repository = repository_of(root)
    is_inside = folder.is_relative_to(repository or root)
    return is_inside and repository_of(folder) == repository
