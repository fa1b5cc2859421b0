"""What can be told about a day by reading it, without running it."""

import ast
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import TypeGuard

from aoc.base.errors import Failure
from aoc.base.files import read_text
from aoc.runner.job import Program

_SOLVERS = {"part1", "part2", "solve"}
_Definition = ast.FunctionDef | ast.ClassDef


def is_script(program: Program) -> bool:
    """Whether the day is run as `__main__`, as against having its functions called."""
    return _is_script(_tree(program.path), program.is_under_pattern)


def lacking_parameters(path: Path, names: Iterable[str]) -> list[str]:
    """Those of the names that no part of the day declares."""
    solvers = [node.args for node in _top_level(_tree(path)) if _is_solver(node)]
    declared = {arg.arg for args in solvers for arg in args.args + args.kwonlyargs}
    takes_any = any(args.kwarg for args in solvers)
    return [name for name in names if name not in declared and not takes_any]


def _tree(path: Path) -> ast.Module:
    try:
        return _parsed(read_text(path))
    except (Failure, OSError, SyntaxError, ValueError):  # Loading it will say what is wrong.
        return _parsed("")


@lru_cache(maxsize=4)
def _parsed(source: str) -> ast.Module:
    return ast.parse(source)


def _is_script(tree: ast.Module, is_under_pattern: bool) -> bool:
    if any(map(_is_solver, tree.body)) and not is_under_pattern:
        return False
    top = list(_top_level(tree))
    if any(isinstance(node, ast.Call) and ast.unparse(node.func) == "aoc.main" for node in top):
        return False
    solvers = {node.name for node in top if _is_solver(node)}
    solvers |= {name for name in _SOLVERS if _is_borrowed(name, tree, top)}
    if solvers:
        return is_under_pattern and not solvers.isdisjoint(_names_reached(tree))
    return not all(map(_is_passive, tree.body))


def _is_solver(node: ast.AST) -> TypeGuard[ast.FunctionDef]:
    return isinstance(node, ast.FunctionDef) and node.name in _SOLVERS


def _is_passive(statement: ast.stmt) -> bool:
    """A file of such statements alone prints nothing. It may have `show`, or import its parts."""
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        # Not `puzzle.answer_a = ...`, which is how some scripts answer.
        stores = (node for node in ast.walk(statement) if isinstance(node, ast.Attribute))
        return not any(isinstance(node.ctx, ast.Store) for node in stores)
    return isinstance(statement, ast.Import | ast.ImportFrom | _Definition)


def _is_borrowed(name: str, tree: ast.Module, top: list[ast.AST]) -> bool:
    """Whether an import or an assignment makes the name one of the day's solvers.

    A script may keep a total in `part1`, or import SymPy's `solve`. Then it uses the name too.
    """
    is_bound = any(
        (isinstance(node, ast.alias) and (node.asname or node.name) == name)
        or (isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store))
        for node in top
    )
    if not is_bound:
        return False
    calls = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    uses = {node for node in _reads(ast.walk(tree)) if node.id == name}
    return not (uses if name == "solve" else uses - calls)


def _names_reached(tree: ast.Module) -> set[str]:
    """The names that the file's own top level uses, directly or through its functions."""
    bodies: dict[str, list[ast.AST]] = {}
    pending: list[ast.AST] = []
    for statement in tree.body:
        if isinstance(statement, _Definition):
            bodies.setdefault(statement.name, []).append(statement)
        elif not _defines_solver(statement):
            pending.append(statement)
    reached = set()
    while pending:
        for node in _reads(ast.walk(pending.pop())):
            reached.add(node.id)
            pending += bodies.pop(node.id, [])
    return reached


def _defines_solver(statement: ast.stmt) -> bool:
    """Such as `part2 = partial(part1, steps=50)`."""
    return isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) in _SOLVERS


def _reads(nodes: Iterable[ast.AST]) -> Iterator[ast.Name]:
    return (node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load))


def _top_level(node: ast.AST) -> Iterator[ast.AST]:
    """Every node that is not inside a function or a class."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, _Definition):
            yield from _top_level(child)
