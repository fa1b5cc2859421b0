"""Finding a global that part 2 expects part 1 to have set, though each part starts fresh."""

import ast
from collections.abc import Iterable
from pathlib import Path

from aoc.runner.source import Definition, Function, definitions_reached, read_source

_MUTATORS = {"add", "append", "appendleft", "extend", "insert", "setdefault", "update"}


def global_from_part_1(path: Path) -> str | None:
    """A global that part 2 reads, and that only part 1's own code sets or fills."""
    tree = read_source(path)[1]
    of_part_2 = definitions_reached(tree, ["part2"])
    first = _Uses(node for node in definitions_reached(tree, ["part1"]) if node not in of_part_2)
    second = _Uses(of_part_2)
    # A call such as `numpy.append(...)` fills nothing.
    modules = {a.asname or a.name for n in tree.body if isinstance(n, ast.Import) for a in n.names}
    # A container that both parts fill is most likely a memo, which part 2 can do without.
    left_behind = first.assigned | first.counted | (first.filled - second.filled - modules)
    return min((left_behind & second.read) - second.assigned, default=None)


class _Uses:
    """What some functions do with the names that are not local to them."""

    def __init__(self, definitions: Iterable[Definition]) -> None:
        self.read, self.assigned = set[str](), set[str]()
        self.counted, self.filled = set[str](), set[str]()
        for definition in definitions:
            for node in [definition] if isinstance(definition, Function) else definition.body:
                self._add(list(ast.walk(node)))

    def _add(self, nodes: list[ast.AST]) -> None:
        declared = {name for n in nodes if isinstance(n, ast.Global) for name in n.names}
        names = [node for node in nodes if isinstance(node, ast.Name)]
        counters = [node.target for node in nodes if isinstance(node, ast.AugAssign)]
        stored = [name for name in names if isinstance(name.ctx, ast.Store)]
        local = {name.id for name in stored} | {n.arg for n in nodes if isinstance(n, ast.arg)}
        local -= declared
        self.read |= {name.id for name in names if name not in stored or name in counters} - local
        self.assigned |= {name.id for name in stored if name not in counters} & declared
        self.counted |= {name.id for name in stored if name in counters} & declared
        self.filled |= {name for node in nodes if (name := _filled(node))} - local


def _filled(node: ast.AST) -> str | None:
    """The name whose value the node changes, as `seen[x] = 1` and `seen.add(x)` do."""
    if isinstance(node, ast.Call) and getattr(node.func, "attr", None) in _MUTATORS:
        node = node.func
    elif not (isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.ctx, ast.Store)):
        return None
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None
