"""Telling a script from a day that has functions for us to call."""

import ast
import re
from functools import lru_cache

from aoc.runner.analysis.source import (
    SOLVERS,
    Definition,
    definitions_reached,
    is_solver,
    names_read,
    read_source,
    reads,
    top_level,
)
from aoc.runner.job import Program

_PART_LIKE = re.compile(
    r"(?!test)(?:\w*?part_?(?P<after_part>[12ab]|one|two)(?:_\w+)?"
    r"|(?:solve|solution|run|get|day\d+)?_?"
    r"(?:(?:p|pt|star|solve|solution|task|puzzle|answer|problem)_?(?P<number>[12ab]|one|two)"
    r"|(?P<word>first|second|silver|gold)(?:_?(?:part|star|task|puzzle))?))",
    re.IGNORECASE,
)
_FIRST = {"1", "a", "one", "first", "silver"}


def is_script(program: Program) -> bool:
    """Whether the day is run as `__main__`, as against having its functions called."""
    tree = read_source(program.path)[1]
    return _is_script(tree, program.is_under_pattern) and not takes_adapter(program)


def takes_adapter(program: Program) -> bool:
    """Whether the workspace's adapter calls the day.

    It does not call one from our template, or one that would print its answers on being imported.
    """
    if not program.adapter:
        return False
    tree = read_source(program.path)[1]
    return not (calls_our_main(tree) or prints_on_import(tree))


def prints_on_import(tree: ast.Module) -> bool:
    """Whether the file has no guard round the code that prints."""
    unguarded = [node for node in tree.body if not isinstance(node, ast.If | Definition)]
    reached = [*unguarded, *definitions_reached(tree, names_read(unguarded))]
    return "print" in names_read(reached)


def calls_our_main(tree: ast.Module) -> bool:
    """Whether the file calls `aoc.main`, under whatever name it has imported that."""
    top = list(top_level(tree))
    names = {"aoc.main"}
    for node in top:
        if isinstance(node, ast.Import):
            names |= {f"{alias.asname}.main" for alias in node.names if alias.name == "aoc"}
        elif isinstance(node, ast.ImportFrom) and node.module == "aoc":
            names |= {alias.asname or "main" for alias in node.names if alias.name in ("main", "*")}
    return any(
        isinstance(node, ast.Call) and not node.args and ast.unparse(node.func) in names
        for node in top
    )


def may_have_own_aoc(program: Program) -> bool:
    """Whether a day with functions is an old one, whose `aoc` may be a helper of the user's."""
    if takes_adapter(program):
        return True
    if not program.is_under_pattern:
        return False
    source, tree = read_source(program.path)
    return not (calls_our_main(tree) or re.search(r"\baoc\.(?:grid|parse|debug)\b", source))


def part_named(function: str) -> int | None:
    """The part that a function's name speaks of, as `p1` and `solve_part_two` do."""
    if not (found := _PART_LIKE.fullmatch(function)):
        return None
    return 1 if found[found.lastgroup or 0].lower() in _FIRST else 2


@lru_cache(maxsize=4)
def _is_script(tree: ast.Module, is_under_pattern: bool) -> bool:
    if (any(map(is_solver, tree.body)) and not is_under_pattern) or calls_our_main(tree):
        return False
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
