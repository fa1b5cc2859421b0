"""The calls and setups that have worked for a workspace's old days, kept in `.aoc/calls.json`."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from aoc.base.errors import Failure
from aoc.base.files import read_record, write_record
from aoc.scripts.launch import CallShape, Setup
from aoc.workspace.ignore import hide_folder_from_git
from aoc.workspace.settings import OUR_FOLDER


class Memory:
    """Each file's setup, and the call that has given a known answer for each of its parts.

    A call is a CallShape, or None for the file's usual call.
    """

    def __init__(self, root: Path, *, is_saved: bool) -> None:
        self._root = root
        self.path = root / OUR_FOLDER / "calls.json"
        self._is_saved = is_saved
        self._files: dict[str, dict[str, Any]] = {}
        """The records by path from the root, with the most recently changed one last."""
        self._input_paths: dict[Path, str | None] = {}
        """These are not saved, since the user may yet put their input in such a file."""
        with suppress(OSError):
            self._files = read_record(self.path, _is_sound).get("files", {})

    def setup(self, path: Path) -> Setup:
        """Return the file's setup or, if it has none, the latest setup of any other file."""
        records = [*self._files.values(), self._record(path)]
        setups = [record["setup"] for record in records if "setup" in record]
        setup = Setup(**setups[-1]) if setups else Setup()
        return setup._replace(input_path=self._input_paths.get(path))

    def calls(self, path: Path) -> dict[int, CallShape | None]:
        """Return the calls that have worked for the file, by part."""
        return _calls_in(self._record(path))

    def rank(self, shape: CallShape) -> int:
        """Return a sort key: 0 if the shape's parser and format worked for any file, else 1."""
        for record in self._files.values():
            for other in filter(None, _calls_in(record).values()):
                if (other.parser, other.form) == (shape.parser, shape.form):
                    return 0
        return 1

    def keep_setup(self, path: Path, setup: Setup) -> None:
        """Record the setup with which the file has read its text."""
        fields = setup._asdict()
        self._input_paths[path] = fields.pop("input_path")
        self._keep(path, "setup", fields)

    def keep_call(self, path: Path, part: int, shape: CallShape | None) -> None:
        """Record the call that has given a known answer."""
        self._keep(path, str(part), shape and shape._asdict())

    def _name(self, path: Path) -> str:
        return Path(os.path.relpath(path, self._root)).as_posix()

    def _record(self, path: Path) -> dict[str, Any]:
        return self._files.get(self._name(path), {})

    def _keep(self, path: Path, key: str, value: object) -> None:
        record = self._record(path) | {key: json.loads(json.dumps(value))}
        if record == self._record(path):
            return
        self._files.pop(self._name(path), None)
        self._files[self._name(path)] = record
        if self._is_saved:
            with suppress(Failure, OSError):  # A read-only workspace can still be run.
                hide_folder_from_git(self.path.parent)
                write_record(self.path, {"files": self._files})


def _calls_in(record: dict[str, Any]) -> dict[int, CallShape | None]:
    calls = {}
    for part in 1, 2:
        if str(part) in record:
            fields = record[str(part)]
            calls[part] = fields and CallShape(**fields | {"functions": tuple(fields["functions"])})
    return calls


def _is_sound(stored: Any) -> bool:
    """Return True if every record can be read. An error marks the file as corrupt."""
    for record in stored["files"].values():
        Setup(**record.get("setup", {}))
        _calls_in(record)
    return True
