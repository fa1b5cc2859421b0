"""The usual ways in which other runners call a day. Which one is right is found by trying them."""

import ast
import re
from collections.abc import Iterator
from itertools import product
from typing import get_args

from aoc.runner.analysis.source import Function, is_solver, read_source
from aoc.runner.job import CallShape, InputForm, Program
from aoc.scripts.recognition import (
    calls_our_main,
    is_script,
    may_have_own_aoc,
    part_named,
    prints_on_import,
    takes_adapter,
)

_WHOLE_DAY = re.compile(r"(?:get_)?(?:answers?|main|run|solutions?|solve)(?:_?(?:day\d*|puzzle))?")
_PARSER = re.compile(r"_?(?:parse|prep|load|read|process|get_(?:data|input))\w*", re.IGNORECASE)
_NO_TEXT = re.compile(r"(?:\w+_)?(?:lines|rows|list|f|fh|fp|file|filename|path|stream|numbers)")
_PART_OPTION = re.compile(r"""["'](--?part)["']""")
_MOST_PARSERS = 2


def shapes_of(program: Program) -> list[CallShape]:
    """The ways that may call the day, from the likeliest. One that was written for us has none."""
    source, tree = read_source(program.path)
    if program.is_isolated or takes_adapter(program) or calls_our_main(tree):
        return []
    if any(map(is_solver, tree.body)) and not may_have_own_aoc(program):
        return []
    options = _PART_OPTION.findall(source)[:1] if is_script(program) else []
    as_script = [CallShape(("__main__", "__main__"), option=option) for option in options]
    if prints_on_import(tree):
        return as_script
    owners: list[tuple[str | None, list[ast.stmt]]] = [(None, tree.body)]
    owners += [(node.name, node.body) for node in tree.body if isinstance(node, ast.ClassDef)]
    helpers = _functions_in(tree.body)
    shapes = [shape for name, body in owners for shape in _shapes_in(name, body, helpers)]
    # A function that takes nothing is called just as its runner calls it.
    shapes.sort(key=lambda shape: shape.form is not None)
    in_turn = [shape for shape in shapes if all(shape.functions) and not shape.gives_both]
    return as_script + shapes + [shape._replace(follows_part_1=True) for shape in in_turn]


def seems_to_want_no_text(program: Program) -> bool:
    """Whether a function with one of our names takes lines or a file, by its first parameter."""
    tree = read_source(program.path)[1]
    for first in (argument for f in tree.body if is_solver(f) for argument in f.args.args[:1]):
        if first.annotation and "str" not in re.findall(r"^\W*\w+", ast.unparse(first.annotation)):
            return True
        if not first.annotation and _NO_TEXT.fullmatch(first.arg):
            return True
    return False


def _shapes_in(
    owner: str | None, body: list[ast.stmt], helpers: dict[str, Function]
) -> Iterator[CallShape]:
    functions = _functions_in(body)
    # Of part1 and part1_slow, the shorter is the one that a runner calls.
    by_part = {part_named(name): name for name in sorted(functions, key=len, reverse=True)}
    pairs = [(by_part.get(1), by_part.get(2))] if by_part.keys() & {1, 2} else []
    whole = [name for name in functions if _WHOLE_DAY.fullmatch(name.lower())]
    parsers = [name for name in {**functions, **helpers} if _PARSER.fullmatch(name)]
    forms: tuple[InputForm, ...] = get_args(InputForm)
    for pair in [*pairs, *((name, name) for name in whole)]:
        arguments = [functions[name].args for name in pair if name]
        takes_part = any(argument.arg == "part" for given in arguments for argument in given.args)
        gives_both = pair[0] == pair[1] and not takes_part
        free = 1 if owner else 0  # A method has `self`.
        if all(len(given.args) - len(given.defaults) <= free for given in arguments):
            yield CallShape(pair, gives_both, owner)
        if owner or any(given.args for given in arguments):
            for parser, form in product([*parsers[:_MOST_PARSERS], None], forms):
                yield CallShape(pair, gives_both, owner, parser, form)


def _functions_in(body: list[ast.stmt]) -> dict[str, Function]:
    return {node.name: node for node in body if isinstance(node, Function)}
