"""Keeping inputs out of git, since the site asks that they are not published."""

from aoc.base.files import write_whole
from aoc.workspace.settings import Workspace

_HEADING = b"# The site asks that inputs are not published."
# The inputs, their records, the copies that we set aside, and the drafts of a write.
_RULES = [
    b"/20[0-9][0-9]/[0-2][0-9].txt*",
    b"/20[0-9][0-9]/[0-2][0-9].*json*",
    b"/20[0-9][0-9]/.[0-2][0-9].*.tmp",
]
_FORMAT_1 = [_HEADING, b"*"]


def hide_inputs_from_git(workspace: Workspace) -> None:
    """An `inputs` that is a link or a repository is how people keep theirs: it gets no rule."""
    folder = workspace.inputs
    path = folder / ".gitignore"
    # As bytes, since the user's own lines may be in any encoding.
    before = path.read_bytes() if path.exists() else b""
    lines = before.splitlines()
    is_format_1 = lines[:2] == _FORMAT_1
    rest = b"".join(before.splitlines(keepends=True)[2:]) if is_format_1 else before
    if folder.is_symlink() or (folder / ".git").exists():
        is_elsewhere = not folder.resolve().is_relative_to(workspace.root)
        if is_format_1 and (is_elsewhere or (folder / ".git").exists()):
            write_whole(path, rest) if rest else path.unlink()
    elif is_format_1:
        write_whole(path, b"\n".join([_HEADING, *_RULES, rest]))
    elif missing := [rule for rule in _RULES if rule not in lines]:
        gap = b"\n" if before and not before.endswith(b"\n") else b""
        write_whole(path, before + gap + b"\n".join([_HEADING, *missing, b""]))
