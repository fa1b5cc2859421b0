"""Prints a puzzle's text in a terminal, with its emphasis and the addresses of its links."""

import re
import sys
from collections.abc import Iterator

from bs4 import Comment, Tag
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.base.terminal import escape_controls, wants_colour
from aoc.cli.tables import console
from aoc.site.articles import articles_of, full_address

_BLOCKS = ("p", "h2", "pre", "ul", "ol", "li")
_STYLES = {"em": "bold", "code": "cyan", "a": "underline", "h2": "bold green", "s": "strike"}
_EMPHASISED_CODE = "bold yellow"


def print_puzzle(puzzle: Puzzle, html: str, part: int | None = None) -> None:
    """Print one part of a puzzle's page, or by default all the parts that it has."""
    articles = articles_of(html)
    if part and not (articles := articles[part - 1 : part]):
        raise Failure("Part 2 is locked. If you solved part 1 in a browser, add --refresh.")
    screen = console(piped_width=100)
    prose = Prose(puzzle, coloured=wants_colour(sys.stdout))
    for article in articles:
        for block in prose.blocks(article.tag):
            screen.print(block, crop=False)
            screen.print()


class Prose:
    """Converts a puzzle's HTML to rich text.

    Without colour, emphasised code is put between stars. A code block that has emphasis is
    followed by a copy that shows only the emphasised characters.
    """

    def __init__(self, puzzle: Puzzle, *, coloured: bool) -> None:
        self._puzzle = puzzle
        self._coloured = coloured

    def blocks(self, parent: Tag) -> Iterator[RenderableType]:
        """Yield each heading, paragraph, code block and list in an HTML element."""
        paragraph = Text()
        for node in [*parent.children, None]:  # The None ends the last paragraph.
            if node is not None and not (isinstance(node, Tag) and node.name in _BLOCKS):
                paragraph += self._inline(node, in_pre=False)
                continue
            if paragraph.plain.strip():
                indent = len(paragraph) - len(paragraph.plain.lstrip())
                yield paragraph[indent:]
            paragraph = Text()
            if node is None:
                return
            if node.name == "pre":
                yield from self._code_block(node)
            elif node.name in ("ul", "ol"):
                yield self._list(node)
            elif node.name == "h2":
                yield self._inline(node, in_pre=False)
            elif node.name == "p":
                yield from self.blocks(node)

    def _list(self, tag: Tag) -> Table:
        table = Table.grid(padding=(0, 1))
        table.add_column()
        table.add_column(overflow="fold")
        # An item that is not closed has the later ones inside it.
        items = [item for item in tag.find_all("li") if item.find_parent(["ul", "ol"]) is tag]
        for number, item in enumerate(items, 1):
            mark = f"{number}." if tag.name == "ol" else "-"
            for index, block in enumerate(self.blocks(item)):
                table.add_row(f" {mark}" if index == 0 else " ", block)
        return table

    def _code_block(self, tag: Tag) -> Iterator[Text]:
        text = self._inline(tag, in_pre=True)
        text.rstrip()
        text.no_wrap = True
        text.overflow = "ignore"
        yield text
        if tag.em and not self._coloured:
            fragments = (
                fragment
                if fragment.find_parent("em")
                else re.sub(r"\S", "\N{MIDDLE DOT}", fragment)
                for fragment in tag.find_all(string=True)
            )
            shown = escape_controls("".join(fragments)).rstrip()
            yield Text(f"Highlighted in that:\n{shown}", no_wrap=True, overflow="ignore")

    def _inline(self, node: object, *, in_pre: bool) -> Text:
        """Convert a node to styled text. Its whitespace is kept only in a code block (`in_pre`)."""
        if isinstance(node, Comment):
            return Text()
        if not isinstance(node, Tag):
            return Text(escape_controls(str(node) if in_pre else re.sub(r"\s+", " ", str(node))))
        text = Text.assemble(*(self._inline(child, in_pre=in_pre) for child in node.children))
        text.stylize_before(_STYLES.get(node.name, ""))
        is_code_in_em = node.name == "code" and node.find_parent("em")
        if is_code_in_em or (node.name == "em" and node.find_parent(["code", "pre"])):
            text.stylize(_EMPHASISED_CODE)
            if not (self._coloured or in_pre):
                return Text.assemble("*", text, "*")
        if node.name == "a" and (address := node.get("href")):
            text.append(escape_controls(f" ({full_address(self._puzzle, str(address))})"), "dim")
        return Text("\n") if node.name == "br" else text
