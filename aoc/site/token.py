"""The session token, kept where aocd looks for it."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from aoc.base.errors import Failure
from aoc.base.files import read_text, write_whole

VARIABLE = "AOC_SESSION"
HOW_TO_LOG_IN = "run `aoc login` and paste the `session` cookie from your browser"

# The two surrogates are what a shell leaves of a UTF-16 file's byte-order mark.
_PASTED = re.compile(r"""[\s"'\ufeff\udcff\udcfe]*(?:session\s*=[\s"']*)?([^\s"';]*)""")


@dataclass(frozen=True)
class Token:
    secret: str = field(repr=False)
    origin: str

    @staticmethod
    def parse(pasted: str, origin: str) -> "Token":
        """The token among the quotes, spaces and `session=` that come with a pasted cookie."""
        token = Token(_PASTED.findall(pasted)[0], origin)
        if not token.secret:
            raise token.fault("is empty")
        if not re.fullmatch(r"[\w.~+/=%-]+", token.secret, re.ASCII):
            raise token.fault("has characters that no token has")
        return token

    def fault(self, problem: str) -> Failure:
        first = f"unset {VARIABLE}, then " if self.origin == VARIABLE else ""
        return Failure(
            f"The token from {self.origin} {problem}. To fix it, {first}{HOW_TO_LOG_IN}."
        )


def config_folder() -> Path:
    default = os.environ.get("AOCD_DIR", "~/.config/aocd")
    return Path(os.environ.get("AOCD_CONFIG_DIR", default)).expanduser()


def find_token() -> Token | None:
    """The variable's token, else the file's. As for aocd, an empty variable is an unset one."""
    hide_token_files()
    if pasted := os.environ.get(VARIABLE):
        return Token.parse(pasted, VARIABLE)
    path = config_folder() / "token"
    return Token.parse(read_text(path), str(path)) if path.exists() else None


def require_token() -> Token:
    if token := find_token():
        return token
    raise Failure(f"This needs your token, and {no_token_reason()}: {HOW_TO_LOG_IN}.")


def no_token_reason() -> str:
    return f"{VARIABLE} is empty" if VARIABLE in os.environ else "none is set"


def hide_token_files() -> None:
    """aocd writes its memo of tokens readable by every user."""
    for name in "token", "tokens.json", "token2id.json":
        with suppress(OSError):
            if (path := config_folder() / name).stat().st_mode & 0o077:
                path.chmod(0o600)


def store_token(token: Token) -> Path:
    path = config_folder() / "token"
    write_whole(path, token.secret + "\n", private=True)
    return path
