"""Finding and storing the session token, in the places that aocd uses."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from aoc.base.errors import Failure, WrongCall
from aoc.base.files import aocd_folder, read_text, write_whole
from aoc.base.git import add_ignore_rules, check_stays_private, exclude_on_every_branch

VARIABLE = "AOC_SESSION"

# The rules name aocd's files, because AOCD_DIR may be a folder that has the user's own files too.
_PRIVATE_SETTINGS = [b"/token", b"/token*.json*", b"/.token*.tmp", b"/workbench_contact.json*"]
_CACHE_FOLDERS = [b"/*.*.*/", b"/prose/"]  # An account's folder is named like github.alice.123.
# The two surrogates are what a shell leaves of a UTF-16 file's byte-order mark.
_PASTED = re.compile(r"""[\s"'\ufeff\udcff\udcfe]*(?:session\s*=[\s"']*)?([^\s"';]*)""")


class Token:
    """A session cookie, with its origin for errors to name. The secret is never shown."""

    def __init__(self, secret: str, origin: str, account: str | None = None) -> None:
        self.secret = secret
        self.origin = origin
        self.account = account

    @staticmethod
    def parse(pasted: str, origin: str, account: str | None = None) -> "Token":
        """Extract the token from a pasted cookie, which may have quotes, spaces or `session=`."""
        token = Token(_PASTED.findall(pasted)[0], origin, account)
        if not token.secret:
            raise token.fault("is empty")
        if not re.fullmatch(r"[\w.~+/=%-]+", token.secret, re.ASCII):
            raise token.fault("has characters that no token has")
        return token

    def fault(self, problem: str) -> Failure:
        """Return an error that names the token's origin and says how to replace it."""
        return Failure(f"The token from {self.origin} {problem}. To fix it, {self.how_to_replace}.")

    @property
    def how_to_replace(self) -> str:
        """Return a clause that tells the user how to replace this token."""
        first = f"unset {VARIABLE}, then " if self.origin == VARIABLE else ""
        return f"{first}{how_to_log_in(self.account)}"


def how_to_log_in(account: str | None = None) -> str:
    """Return a clause that tells the user how to log in."""
    command = f"aoc login --account {account}" if account else "aoc login"
    return f"run `{command}` and paste the `session` cookie from your browser"


def config_folder() -> Path:
    """Return the folder in which aocd stores its tokens."""
    return Path(os.environ.get("AOCD_CONFIG_DIR", aocd_folder())).expanduser()


def find_token(account: str | None = None) -> Token | None:
    """Return the named account's token, or else the one in AOC_SESSION or the token file, if any.

    As in aocd, an empty variable counts as unset.
    """
    hide_aocd_files()
    if account is not None:
        tokens = _named_tokens()
        if account not in tokens:
            known = f" (there are: {', '.join(tokens)})" if tokens else ""
            raise WrongCall(f"There is no account {account!r}{known}: {how_to_log_in(account)}.")
        return Token.parse(tokens[account], f"account {account!r}", account)
    if pasted := os.environ.get(VARIABLE):
        return Token.parse(pasted, VARIABLE)
    path = config_folder() / "token"
    return Token.parse(read_text(path), str(path)) if path.exists() else None


def _named_tokens() -> dict[str, str]:
    """Read the tokens by account name. A broken file is left in place, as it is the only copy."""
    path = config_folder() / "tokens.json"
    with suppress(ValueError, AttributeError):
        tokens = json.loads(read_text(path)) if path.exists() else {}
        if all(isinstance(secret, str) for secret in tokens.values()):
            return dict(tokens)
    raise Failure(f'{path} is not JSON of the form {{"name": "token"}}. Fix or delete it.')


def no_token_error() -> Failure:
    """Return the error to raise when an action needs a token and there is none."""
    return Failure(f"This needs your token, and {no_token_reason()}: {how_to_log_in()}.")


def no_token_reason() -> str:
    """Return a clause that says why no token was found."""
    return f"{VARIABLE} is empty" if VARIABLE in os.environ else "none is set"


def hide_aocd_files() -> None:
    """Keep aocd's files out of git, and make its tokens readable by their owner alone."""
    _hide_from_git(config_folder(), _PRIVATE_SETTINGS)
    if not (aocd_folder() / ".git").exists():  # People keep inputs in a repository of their own.
        _hide_from_git(aocd_folder(), _CACHE_FOLDERS)
    for name in "token", "tokens.json", "token2id.json":
        with suppress(OSError):
            path = config_folder() / name
            if path.stat().st_mode & 0o077:
                path.chmod(0o600)


def _hide_from_git(folder: Path, rules: list[bytes]) -> None:
    heading = b"# Added by aoc, so that your token and your inputs are not published."
    with suppress(Failure, OSError):  # A read-only folder can still be read.
        if folder.exists():
            exclude_on_every_branch(folder.resolve(), rules, heading)
            add_ignore_rules(folder / ".gitignore", rules, heading)


def store_token(token: Token) -> Path:
    """Save the token where only its owner can read it, and return the file's path."""
    path = config_folder() / "token"
    content = token.secret
    if token.account is not None:
        path = config_folder() / "tokens.json"
        content = json.dumps(_named_tokens() | {token.account: token.secret}, indent=2)
    write_token_file(path, content + "\n")
    return path


def write_token_file(path: Path, content: str) -> None:
    """Write a file of tokens so that only its owner can read it and git ignores it."""
    for folder in config_folder(), aocd_folder():
        folder.mkdir(parents=True, exist_ok=True)
    hide_aocd_files()
    check_stays_private(path)
    write_whole(path, content, private=True)
