"""How often our reading of a page gives a text and an answer that aocd's table has."""

import argparse
from collections import Counter
from pathlib import Path

from aocd.examples import Page
from aocd_example_parser.plugins import simple
from measure import read_input

from aoc.site.page_examples import guessed_examples, listed_examples


def ours(html, part, data):
    found = guessed_examples(html, data)
    return {(e.text, e.answers[part]) for e in found if e.text and part in e.answers}


def aocds(html, part, data):
    pairs = {(e.input_data, e.answers[part - 1]) for e in simple(Page.from_raw(html), [])}
    return {pair for pair in pairs if pair[1] is not None}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=Path, help="a folder of whole puzzle pages, as 2024-04.html")
    parser.add_argument("inputs", type=Path, help="a folder with 2024/04.txt and so on")
    parser.add_argument("--misses", action="store_true", help="list each of our misses")
    options, counts = parser.parse_args(), Counter()
    for path in sorted(options.pages.glob("*.html")):
        html = path.read_text(encoding="utf-8")
        data = read_input(options.inputs, *map(int, path.stem.split("-")))
        # Before the first star, a page has only the first article.
        for part, seen in (1, html.partition("</article>")[0] + "</article>"), (2, html):
            truth = {(e.text, e.answers[part]) for e in listed_examples(html) if part in e.answers}
            for reader in ours, aocds:
                found = reader(seen, part, data)
                score = "hit" if found & truth else "miss" if found else "none"
                counts[part, reader, score if truth or found else None] += 1
                counts[part, reader, "all"] += bool(truth)
                if options.misses and reader is ours and score != "hit" and (truth or found):
                    print(path.stem, part, score, [(text[:20], answer) for text, answer in found])
    print(
        "| Part | Reader | Examples | Right | Wrong | None written |\n|---|---|---:|---:|---:|---:|"
    )
    for part in 1, 2:
        for reader, name in (ours, "ours"), (aocds, "aocd's fallback"):
            figures = (str(counts[part, reader, score]) for score in ("all", "hit", "miss", "none"))
            print(f"| {part} | {name} | {' | '.join(figures)} |")


if __name__ == "__main__":
    main()
