"""The usual ways in which other runners call a day. `calls.py` tries them to find the right one."""

import ast
import re
from collections.abc import Iterator
from itertools import product
from typing import get_args

from aoc.runner.analysis.source import SOLVERS, Function
from aoc.scripts.launch import CallShape, InputFormat
from aoc.scripts.names import part_named

_WHOLE_DAY = re.compile(r"(?:get_)?(?:answers?|main|run|solutions?|solve)(?:_?(?:day\d*|puzzle))?")
_PARSER = re.compile(r"_?(?:parse|prep|load|read|process|get_(?:data|input))\w*", re.IGNORECASE)
_NO_TEXT = re.compile(r"(?:\w+_)?(?:lines|rows|list|f|fh|fp|file|filename|path|stream|numbers)")
_MOST_PARSERS = 2


def option_shapes(tree: ast.Module) -> tuple[CallShape, ...]:
    """Return a call shape that passes the script's own `--part` option, if it has one."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and node.value in ("--part", "-part"):
            whole_script = "__main__"  # It stands in for the function of each part.
            return (CallShape(functions=(whole_script, whole_script), option=str(node.value)),)
    return ()


def function_shapes(tree: ast.Module) -> tuple[CallShape, ...]:
    """Return the possible ways to call the day's functions or methods, likeliest first."""
    owners: list[tuple[str | None, list[ast.stmt]]] = [(None, tree.body)]
    owners += [(node.name, node.body) for node in tree.body if isinstance(node, ast.ClassDef)]
    helpers = _functions_in(tree.body)
    shapes = [shape for name, body in owners for shape in _shapes_in(name, body, helpers)]
    # A function that takes nothing is called just as its runner calls it.
    shapes.sort(key=lambda shape: shape.form is not None)
    two_functions = [shape for shape in shapes if all(shape.functions) and not shape.gives_both]
    return *shapes, *(shape._replace(follows_part_1=True) for shape in two_functions)


def is_our_call(shape: CallShape) -> bool:
    """Return whether the shape passes the text to `part1`, `part2` or `solve`, as aoc does."""
    is_plain = shape.form == "text" and not (shape.owner or shape.parser or shape.follows_part_1)
    return is_plain and set(shape.functions) <= {*SOLVERS, None}


def seems_to_want_no_text(function: Function) -> bool:
    """Return whether the function's first parameter suggests lines or a file, and not a string."""
    for first in function.args.args[:1]:
        if first.annotation:
            return "str" not in re.findall(r"^\W*\w+", ast.unparse(first.annotation))
        return _NO_TEXT.fullmatch(first.arg) is not None
    return False


def _shapes_in(
    owner: str | None, body: list[ast.stmt], helpers: dict[str, Function]
) -> Iterator[CallShape]:
    """Yield each plausible way to call the functions of a module, or of the class `owner`."""
    functions = _functions_in(body)
    # Of part1 and part1_slow, the shorter is the one that a runner calls.
    by_part = {part_named(name): name for name in sorted(functions, key=len, reverse=True)}
    pairs = [(by_part.get(1), by_part.get(2))] if by_part.keys() & {1, 2} else []
    whole_day = [name for name in functions if _WHOLE_DAY.fullmatch(name.lower())]
    parsers = [name for name in {**functions, **helpers} if _PARSER.fullmatch(name)]
    formats: tuple[InputFormat, ...] = get_args(InputFormat)
    for pair in [*pairs, *((name, name) for name in whole_day)]:
        signatures = [functions[name].args for name in pair if name]
        takes_part = any(arg.arg == "part" for signature in signatures for arg in signature.args)
        gives_both = pair[0] == pair[1] and not takes_part
        self_count = 1 if owner else 0
        required = (len(signature.args) - len(signature.defaults) for signature in signatures)
        if all(count <= self_count for count in required):
            yield CallShape(pair, gives_both, owner)
        if owner or any(signature.args for signature in signatures):
            for parser, form in product([*parsers[:_MOST_PARSERS], None], formats):
                yield CallShape(pair, gives_both, owner, parser, form)


def _functions_in(body: list[ast.stmt]) -> dict[str, Function]:
    return {node.name: node for node in body if isinstance(node, Function)}
