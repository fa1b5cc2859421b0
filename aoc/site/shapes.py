"""What a whole input and a whole puzzle page look like, in a reply or in the cache."""

import re

# Real inputs may start with "<", so only the tags of a whole page count.
_HTML = re.compile(r"<!doctype html|</?(?:html|head|body)[\s>]", re.IGNORECASE)


def is_input(text: str) -> bool:
    """Whether the text could be an input, and is not empty, binary or a web page."""
    return bool(text.strip()) and "\0" not in text and not _HTML.search(text)


def is_page(text: str) -> bool:
    """Whether the text has a puzzle's article, and was not cut short."""
    return "</article>" in text and ("<html" not in text or "</html>" in text)
