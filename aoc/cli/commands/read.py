from typing import Annotated

import typer

from aoc.base.terminal import harmless
from aoc.cli.arguments import DayNumber, Year, chosen_date
from aoc.site.token import require_token

EXAMPLE = "aoc read 2024 4"


def command(
    year: Year = None,
    day: DayNumber = None,
    refresh: Annotated[
        bool, typer.Option("--refresh", help="Look for part 2, after solving 1 in a browser.")
    ] = False,
) -> None:
    """Show the puzzle's text, with part 2 once it is unlocked."""
    date, token = chosen_date(year, day), require_token()
    from bs4 import BeautifulSoup
    from markdownify import markdownify
    from rich.markdown import Markdown

    from aoc.cli.tables import console
    from aoc.site.account import Account
    from aoc.site.fetch import puzzle_html

    page = BeautifulSoup(puzzle_html(Account(token), date, refresh=refresh), "html.parser")
    html = "".join(map(str, page.find_all("article")))
    # The site's emphasis marks what matters most, so it is shown bold.
    html = html.replace("<em", "<strong").replace("</em>", "</strong>")
    text = markdownify(html, strip=["a"], heading_style="ATX", escape_misc=True)
    console(piped_width=100).print(Markdown(harmless(text), code_theme="ansi_dark"))
