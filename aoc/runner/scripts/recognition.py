"""Telling a script from a day that has functions for us to call."""

import ast
from functools import lru_cache

from aoc.runner.job import Program
from aoc.runner.source import (
    SOLVERS,
    Definition,
    definitions_reached,
    is_solver,
    names_read,
    read_source,
    reads,
    top_level,
)


def is_script(program: Program) -> bool:
    """Whether the day is run as `__main__`, as against having its functions called."""
    return _is_script(read_source(program.path)[1], program.is_under_pattern)


@lru_cache(maxsize=4)
def _is_script(tree: ast.Module, is_under_pattern: bool) -> bool:
    if any(map(is_solver, tree.body)) and not is_under_pattern:
        return False
    top = list(top_level(tree))
    if any(isinstance(node, ast.Call) and ast.unparse(node.func) == "aoc.main" for node in top):
        return False
    solvers = {node.name for node in top if is_solver(node)}
    solvers |= {name for name in SOLVERS if _is_borrowed(name, tree, top)}
    if solvers:
        return is_under_pattern and not solvers.isdisjoint(names_reached(tree))
    return not all(map(_is_passive, tree.body))


def _is_passive(statement: ast.stmt) -> bool:
    """A file of such statements alone prints nothing. It may have `show`, or import its parts."""
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        # Not `puzzle.answer_a = ...`, which is how some scripts answer.
        stores = (node for node in ast.walk(statement) if isinstance(node, ast.Attribute))
        return not any(isinstance(node.ctx, ast.Store) for node in stores)
    return isinstance(statement, ast.Import | ast.ImportFrom | Definition)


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
    uses = {node for node in reads(tree) if node.id == name}
    return not (uses if name == "solve" else uses - calls)


def names_reached(tree: ast.Module) -> set[str]:
    """The names that the file's own top level uses, directly or through its functions."""
    names = names_read(
        statement
        for statement in tree.body
        if not (isinstance(statement, Definition) or _defines_solver(statement))
    )
    return names | names_read(definitions_reached(tree, names))


def _defines_solver(statement: ast.stmt) -> bool:
    """Such as `part2 = partial(part1, steps=50)`."""
    return isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) in SOLVERS
