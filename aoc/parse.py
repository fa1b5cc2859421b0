"""Reading puzzle text: integers, words, sections, graphs, and errors that point at the fault."""

import re
from collections.abc import Iterable
from typing import Any

__all__ = ["InputError", "check_alphabet", "graph_of", "int_rows", "ints", "sections", "words"]

# A minus straight after a digit or letter is a dash, as in the range "2-4". The pattern starts
# with a set of characters, since the search then skips all others quickly.
_INTEGER = re.compile(r"[-0-9](?<!\w-)[0-9]*(?<!-)")
_WORD = re.compile(r"(?:(?<!\w)-(?=[0-9]))?\w+")
_SECTION = re.compile(r"^[^\S\n]*\S.*(?:\n[^\S\n]*\S.*)*", re.MULTILINE)


class _Section(str):
    """A section that records the lines above it, so that errors give the line in the whole file."""

    lines_above = 0


class InputError(ValueError):
    """Raised when the input does not have the puzzle's format. It is shown with no traceback."""

    @classmethod
    def at(cls, text: str, x: int, y: int, problem: str) -> "InputError":
        """Return an error that points at column `x` and line `y` of `text`, both counted from 0.

        >>> print(InputError.at("12x", 2, 0, "expected a digit"))
        line 1, column 3: expected a digit
        """
        line = y + 1 + getattr(text, "lines_above", 0)
        return cls(f"line {line}, column {x + 1}: {problem}")


def ints(text: str) -> list[int]:
    """Return every integer in the text.

    >>> ints("2-4"), ints("v=3,-3")
    ([2, 4], [3, -3])
    """
    return list(map(int, _INTEGER.findall(text)))


def words(text: str) -> list[str]:
    """Return every run of letters, digits and underscores. A negative number keeps its sign.

    >>> words("AAA = (BBB, 11Z)"), words("a-b, x=-3")
    (['AAA', 'BBB', '11Z'], ['a', 'b', 'x', '-3'])
    """
    return _WORD.findall(text)


class _Graph(dict[Any, list[Any]]):
    """A dict whose `get` refuses 7 for the node "7", which a search would take for a dead end."""

    def get(self, node: Any, default: Any = None, /) -> Any:
        if node not in self and str(node) in self:
            raise TypeError(f"the nodes of this graph are text: write {str(node)!r}, not {node!r}")
        return super().get(node, default)


def graph_of(links: Iterable[Any], *, both_ways: bool = False) -> dict[Any, list[Any]]:
    r"""Return a dict from each node to the nodes that it leads to. Pass its `get` to a search.

    `links` is a text, its lines, or pairs. A line's first word leads to each of its other words.
    With `both_ways`, a link that is given twice, as from each of its ends, counts once.

    >>> graph_of("a: b c\nb -> c")
    {'a': ['b', 'c'], 'b': ['c'], 'c': []}
    >>> graph_of([(1, 2), (2, 3)], both_ways=True)
    {1: [2], 2: [1, 3], 3: [2]}
    """
    if isinstance(links, dict):
        raise TypeError("pass the dict's links as pairs: [(a, b) for a in it for b in it[a]]")
    graph: dict[Any, list[Any]] = {}
    for link in links.split("\n") if isinstance(links, str) else links:
        nodes = words(link) if isinstance(link, str) else list(link)
        if not isinstance(link, str) and len(nodes) != 2:  # A third item may be a cost.
            raise ValueError(f"a link is a line of text or a pair of nodes, not {link!r}")
        for node in nodes:
            graph.setdefault(node, [])
        for node in nodes[1:]:
            graph[nodes[0]].append(node)
            if both_ways:
                graph[node].append(nodes[0])
    if both_ways:
        graph = {node: list(dict.fromkeys(targets)) for node, targets in graph.items()}
    return _Graph(graph)


def int_rows(text: str, count: int | None = None) -> list[list[int]]:
    r"""Return the integers of each line. With `count`, each line must have exactly that many.

    >>> int_rows("1,2\n3,-4,5")
    [[1, 2], [3, -4, 5]]
    """
    rows = [[*map(int, found)] for found in map(_INTEGER.findall, text.rstrip().split("\n"))]
    for y, row in enumerate(rows):
        if count is not None and len(row) != count:
            raise InputError.at(text, 0, y, f"expected {count} integers, found {len(row)}")
    return rows


def sections(text: str, count: int | None = None) -> list[str]:
    r"""Split the text at blank lines. With `count`, there must be exactly that many sections.

    >>> sections("a\nb\n\n  c")
    ['a\nb', '  c']
    """
    found: list[str] = []
    line = 0
    counted_up_to = 0
    for match in _SECTION.finditer(text):
        line += text.count("\n", counted_up_to, match.start())
        counted_up_to = match.start()
        section = _Section(match[0].removesuffix("\r"))
        section.lines_above = line
        found.append(section)
    if count is not None and len(found) != count:
        problem = f"expected {count} sections between blank lines, found {len(found)}"
        raise InputError.at(text, 0, line, problem)
    return found


def check_alphabet(text: str, alphabet: str) -> None:
    """Raise InputError at the first character that is neither in `alphabet` nor a line end.

    >>> check_alphabet("#.x", ".#")
    Traceback (most recent call last):
    aoc.parse.InputError: line 1, column 3: found 'x', expected one of '.#'
    """
    allowed = alphabet + "\r\n"
    # Deleting bytes is several times faster than the search, which only bad input needs.
    if text.isascii() and not text.encode().translate(None, allowed.encode()):
        return
    if stray := re.search(f"[^{re.escape(allowed)}]", text):
        index = stray.start()
        x, y = index - text.rfind("\n", 0, index) - 1, text.count("\n", 0, index)
        raise InputError.at(text, x, y, f"found {stray[0]!r}, expected one of {alphabet!r}")
