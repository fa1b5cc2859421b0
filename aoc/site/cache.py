"""Reading and writing aocd's cache, in aocd's formats."""

import json
import re
from datetime import datetime
from pathlib import Path

from aoc.base.calendar import SITE_ZONE, Puzzle
from aoc.base.files import aocd_folder, read_cache, tidy, write_whole
from aoc.site.guesses import Guess, verdict_in

_LETTERS = {1: "a", 2: "b"}
# Real inputs may start with "<", so only the tags of a whole page count.
_HTML = re.compile(r"<!doctype html|</?(?:html|head|body)[\s>]", re.IGNORECASE)


class PuzzleCache:
    """One account's cached files for one puzzle. Reading a corrupt file renames it."""

    def __init__(self, folder: Path, puzzle: Puzzle) -> None:
        self._folder = folder
        self._parts = puzzle.parts
        self._stem = f"{puzzle.year}_{puzzle.day:02}"
        self._history_path = self._path("_post.json")

    def _path(self, ending: str) -> Path:
        return self._folder / f"{self._stem}{ending}"

    def input(self) -> str | None:
        """Return the input as a day receives it, or None if it has not been fetched."""
        text = read_cache(self._path("_input.txt"), is_input)
        return text and tidy(text)

    def save_input(self, text: str) -> None:
        """Cache the input exactly as the site sent it."""
        write_whole(self._path("_input.txt"), text, private=True)

    def accepted(self) -> dict[int, str]:
        """Return the cached right answers, by part."""
        answers = {guess.part: guess.value for guess in self.guesses() if guess.verdict == "right"}
        for part in self._parts:
            if text := read_cache(self._answer_path(part), _is_answer):
                answers[part] = text.strip()
        return {part: answers[part] for part in self._parts if part in answers}

    def save_accepted(self, part: int, answer: str) -> None:
        """Cache the part's right answer."""
        write_whole(self._answer_path(part), answer, private=True)

    def _answer_path(self, part: int) -> Path:
        return self._path(f"{_LETTERS[part]}_answer.txt")

    def guesses(self) -> list[Guess]:
        """Return every guess that was sent, oldest first."""
        return _guesses(self._history())

    def save_guess(self, part: int, value: str, message: str) -> None:
        """Add a guess to the history, with the site's reply."""
        when = datetime.now(SITE_ZONE).isoformat(sep=" ")
        entry = {"part": _LETTERS[part], "value": value, "when": when, "message": message}
        history = [*self._history(), entry]
        write_whole(self._history_path, json.dumps(history, indent=2), private=True)

    def _history(self) -> list[dict[str, str]]:
        def is_valid(text: str) -> bool:
            entries = json.loads(text)
            return isinstance(entries, list) and _guesses(entries) is not None  # Or it raises.

        return list(json.loads(read_cache(self._history_path, is_valid) or "[]"))

    def page(self, stars: int) -> str | None:
        """Return the page that was cached when the puzzle had that many stars, or None."""
        return read_cache(self._page_path(stars), is_page)

    def save_page(self, stars: int, html: str) -> None:
        """Cache the page under the number of stars that it shows."""
        if self.page(stars) != html:
            write_whole(self._page_path(stars), html, private=True)

    def _page_path(self, stars: int) -> Path:
        folder = self._folder if stars else aocd_folder() / "prose"
        return folder / f"{self._stem}_prose.{stars}.html"


def _guesses(entries: list[dict[str, str]]) -> list[Guess]:
    return [
        Guess({"a": 1, "b": 2}[entry["part"]], str(entry["value"]), verdict_in(entry["message"]))
        for entry in entries
    ]


def _is_answer(text: str) -> bool:
    return bool(text.strip()) and text.strip().isprintable()


def is_input(text: str) -> bool:
    """Return whether the text could be an input: it is not empty, binary or a web page."""
    return bool(text.strip()) and "\0" not in text and not _HTML.search(text)


def is_page(text: str) -> bool:
    """Return whether the text has a puzzle's article, and was not truncated."""
    return "</article>" in text and ("<html" not in text or "</html>" in text)
