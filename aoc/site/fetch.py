"""Getting a puzzle's input, its text and its examples."""

from functools import partial
from importlib.metadata import entry_points

import aocd

from aoc.base.calendar import Date
from aoc.base.files import tidy
from aoc.site import wire
from aoc.site.account import Account, accepted_by_site
from aoc.site.replies import check_input, check_page


def has_cached_input(account: Account, date: Date) -> bool:
    return account.is_known and account.puzzle(date).input_data_path.exists()


def fetch_input(account: Account, date: Date, *, refresh: bool = False) -> str:
    """The account's input, from aocd's cache if it is there."""
    puzzle = account.puzzle(date)
    cached = puzzle.input_data_path
    if refresh:
        # Download beside the cached copy, which must outlast a download that fails.
        puzzle.input_data_path = cached.with_suffix(".new")
        puzzle.input_data_path.unlink(missing_ok=True)
    with wire.guarded(partial(check_input, token=account.token)):
        data = puzzle.input_data
    if refresh:
        puzzle.input_data_path.replace(cached)
    return tidy(data)


def fetch_page(account: Account, date: Date) -> wire.Reply:
    return wire.request_page(account.puzzle(date), partial(check_page, token=account.token))


def puzzle_html(account: Account, date: Date, *, refresh: bool = False) -> str:
    """The puzzle's page. A cached one that lacks part 2 is passed over once part 1 is solved."""
    puzzle = account.puzzle(date)
    usable = [puzzle.prose2_path, puzzle.prose1_path]
    if not refresh and not accepted_by_site(puzzle):
        usable.append(puzzle.prose0_path)
    for path in usable:
        if path.exists():
            return path.read_text(encoding="utf-8")
    return fetch_page(account, date).data.decode()


def scrape_examples(html: str) -> list[aocd.examples.Example]:
    """What aocd's example parser finds. `Puzzle.examples` would fetch the page again."""
    parser = entry_points(group="adventofcode.examples")["reference"].load()
    try:
        return list(parser(aocd.examples.Page.from_raw(html), []))
    except (aocd.AocdError, AttributeError):
        return []
