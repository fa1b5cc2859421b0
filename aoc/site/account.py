"""Whose token it is, and that account's files in aocd's cache."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path, PureWindowsPath

import aocd
from filelock import FileLock, Timeout

from aoc.base.calendar import Date
from aoc.base.errors import Failure
from aoc.base.files import read_cache
from aoc.site import wire
from aoc.site.guesses import read_guesses
from aoc.site.replies import checked_text, is_input, is_page
from aoc.site.token import Token, config_folder

Puzzle = aocd.models.Puzzle


class Account:
    def __init__(self, token: Token) -> None:
        self.token = token
        self.user = aocd.models.User(token.secret)
        memo = read_cache(config_folder() / "token2id.json", _is_memo)
        self.is_known = token.secret in json.loads(memo or "{}")
        """Whether its cache can be found without asking the site."""

    def screen(self, reply: wire.Reply) -> None:
        checked_text(reply, self.token)

    @cached_property
    def name(self) -> str:
        """Such as `github.alice.123`. The site is asked once for each token."""
        with wire.guarded(self.screen):
            name = self.user.id
        path = PureWindowsPath(name)  # The strictest reading: it splits at both kinds of slash.
        if path.anchor or ".." in path.parts:
            raise Failure("The site gave an account name that cannot name a folder.")
        self.is_known = True
        return name

    def verify(self) -> str:
        """The name, from the site even if the token has worked before."""
        if self.is_known:
            with wire.guarded(self.screen):
                aocd.utils.get_owner(self.token.secret)
        return self.name

    @property
    def folder(self) -> Path:
        return Path(aocd.models.AOCD_DATA_DIR, self.name)

    def puzzle(self, date: Date) -> Puzzle:
        """aocd's puzzle, with each of its files that is empty or corrupt set aside."""
        _ = self.name  # Or aocd would look it up unguarded.
        puzzle = Puzzle(date.year, date.day, self.user)
        read_cache(puzzle.input_data_path, is_input)
        for path in puzzle.prose0_path, puzzle.prose1_path, puzzle.prose2_path:
            read_cache(path, is_page)
        accepted_by_site(puzzle)  # Reading the history and the answers checks those too.
        return puzzle

    @contextmanager
    def lock(self, purpose: str) -> Iterator[None]:
        """Keep this account's other processes out."""
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self.folder / f"{purpose}.lock", timeout=wire.DEADLINE + 3):
                yield
        except Timeout:
            raise Failure("Another aoc process is still waiting for the site.") from None


def accepted_by_site(puzzle: Puzzle) -> dict[int, str]:
    """The right answers that are known without a request."""
    answers = {g.part: g.value for g in read_guesses(puzzle) if g.verdict == "right"}
    for part, path in (1, puzzle.answer_a_path), (2, puzzle.answer_b_path):
        if text := read_cache(path, lambda text: text.strip() and text.strip().isprintable()):
            answers[part] = text.strip()
    return {part: answers[part] for part in Date(puzzle.year, puzzle.day).parts if part in answers}


def _is_memo(text: str) -> bool:
    return all(isinstance(name, str) and name for name in json.loads(text).values())
