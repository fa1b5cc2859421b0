"""From a puzzle's page to the day's examples file."""

from collections.abc import Sequence

from aoc.base.calendar import Puzzle
from aoc.base.files import short
from aoc.runner.source import lacking_parameters
from aoc.site.articles import articles_of
from aoc.site.page_examples import examples_on
from aoc.workbench.context import Workbench
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.example_edits import append_examples, change_example, is_untouched
from aoc.workspace.examples_file import read_examples, with_text
from aoc.workspace.inputs import note_part_2_seen


def page_examples(puzzle: Puzzle, html: str) -> list[Case]:
    """The examples that we find on the page: those with an answer, if any has one."""
    cases = [
        Case("example", "", found.text, found.answers, found.params, is_guessed=found.is_guessed)
        for found in examples_on(puzzle, html)
    ]
    return [case for case in cases if case.expected] or cases


def start_examples(workbench: Workbench, day: Day, cases: Sequence[Case], html: str) -> None:
    """Fill a file that the user has not touched."""
    append_examples(day, cases)
    if len(articles_of(html)) > 1:
        note_part_2_seen(workbench.workspace, day.puzzle)


def add_part_2(workbench: Workbench, day: Day, html: str) -> bool:
    """Add part 2's example answers, once. Returns whether the file changed."""
    articles = articles_of(html)
    if len(articles) < 2:
        return False
    found, existing = page_examples(day.puzzle, html), read_examples(day)
    on_page = {text for article in articles for text in article.blocks}
    in_part_1 = {*articles[0].blocks, *(case.data for case in found if 1 in case.expected)}
    # The user's copy of one that we found, or their replacement for it.
    copies = [case for case in existing if case.data in on_page or with_text(found, case.data)]
    has_changed = False
    for case in (case for case in found if 2 in case.expected):
        has_changed |= _place(workbench, day, case, copies, found, case.data in in_part_1)
    note_part_2_seen(workbench.workspace, day.puzzle)
    if not any(2 in case.expected for case in read_examples(day)):
        year, number = day.puzzle
        workbench.user_io.tell(
            f"No example was found for part 2. See: aoc examples {year} {number}"
        )
    return has_changed


def _place(
    workbench: Workbench,
    day: Day,
    case: Case,
    copies: Sequence[Case],
    found: Sequence[Case],
    is_old: bool,
) -> bool:
    """Put the answer with the user's copy of its text, or in a new entry if the text is new."""
    answer = case.expected[2]
    same_text = [copy for copy in copies if copy.data == case.data]
    if not same_text and is_old and not is_untouched(day):
        if sum(2 in other.expected for other in found) > 1:
            return False
        same_text = [copy for copy in copies if not with_text(found, copy.data)][:1]
        if not same_text:
            return False
        case = case._replace(data=same_text[0].data, is_guessed=True)
    if any(2 in copy.expected for copy in same_text):
        return False
    # Parameters that part 1's example had too may since have been renamed by the user.
    has_own_params = bool(case.params) and 1 not in case.expected
    host = next((c for c in same_text if not has_own_params or c.params == case.params), None)
    if host and host.number:
        is_guessed = host.is_guessed or case.is_guessed
        change_example(day, host.number, {"part2": answer, "guessed": is_guessed or None})
        where, advice = f"example {host.number}", ""
    else:
        lacking = ", ".join(lacking_parameters(day.path, case.params))
        skip = f"the day has no parameter {lacking}" if lacking else None
        append_examples(day, [case._replace(expected={2: answer}, skip=skip)])
        where = "a new example"
        advice = f" It is skipped, as {skip}: add that, then delete its `skip`." if skip else ""
    how = "guessed" if case.is_guessed else "example"
    path = short(day.examples_path)
    workbench.user_io.tell(f"Added part 2's {how} answer, {answer}, to {where} in {path}.{advice}")
    return True
