"""Parsing a puzzle's page into articles, and finding possible examples and answers in them."""

import re
from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import Literal
from urllib.parse import urljoin

from bs4 import BeautifulSoup, Tag

from aoc.base.calendar import SITE_HOST, Puzzle
from aoc.base.files import tidy

_SHORTEST_INLINE_EXAMPLE = 5
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")


class Article:
    """The text of one part of a puzzle."""

    def __init__(self, tag: Tag) -> None:
        self.tag = tag

    @cached_property
    def examples(self) -> list[Tag]:
        """Return the tags that could be an example: every block, and long enough inline code."""
        return [
            tag
            for tag in self.tag.find_all(["pre", "code"])
            if tag.name == "pre" or self._is_inline_example(tag)
        ]

    @cached_property
    def blocks(self) -> list[str]:
        """Return the distinct texts that could be an example: blocks first, then inline code."""
        in_order = sorted(self.examples, key=lambda tag: tag.name != "pre")
        # A <br> may end a line or only wrap a long one, so the user can choose either reading.
        texts = (read(tag) for tag in in_order for read in (_text_with_breaks, text_of))
        return list(dict.fromkeys(filter(None, texts)))

    @cached_property
    def emphasised(self) -> list[Tag]:
        """Return the tags of emphasised code and emphasised numbers outside the blocks."""
        found = []
        for tag in self.tag.find_all("em"):
            if tag.find_parent("pre"):
                continue
            if tag.find_parent("code") or re.fullmatch(r"-?\d+", tag.text.strip()):
                found.append(tag)
            elif tag.code and tag.code.text == tag.text.strip(" ."):
                found.append(tag.code)
        return found

    @cached_property
    def values(self) -> list[str]:
        """Return the distinct emphasised texts, which could be an example's answer."""
        return list(dict.fromkeys(tag.text.strip() for tag in self.emphasised))

    def words_around(self, value: str) -> tuple[str, str]:
        """Return the text before and after one of the `values`, in the last sentence with it."""
        tag = next(tag for tag in reversed(self.emphasised) if tag.text.strip() == value)
        texts = list((tag.find_parent(["p", "li"]) or tag).find_all(string=True))
        in_tag = [i for i, text in enumerate(texts) if any(up is tag for up in text.parents)]
        if not in_tag:
            return "", ""
        before, after = "".join(texts[: in_tag[0]]), "".join(texts[in_tag[-1] + 1 :])
        return _SENTENCE_END.split(before)[-1], _SENTENCE_END.split(after)[0]

    def _is_inline_example(self, code: Tag) -> bool:
        is_value = code.find_parent(["pre", "em"]) or code.em
        return not is_value and len(code.text) >= _SHORTEST_INLINE_EXAMPLE


def articles_of(html: str) -> list[Article]:
    """Return the page's article for part 1 and, once that is unlocked, for part 2."""
    return [Article(tag) for tag in BeautifulSoup(html, "html.parser").find_all("article")[:2]]


def numbered(articles: Sequence[Article], kind: Literal["block", "value"]) -> list[tuple[str, int]]:
    """List the page's blocks or values, each with its part. The user picks one by its position."""
    by_part = [article.blocks if kind == "block" else article.values for article in articles]
    return [(text, part) for part, texts in enumerate(by_part, 1) for text in texts]


def full_address(puzzle: Puzzle, link: str) -> str:
    """Return the absolute URL of a link on the puzzle's page."""
    return urljoin(f"https://{SITE_HOST}/{puzzle.year}/day/{puzzle.day}", link)


def text_of(tag: Tag) -> str:
    """Return a tag's text as a day would receive it."""
    return tidy(tag.text)


def _text_with_breaks(tag: Tag) -> str:
    plain = copy(tag)
    for line_break in plain.find_all("br"):
        line_break.replace_with("\n")
    return text_of(plain)
