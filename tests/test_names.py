"""A name means one thing in the whole package."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import aoc


def types_in(path):
    """The public classes and type aliases that the file defines."""
    for node in ast.parse(path.read_bytes()).body:
        name = ast.unparse(node.targets[0]) if isinstance(node, ast.Assign) else ""
        if isinstance(node, ast.ClassDef):
            name = node.name
        if re.fullmatch(r"[A-Z][a-z]\w*", name):
            yield name


def test_no_two_types_share_a_name():
    files = defaultdict(list)
    for path in Path(aoc.__file__).parent.rglob("*.py"):
        if path.name != "windows.py" and path.parent.parent.name != "days":
            for name in types_in(path):
                files[name].append(path)
    assert "Grid" in files
    assert {name: paths for name, paths in files.items() if len(paths) > 1} == {}
