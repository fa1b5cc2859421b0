"""Recognises what kind of code a day is, from its syntax tree alone and never from comments."""

import ast
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from aoc.runner.analysis.source import (
    SOLVERS,
    Definition,
    Function,
    definitions_reached,
    has_only_solve,
    is_solver,
    names_reached,
    names_read,
    read_source,
    reads,
    top_level,
)
from aoc.scripts.launch import CallShape
from aoc.scripts.shapes import function_shapes, option_shapes, seems_to_want_no_text
from aoc.workspace.days import Day

_OUR_NAMES = "aoc.debug", "aoc.grid", "aoc.parse", "aoc.points", "aoc.ranges", "aoc.search"


class Style(NamedTuple):
    """The kind of code in a file that was not written for aoc."""

    kind: Literal["script", "command", "adapter", "functions"]
    shapes: tuple[CallShape, ...] = ()
    """The other possible ways to call the file, likeliest first."""
    has_usual_call: bool = True
    """Whether the file can be run as a script, through the adapter, or as an ordinary day."""
    wants_no_text: bool = False
    """Whether its `part1`, `part2` or `solve` seems to take lines or a file."""
    gives_both: bool = True
    """Whether the usual call gives both answers."""

    @property
    def is_program(self) -> bool:
        """Return whether the file is usually run as a whole, and prints its answers."""
        return self.kind in ("script", "command")


def recognise(day: Day, path: Path) -> Style | None:
    """Return the style of one of the day's files, or None if the file was written for aoc.

    The caller has ruled out a file that calls `aoc.main`, so such a day never imports this module.
    """
    if day.command:
        return Style("command")
    tree = read_source(path)[1]
    return _style(tree, has_only_solve(path), day.is_under_pattern, bool(day.home.adapter))


@lru_cache(maxsize=8)
def _style(
    tree: ast.Module, gives_both: bool, is_under_pattern: bool, has_adapter: bool
) -> Style | None:
    """Return how to run the parsed file, or None if it is an ordinary day, written for aoc."""
    prints_on_import = _prints_on_import(tree)
    if has_adapter and not prints_on_import:
        return Style("adapter", gives_both=False)
    solvers = [node for node in tree.body if is_solver(node)]
    if solvers and not is_under_pattern:
        return None
    shapes = () if prints_on_import else function_shapes(tree)
    if _is_script(tree, is_under_pattern):
        return Style("script", option_shapes(tree) + shapes)
    if not (shapes or is_under_pattern) or (solvers and _uses_our_toolkit(tree)):
        return None
    takes_text = any(map(_takes_an_argument, solvers))
    wants_no_text = bool(shapes) and any(map(seems_to_want_no_text, solvers))
    has_usual_call = takes_text or not shapes
    return Style("functions", shapes, has_usual_call, wants_no_text, gives_both)


def _takes_an_argument(function: Function) -> bool:
    """Return whether the function may accept the text, as any decorated function may."""
    spec = function.args
    return bool(spec.posonlyargs or spec.args or spec.vararg or function.decorator_list)


def _prints_on_import(tree: ast.Module) -> bool:
    """Return whether importing the file would reach a `print` that no top-level `if` guards."""
    unguarded = [node for node in tree.body if not isinstance(node, ast.If | Definition)]
    reached = [*unguarded, *definitions_reached(tree, names_read(unguarded))]
    return "print" in names_read(reached)


def _uses_our_toolkit(tree: ast.Module) -> bool:
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module:
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            names = [f"{node.value.id}.{node.attr}"]
        else:
            continue
        if any(".".join(name.split(".")[:2]) in _OUR_NAMES for name in names):
            return True
    return False


def _is_script(tree: ast.Module, is_under_pattern: bool) -> bool:
    """Return whether the file does its work when it is run, and does not only define solvers."""
    top = list(top_level(tree))
    solvers = {node.name for node in top if is_solver(node)}
    solvers |= {name for name in SOLVERS if _is_borrowed(name, tree, top)}
    if solvers:
        return is_under_pattern and not solvers.isdisjoint(names_reached(tree))
    if is_under_pattern and not any(getattr(node, "name", "") == "show" for node in top):
        # An old script may do all its work in a decorator, or in a call whose result it keeps.
        decorated = (node for node in top if isinstance(node, Definition) and node.decorator_list)
        if any(isinstance(node, ast.Call) for node in top) or any(decorated):
            return True
    return not all(map(_is_passive, tree.body))


def _is_passive(statement: ast.stmt) -> bool:
    """Return whether a top-level statement only defines, imports or assigns a name."""
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        # Not `puzzle.answer_a = ...`, which is how some scripts answer.
        stores = (node for node in ast.walk(statement) if isinstance(node, ast.Attribute))
        return not any(isinstance(node.ctx, ast.Store) for node in stores)
    return isinstance(statement, ast.Import | ast.ImportFrom | Definition)


def _is_borrowed(name: str, tree: ast.Module, top: list[ast.AST]) -> bool:
    """Return whether an import or an assignment makes the name one of the day's solvers.

    A script that keeps a total in `part1`, or imports SymPy's `solve`, also reads the name.
    """
    is_bound = any(
        (isinstance(node, ast.alias) and (node.asname or node.name) == name)
        or (isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store))
        for node in top
    )
    if not is_bound:
        return False
    calls = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    uses = {node for node in reads(tree) if node.id == name}
    return not (uses if name == "solve" else uses - calls)
