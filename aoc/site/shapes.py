"""What a whole input and a whole puzzle page look like, in a reply or in the cache."""

import re

# Real inputs may start with "<", so only the tags of a whole page count.
_HTML = re.compile(r"<!doctype html|</?(?:html|head|body)[\s>]", re.IGNORECASE)


def is_input(text: str) -> bool:
    return bool(text.strip()) and "\0" not in text and not _HTML.search(text)


def is_page(text: str) -> bool:
    return "</article>" in text and ("<html" not in text or "</html>" in text)
