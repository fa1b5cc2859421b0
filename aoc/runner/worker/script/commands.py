"""Getting the scratch copy ready for another program. We cannot see what that opens."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

from aoc.base.errors import Failure
from aoc.base.files import read_text
from aoc.runner.call_folder import CallFolder
from aoc.runner.worker.script.home import HOME_VARIABLES
from aoc.scripts.worker.input_files import InputFiles

_WORD = re.compile(r""""([^"]+)"|'([^']+)'|([^\s"'<>|&;=]+)""")


def bring_named_files(call: CallFolder, line: str, folder: Path = Path()) -> None:
    """Bring each file, folder and pattern that the line names, when it is run in that folder."""
    copy = call.copy
    for word in _words(line):
        path = Path(os.path.abspath(folder / _expanded(word)))  # noqa: PTH100
        if not path.is_relative_to(copy.top):
            continue
        copy.bring(path)
        is_pattern = not set(path.name).isdisjoint("*?")
        if is_pattern or (os.path.isdir(path) and not call.home_folder.is_relative_to(path)):  # noqa: PTH112
            named = path.parent if is_pattern else path
            InputFiles(call).fill(copy.real_path(named), copy.real_path(named))
            copy.bring_listing(named)
    copy.fill_placeholders()


def text_of_scripts(line: str) -> str:
    """The text of each shell script that the line names, which may name more files."""
    texts = []
    for word in _words(line):
        if word.endswith((".sh", ".bat", ".cmd")):
            with suppress(Failure, OSError):
                texts.append(read_text(Path(_expanded(word))))
    return "\n".join(texts)


def lead_home_into_copy(call: CallFolder, line: str) -> None:
    """Give the next program the copy's home if its line names a file there, and else the real one.

    A compiler or a version manager needs all of the real one.
    """
    files = [word for word in _words(line) if not shutil.which(call.as_users(_expanded(word)))]
    for name in HOME_VARIABLES:
        if moved := os.environ.get(name):
            mention = rf"\$\{{?{name}\b|%{name}%" + (r"|^~(?:/|$)" if name == "HOME" else "")
            is_named = any(re.search(mention, word) for word in files)
            os.putenv(name, moved if is_named else call.as_users(moved))


def _words(line: str) -> list[str]:
    return [word[word.lastindex or 0] for word in _WORD.finditer(line)]


def _expanded(word: str) -> str:
    return os.path.expandvars(os.path.expanduser(word))  # noqa: PTH111
