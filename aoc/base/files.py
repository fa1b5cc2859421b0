"""Reading files as people save them, and writing files whole or not at all."""

import json
import os
import shutil
import time
from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from stat import S_ISREG
from typing import IO, Any

from aoc.base.errors import Encrypted, Failure

SIZE_LIMIT = 32 * 2**20
RECORD_FORMAT = 1
_LARGEST_CHECKED = 2**20


def aocd_folder() -> Path:
    """Where aocd keeps what it has fetched, and every guess."""
    return Path(os.environ.get("AOCD_DIR", "~/.config/aocd")).expanduser()


def tidy(text: str) -> str:
    r"""Text as a day gets it: line ends as `\n`, and final newlines removed."""
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")


def read_stream(stream: IO[bytes], name: object) -> str:
    """The text of a stream in UTF-8, UTF-16 or UTF-32. `name` is what an error calls it."""
    raw = stream.read(SIZE_LIMIT + 1)
    if len(raw) > SIZE_LIMIT:
        raise Failure(f"{name} is larger than the limit of {SIZE_LIMIT >> 20} MiB.")
    _check_unlocked(raw, name)
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Failure(f"{name}: line {line} is not UTF-8 text. Save the file as UTF-8.") from None


def _check_unlocked(raw: bytes, name: object) -> None:
    """People who commit their inputs often encrypt them, and a new clone starts out locked."""
    if raw.startswith(b"\0GITCRYPT\0"):
        raise Encrypted(f"{name} is encrypted by git-crypt. Run `git-crypt unlock` first.")


def read_text(path: Path) -> str:
    """The text of a user's file, as `read_stream` reads it."""
    with path.open("rb") as stream:
        return read_stream(stream, path)


def file_version(path: Path) -> int | None:
    """A number that tells two versions of a file apart, or None if there is no such file.

    A folder or a pipe counts as no file. The number is the CRC-32 of the content or, for a large
    file, of the size and the date.
    """
    try:
        status = path.stat()
        if not S_ISREG(status.st_mode):
            return None
        if status.st_size <= _LARGEST_CHECKED:
            return crc32(path.read_bytes())
    except OSError:
        return None
    return crc32(f"{status.st_size} {status.st_mtime_ns}".encode())


def write_whole(path: Path, content: str | bytes, *, private: bool = False) -> None:
    """Write beside the file and then rename, so that a reader or a crash never meets half."""
    target = path.resolve()
    temporary = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            temporary.touch(0o600 if private else 0o666, exist_ok=False)
            if target.exists() and not private:
                temporary.chmod(target.stat().st_mode)
            with temporary.open("wb") as stream:
                stream.write(content.encode() if isinstance(content, str) else content)
                stream.flush()
                os.fsync(stream.fileno())
            _replace(temporary, target)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise Failure(f"Cannot write {path}: {error.strerror}.") from None


def _replace(temporary: Path, target: Path) -> None:
    """Windows refuses while another process, such as a virus scanner, has either file open."""
    for pause in 0.01, 0.03, 0.1, 0.3, 0.6, 1.0:
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(pause)
    temporary.replace(target)


def rewrite_text(path: Path, text: str) -> None:
    """Write a user's file in the encoding, and with the line ends, that they saved it in."""
    raw = path.read_bytes() if path.exists() else b""
    encoding = json.detect_encoding(raw)
    before = raw.decode(encoding, "replace")
    if "\r\n" in before and before.count("\r\n") == before.count("\n"):
        text = text.replace("\r\n", "\n").replace("\n", "\r\n")
    write_whole(path, text.encode(encoding))


def with_blank_line(text: str) -> str:
    """The text, ready for a new paragraph to be added to it."""
    if not text:
        return ""
    if text.endswith("\n"):
        return f"{text}\n"
    return f"{text}\n\n"


def short(path: Path) -> str:
    """The path from the current folder, if it lies below that."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def remove_tree(top: Path | str) -> None:
    """Delete what can be deleted of a temporary folder, even where that was made read-only."""
    shutil.rmtree(top, ignore_errors=True)
    for folder, below, files in os.walk(top):
        for path in (Path(folder, name) for name in below + files):
            with suppress(OSError):
                if not path.is_symlink():
                    path.chmod(0o700)
    shutil.rmtree(top, ignore_errors=True)


def spare_name(path: Path, label: str) -> Path:
    """An unused name beside the file, such as `04.txt.corrupt-1`."""
    names = (path.with_name(f"{path.name}.{label}-{n}") for n in count(1))
    return next(name for name in names if not name.exists())


def read_cache(path: Path, is_valid: Callable[[str], object]) -> str | None:
    """A cache file's text, or None if it is missing. One that is not sound is set aside."""
    try:
        raw = path.read_bytes()
        _check_unlocked(raw, path)
        text = raw.decode().replace("\r\n", "\n")
        if is_valid(text):
            return text
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (ValueError, TypeError, LookupError, AttributeError):
        pass  # Not text, not JSON, or JSON of another shape.
    with suppress(OSError):  # Another process moved it first, or the disk is read-only.
        path.replace(spare_name(path, "corrupt"))
    return None


def read_record(path: Path, is_valid: Callable[[Any], object]) -> dict[str, Any]:
    """One of our own JSON files, or an empty dict if it is missing or corrupt."""

    def check(text: str) -> object:
        record = json.loads(text)
        if record["format"] > RECORD_FORMAT:
            raise Failure(f"{path} was written by a newer aoc-workbench. Upgrade to read it.")
        return is_valid(record)

    return dict(json.loads(read_cache(path, check) or "{}"))


def write_record(path: Path, record: dict[str, Any], *, private: bool = False) -> None:
    """Write one of our own JSON files."""
    text = json.dumps({"format": RECORD_FORMAT} | record, indent=2)
    write_whole(path, f"{text}\n", private=private)
