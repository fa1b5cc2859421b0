"""Heuristics that find the example and its answer on a new puzzle's page.

Only a block that resembles the user's input can be the example. Among those, wording decides. An
article introduces a block as the example, works through it, emphasises the result, and then asks
its question. Later blocks are mostly that working, unless they are introduced as another example.
`benchmarks/examples.py` scores these rules.
"""

import re
from collections.abc import Sequence

from bs4 import Tag

from aoc.site.articles import Article, text_of
from aoc.site.likeness import Likeness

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
_NOT_THE_RESULT = re.compile(r"\s|^\W*$|^[A-Za-z]$")


def guess_examples(articles: Sequence[Article], data: str) -> dict[str, dict[int, str]]:
    """Map each example's text to its answers by part. An answer with no text has the key ""."""
    found: dict[str, dict[int, str]] = {}
    text = ""
    likeness = _likeness(articles[0], data) if articles else Likeness("")
    # `alike` has the text of each block that resembles the input.
    alike = likeness.best(text_of(tag) for one in articles for tag in one.tag.find_all("pre"))
    for part, article in enumerate(articles, 1):
        result = _result(article, likeness, alike)
        blocks = [tag for tag in article.tag.find_all("pre") if text_of(tag) in alike]
        above_result = [tag for tag in blocks if result is None or _precedes(tag, result)]
        if part == 1:
            text = _part1_example(above_result) or _inline_text(article, likeness, result)
        else:
            text = next(map(text_of, filter(_is_introduced, reversed(above_result))), text)
        if result:
            text = _nearby_text(article, result, blocks, likeness) or text
            found.setdefault(text, {})[part] = result.text.strip()
    return found


def _likeness(article: Article, data: str) -> Likeness:
    """Return a Likeness to the input or, if no text resembles that, to the likeliest block."""
    likeness = Likeness(data)
    blocks = article.tag.find_all("pre")
    if likeness.best(map(text_of, blocks)) or _inline_text(article, likeness) or not blocks:
        return likeness
    chosen = _part1_example(blocks) or ""
    is_illustration = _is_drawing(chosen) and bool(data) and not _is_drawing(data)
    return likeness if is_illustration else Likeness(chosen)


def _is_drawing(text: str) -> bool:
    """Return whether less than a third of the text is letters and digits."""
    return 3 * sum(map(str.isalnum, text)) < len(text)


def _result(article: Article, likeness: Likeness, alike: list[str]) -> Tag | None:
    """Find the example's answer: the last emphasised value before the question. Prefer numbers."""
    question = _question(article)
    values = [
        tag
        for tag in article.emphasised
        if not _NOT_THE_RESULT.search(tag.text.strip())
        and not _is_highlight(tag)
        and not (question and _is_about_the_input(tag, question))
    ]
    values = [
        tag for tag in values if not _is_for_fragment(article, tag, likeness, alike)
    ] or values
    if not values:
        return None
    last_paragraph = [tag for tag in values if _paragraph(tag) is _paragraph(values[-1])]
    numbers = [tag for tag in last_paragraph if re.search(r"\d", tag.text)]
    return (numbers or last_paragraph)[-1]


def _is_highlight(value: Tag) -> bool:
    """Return whether the value only highlights part of a longer word of code."""
    code = value.find_parent("code")
    return code is not None and value.text.strip() not in code.text.split()


def _is_for_fragment(article: Article, value: Tag, likeness: Likeness, alike: list[str]) -> bool:
    """Return whether the value is in a list of examples of which some are not whole inputs."""
    cases = value.find_parent(["ul", "ol"])
    texts = {text_of(tag) for tag in article.examples if cases and cases in tag.parents}
    return not texts.issubset(likeness.best([*alike, *texts]))


def _question(article: Article) -> Tag | None:
    asks = [tag for tag in article.tag.find_all("p")[-3:] if "?" in tag.text]
    return asks[-1] if asks else None


def _is_about_the_input(value: Tag, question: Tag) -> bool:
    """Return whether the value belongs to the question, and not to the example.

    The question's paragraph may still begin with the example's result.
    """
    if _paragraph(value) is not question:
        return _precedes(question, value)
    earlier = value.find_all_previous(string=True)
    return "example" not in "".join(text for text in earlier if text.find_parent("p") is question)


def _nearby_text(
    article: Article, result: Tag, blocks: list[Tag], likeness: Likeness
) -> str | None:
    """Find an example in the result's list item, or one whose introduction gives the result."""
    item = result.find_parent("li")
    paragraph = result.find_parent("p")
    inline = [tag for tag in article.examples if item and tag.find_parent("li") is item]
    # An item that has a block uses its inline code for something else, such as a setting.
    inline = [tag for tag in inline if tag.name == "pre"] or inline
    below = [
        tag
        for tag in filter(_is_introduced, blocks)
        if tag.find_previous_sibling() is paragraph
        and result.text in _introduction(tag)
        and _A_FRESH_ONE.search(_introduction(tag))
    ]
    return next(iter(likeness.best(map(text_of, inline + below))), None)


def _part1_example(blocks: list[Tag]) -> str | None:
    """Choose part 1's example. A later block wins if it is longer or is called another example."""
    chosen = None
    for tag in filter(_is_introduced, blocks):
        if not chosen or _ANOTHER.search(_introduction(tag)) or len(tag.text) > len(chosen.text):
            chosen = tag
    chosen = chosen or next(iter(blocks), None)
    return text_of(chosen) if chosen else None


def _inline_text(article: Article, likeness: Likeness, result: Tag | None = None) -> str:
    """Find an example within a sentence at or above the result, if the input is one line."""
    if not likeness.is_one_line:
        return ""
    places: dict[str, Tag] = {}
    for tag in article.examples:
        place = _paragraph(tag) or tag
        if _AN_EXAMPLE.search(place.text):
            places.setdefault(text_of(tag), place)
    text = next(reversed(likeness.best(places)), "")
    if text and result and _precedes(result, places[text]):
        return ""
    return text


def _is_introduced(block: Tag) -> bool:
    """Return whether the block is introduced as an example, and not as a step of an earlier one."""
    sentence = _introduction(block)
    return bool(_AN_EXAMPLE.search(sentence)) and not _LOOKS_BACK.search(sentence)


def _introduction(block: Tag) -> str:
    """Return the sentence just above the block, or "" if there is none."""
    above = block.find_previous_sibling()
    if not above or above.name != "p":
        return ""
    return re.split(r"(?<=[.!?)])\s+(?=[A-Z])", above.text)[-1]


def _paragraph(tag: Tag) -> Tag | None:
    return tag.find_parent(["p", "li"])


def _precedes(tag: Tag, other: Tag) -> bool:
    return (tag.sourceline or 0, tag.sourcepos or 0) < (other.sourceline or 0, other.sourcepos or 0)
