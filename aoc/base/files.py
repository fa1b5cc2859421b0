"""Reading text files in the usual encodings, and writing files atomically."""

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
    """Return the folder in which aocd caches inputs, pages and guesses."""
    return Path(os.environ.get("AOCD_DIR", "~/.config/aocd")).expanduser()


def tidy(text: str) -> str:
    r"""Convert line ends to `\n` and remove final newlines, as for the text that a day receives."""
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")


def read_stream(stream: IO[bytes], name: object) -> str:
    """Read and decode a UTF-8, UTF-16 or UTF-32 stream. Errors refer to it by `name`."""
    raw = stream.read(SIZE_LIMIT + 1)
    if len(raw) > SIZE_LIMIT:
        raise Failure(f"{name} is larger than the limit of {SIZE_LIMIT >> 20} MiB.")
    _refuse_encrypted(raw, name)
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Failure(f"{name}: line {line} is not UTF-8 text. Save the file as UTF-8.") from None


def _refuse_encrypted(raw: bytes, name: object) -> None:
    if raw.startswith(b"\0GITCRYPT\0"):
        raise Encrypted(f"{name} is encrypted by git-crypt. Run `git-crypt unlock` first.")


def read_text(path: Path) -> str:
    """Read and decode a user's file, with the checks of `read_stream`."""
    with path.open("rb") as stream:
        return read_stream(stream, path)


def file_version(path: Path) -> int | None:
    """Return a checksum that changes when the file does, or None if there is no such file.

    A folder or a pipe counts as no file. The checksum is the CRC-32 of the content or, for a large
    file, of the size and the modification time.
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
    """Write a file atomically, by renaming a temporary file. `private` sets its mode to 0600."""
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
    """Rename the file, retrying because Windows refuses while another process has it open."""
    for pause in 0.01, 0.03, 0.1, 0.3, 0.6, 1.0:
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(pause)
    temporary.replace(target)


def rewrite_text(path: Path, text: str) -> None:
    """Write a user's file, keeping its existing encoding and line ends."""
    raw = path.read_bytes() if path.exists() else b""
    encoding = json.detect_encoding(raw)
    before = raw.decode(encoding, "replace")
    if "\r\n" in before and before.count("\r\n") == before.count("\n"):
        text = text.replace("\r\n", "\n").replace("\n", "\r\n")
    write_whole(path, text.encode(encoding))


def with_blank_line(text: str) -> str:
    """Return the text with a blank line at its end, unless the text is empty."""
    if not text:
        return ""
    if text.endswith("\n"):
        return f"{text}\n"
    return f"{text}\n\n"


def short(path: Path) -> str:
    """Return the path for display: relative if it is inside the current folder."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def remove_tree(top: Path | str) -> None:
    """Delete a temporary folder, including read-only files, and ignore any error."""
    shutil.rmtree(top, ignore_errors=True)
    for folder, subfolders, files in os.walk(top):
        for path in (Path(folder, name) for name in subfolders + files):
            with suppress(OSError):
                if not path.is_symlink():
                    path.chmod(0o700)
    shutil.rmtree(top, ignore_errors=True)


def spare_name(path: Path, label: str) -> Path:
    """Return an unused path beside the file, such as `04.txt.corrupt-1`."""
    names = (path.with_name(f"{path.name}.{label}-{n}") for n in count(1))
    return next(name for name in names if not name.exists())


def read_cache(path: Path, is_valid: Callable[[str], object]) -> str | None:
    """Return a cache file's text, or None if it is missing. Rename an invalid file as corrupt."""
    try:
        raw = path.read_bytes()
        _refuse_encrypted(raw, path)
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
    """Read a JSON file from `write_record`, or return {} if it is missing or corrupt."""

    def check(text: str) -> object:
        record = json.loads(text)
        if record["format"] > RECORD_FORMAT:
            raise Failure(f"{path} was written by a newer aoc-workbench. Upgrade to read it.")
        return is_valid(record)

    return dict(json.loads(read_cache(path, check) or "{}"))


def write_record(path: Path, record: dict[str, Any], *, private: bool = False) -> None:
    """Write a dict as a JSON file, with the number of the storage format."""
    text = json.dumps({"format": RECORD_FORMAT} | record, indent=2)
    write_whole(path, f"{text}\n", private=private)
