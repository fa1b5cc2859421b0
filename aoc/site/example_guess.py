"""Reading the example off a page that nobody has seen, by how the puzzles are written.

An article introduces a block as the example, works through it, emphasises the result, and then
asks its question. Later blocks are mostly that working, unless they are introduced as another
example. `benchmarks/examples.py` scores these rules.
"""

import re
from collections.abc import Sequence

from bs4 import Tag

from aoc.site.articles import Article, text_of

_AN_EXAMPLE = re.compile(r"\bexample\b|\bsuppose\b|\bconsider\b|\bimagine\b|\binput\b", re.I)
_ANOTHER = re.compile(
    r"\b(?:larger|bigger|longer|another|different|new|second|third|final|last|more \w+)"
    r"(?: \w+)? example",
    re.I,
)
_A_FRESH_ONE = re.compile(rf"{_ANOTHER.pattern}|\bhere(?: is|'s) an?\b", re.I)
_LOOKS_BACK = re.compile(
    r"\b(?:above|again|earlier|previous|original|the same|as before"
    r"|after \w+|steps to|in this example)\b",
    re.I,
)
_NO_INPUT = re.compile(r"\s*\Z|(?:Before|After|Initial|--|==+) |\s*[+.]---")
"""Blank, headed like a step of the working, or a drawing in a frame."""
_NOT_THE_RESULT = re.compile(r"\s|^\W*$|^[A-Za-z]$")


def guess_examples(articles: Sequence[Article]) -> dict[str, dict[int, str]]:
    """Each text with its answers by part. A part with no likely text or answer is left out."""
    found: dict[str, dict[int, str]] = {}
    text = None
    for part, article in enumerate(articles, 1):
        result = _result(article)
        blocks = [tag for tag in article.tag.find_all("pre") if not _NO_INPUT.match(tag.text)]
        before = [tag for tag in blocks if result is None or _precedes(tag, result)]
        text = _first_text(before) if part == 1 else _second_text(before, text)
        if result and (chosen := _own_text(article, result, blocks) or text):
            found.setdefault(chosen, {})[part] = result.text.strip()
    return found


def _result(article: Article) -> Tag | None:
    """The last emphasised value before the question. A number is likelier than a word."""
    question = _question(article)
    values = [
        tag
        for tag in article.emphasised
        if not _NOT_THE_RESULT.search(tag.text.strip())
        and not (question and _is_about_the_input(tag, question))
    ]
    if not values:
        return None
    last_paragraph = [tag for tag in values if _paragraph(tag) is _paragraph(values[-1])]
    numbers = [tag for tag in last_paragraph if re.search(r"\d", tag.text)]
    return (numbers or last_paragraph)[-1]


def _question(article: Article) -> Tag | None:
    asks = [tag for tag in article.tag.find_all("p")[-3:] if "?" in tag.text]
    return asks[-1] if asks else None


def _is_about_the_input(value: Tag, question: Tag) -> bool:
    """The question's paragraph may still begin with the example's result."""
    if _paragraph(value) is not question:
        return _precedes(question, value)
    return "example" not in "".join(_text_before(value, question))


def _own_text(article: Article, result: Tag, blocks: list[Tag]) -> str | None:
    """A text beside its result in a list, or one that is introduced with its result."""
    item, paragraph = result.find_parent("li"), result.find_parent("p")
    inline = [tag for tag in article.examples if item and tag.find_parent("li") is item]
    below = [
        tag
        for tag in filter(_is_introduced, blocks)
        if tag.find_previous_sibling() is paragraph
        and result.text in _introduction(tag)
        and _is_written_like(tag.text, blocks[0].text)
        and _A_FRESH_ONE.search(_introduction(tag))
    ]
    return next(map(text_of, inline + below), None)


def _first_text(blocks: list[Tag]) -> str | None:
    """A later example is the main one if it is called another, or is longer."""
    chosen = None
    for tag in filter(_is_introduced, blocks):
        if not chosen or _ANOTHER.search(_introduction(tag)) or len(tag.text) > len(chosen.text):
            chosen = tag
    chosen = chosen or next(iter(blocks), None)
    return text_of(chosen) if chosen else None


def _second_text(blocks: list[Tag], first: str | None) -> str | None:
    """Part 1's example, unless part 2 introduces one that is written like it."""
    texts = [text_of(tag) for tag in blocks if _is_introduced(tag)]
    return next((t for t in reversed(texts) if not first or _is_written_like(t, first)), first)


def _is_introduced(block: Tag) -> bool:
    """As an example, and not as the working of one that came before."""
    said = _introduction(block)
    return bool(_AN_EXAMPLE.search(said)) and not _LOOKS_BACK.search(said)


def _is_written_like(text: str, other: str) -> bool:
    """Whether nearly all of its characters are of kinds that the other has."""
    known = set(_kinds(other))
    return sum(kind in known for kind in _kinds(text)) >= 0.95 * len(text)


def _kinds(text: str) -> str:
    return re.sub("[A-Z0-9]", "A", re.sub("[a-z]", "a", text))


def _introduction(block: Tag) -> str:
    """The sentence above the block."""
    above = block.find_previous_sibling()
    return (
        re.split(r"(?<=[.!?)])\s+(?=[A-Z])", above.text)[-1] if above and above.name == "p" else ""
    )


def _paragraph(tag: Tag) -> Tag | None:
    return tag.find_parent(["p", "li"])


def _text_before(tag: Tag, paragraph: Tag) -> list[str]:
    inside = (
        text for text in tag.find_all_previous(string=True) if text.find_parent("p") is paragraph
    )
    return list(map(str, inside))


def _precedes(tag: Tag, other: Tag) -> bool:
    return (tag.sourceline or 0, tag.sourcepos or 0) < (other.sourceline or 0, other.sourcepos or 0)
