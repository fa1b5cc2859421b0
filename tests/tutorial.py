"""The tutorial's made-up puzzle, for its test and for the README's recording."""

import re
from pathlib import Path

from tests.stand_in import block, result

ROOT = Path(__file__).parents[1]
YEAR = 2026


def blocks(page, languages):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```(?:{languages})\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def set_up_puzzle(site):
    site.articles = (
        f"<p>The elves are counting boxes. For example, a shelf looks like this:</p>"
        f"{block('[ ] [ ] [ ]')}<p>Your list of shelves might be:</p>{block('2 3 4')}"
        f"<p>It adds up to {result(9)}.</p>",
        f"<p>Multiplied, the same list gives {result(24)}.</p>",
    )
    site.inputs["alice"], site.answers = "5 6 7\n", {1: "18", 2: "210"}
