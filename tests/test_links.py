"""The links between the README and the pages under docs/."""

import re
from pathlib import Path


def test_every_link_leads_to_a_file_and_a_heading():
    root = Path(__file__).parents[1]
    for page in [*root.glob("*.md"), *root.glob("docs/*.md")]:
        for target, anchor in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            path = page.parent / target if target else page
            assert path.exists(), (page, target)
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8")) if anchor else [""]
            names = [re.sub(r"[^\w -]", "", name.lower()).replace(" ", "-") for name in headings]
            assert anchor in names, (page, anchor)
