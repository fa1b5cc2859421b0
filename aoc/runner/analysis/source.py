"""Reading a day's syntax tree, without running it."""

import ast
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from types import CodeType
from typing import TypeGuard

from aoc.base.errors import Failure
from aoc.base.files import read_text

SOLVERS = {"part1", "part2", "solve"}
Function = ast.FunctionDef | ast.AsyncFunctionDef
Definition = Function | ast.ClassDef


def read_source(path: Path) -> tuple[str, ast.Module]:
    """Return a file's text and syntax tree. Both are empty if it is faulty: loading says why."""
    try:
        source = read_text(path)
        return source, _parsed(source)
    except (Failure, OSError, SyntaxError, ValueError):
        return "", _parsed("")


@lru_cache(maxsize=64)
def _parsed(source: str) -> ast.Module:
    return ast.parse(source)


def lacking_parameters(path: Path, names: Iterable[str]) -> list[str]:
    """Return the names that no part of the day accepts as a parameter."""
    solvers = [node.args for node in top_level(read_source(path)[1]) if is_solver(node)]
    declared = {arg.arg for args in solvers for arg in args.args + args.kwonlyargs}
    takes_any = any(args.kwarg for args in solvers) or reads_aocd_extra(path)
    return [name for name in names if name not in declared and not takes_any]


def keyword_parameters(path: Path, part: int) -> list[str]:
    """Return the parameters that the part's function takes after its text."""
    for node in top_level(read_source(path)[1]):
        if is_solver(node) and node.name in (f"part{part}", "solve"):
            return [arg.arg for arg in node.args.args[1:] + node.args.kwonlyargs]
    return []


def has_only_solve(path: Path) -> bool:
    """Return whether the day defines `solve`, and neither `part1` nor `part2`."""
    return {node.name for node in read_source(path)[1].body if is_solver(node)} == {"solve"}


def is_solver(node: ast.AST) -> TypeGuard[Function]:
    """Return whether the node defines `part1`, `part2` or `solve`."""
    return isinstance(node, Function) and node.name in SOLVERS


def calls_our_main(tree: ast.Module) -> bool:
    """Return whether the file calls `aoc.main`, under any imported name."""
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


def calls_own_solvers(path: Path) -> bool:
    """Return whether the file calls its own parts when it is run by hand, with no `aoc.main`."""
    tree = read_source(path)[1]
    solvers = {node.name for node in tree.body if is_solver(node)}
    return not solvers.isdisjoint(names_reached(tree)) and not calls_our_main(tree)


def reads_aocd_extra(path: Path) -> bool:
    """Return whether the file takes its parameters from aocd's `extra`."""
    for node in ast.walk(read_source(path)[1]):
        if isinstance(node, ast.ImportFrom) and node.module == "aocd":
            if "extra" in (alias.name for alias in node.names):
                return True
        elif isinstance(node, ast.Attribute) and node.attr == "extra":
            return True
    return False


def names_reached(tree: ast.Module) -> set[str]:
    """Return the names that the file's top level uses, directly or through its functions."""
    names = names_read(
        statement
        for statement in tree.body
        if not (isinstance(statement, Definition) or _defines_solver(statement))
    )
    return names | names_read(definitions_reached(tree, names))


def _defines_solver(statement: ast.stmt) -> bool:
    """Return whether the statement assigns a solver, as in `part2 = partial(part1, steps=50)`."""
    return isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) in SOLVERS


def definitions_reached(tree: ast.Module, names: Iterable[str]) -> list[Definition]:
    """Return the functions and classes with the given names, and all that they use in turn."""
    unseen = [node for node in tree.body if isinstance(node, Definition)]
    reached = []
    pending = set(names)
    while found := [node for node in unseen if node.name in pending]:
        unseen = [node for node in unseen if node not in found]
        reached += found
        pending = names_read(found)
    return reached


def names_read(nodes: Iterable[ast.AST]) -> set[str]:
    """Return the names that are read anywhere within the nodes."""
    return {name.id for node in nodes for name in reads(node)}


def reads(node: ast.AST) -> Iterator[ast.Name]:
    """Yield each Name node within the node that reads a variable."""
    return (n for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load))


def top_level(node: ast.AST) -> Iterator[ast.AST]:
    """Yield every node that is not inside a function or a class."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, Definition):
            yield from top_level(child)


@lru_cache(maxsize=256)
def compiled(source: str, path: str) -> CodeType:
    """Compile source code, with a cache that a forked worker inherits from the server."""
    return compile(source, path, "exec", dont_inherit=True)
