"""Runs the code samples in the README and under docs/."""

import doctest
import re
from pathlib import Path

import pytest

from tests.stand_in import TOKEN, block, result
from tests.user import NEW_YEAR, native

ROOT = Path(__file__).parents[1]


def blocks(page, languages):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```(?:{languages})\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def without_times(text):
    return re.sub(r"\([\d.]+ m?s\)", "", text)


@pytest.mark.parametrize("sample", blocks("docs/toolkit.md", "pycon"), ids=lambda _: "sample")
def test_cookbook(sample, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    test = doctest.DocTestParser().get_doctest(sample, {}, "toolkit.md", None, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(test)
    assert attempted and not failed


def test_the_readmes_solution_gives_the_readmes_output(user):
    [output], [solution] = blocks("README.md", "text"), blocks("README.md", "python")
    user.log_out()
    assert without_times(user.run("run 2024 4").stdout) == without_times(output)
    user.write_day(solution, day=4)
    user.write("inputs/2024/04.txt", "XMAS\nXXAX\nSMXS")
    assert [record["answer"] for record in user.json("run 2024 4")] == ["1", "1"]


@pytest.mark.parametrize("form", [0, 1])
def test_the_references_sample_days(user, form):
    settings, examples = blocks("docs/days.md", "toml")
    user.write("pyproject.toml", settings)
    user.write_day(blocks("docs/days.md", "python")[form], examples)
    assert [record["verdict"] for record in user.json("run 2024 1 --example")] == ["correct"] * 2
    assert form or user.run("show 2024 1 --example").stdout == "#o.\n..#\n"


def follow(user, samples):
    """Save each block that starts with its file's name, and run each line of the others."""
    printed = ""
    for sample in samples:
        if sample.startswith("# "):
            user.write(sample.split()[1], sample)
            continue
        for line in sample.splitlines():
            program, *words = line.partition("#")[0].split()
            done = user.run(" ".join(words), program=program, stdin=TOKEN.encode())
            printed += done.stdout + done.stderr
    return printed


def test_tutorial(user, site):
    """From an empty folder, through a bad guess and its repair, to the second star."""
    user.log_out()
    user.go_to_a_new_event()
    site.articles = (
        f"<p>For example, a shelf looks like this:</p>{block('[ ] [ ] [ ]')}"
        f"<p>Your list might be:</p>{block('2 3 4')}<p>It adds up to {result(9)}.</p>",
        f"<p>Multiplied, the same list gives {result(24)}.</p>",
    )
    site.inputs["alice"], site.answers = "5 6 7\n", {1: "18", 2: "210"}
    steps, outputs = (
        [sample.replace("2026", str(NEW_YEAR)) for sample in blocks("docs/tutorial.md", languages)]
        for languages in ("sh|python", "text")
    )
    printed = follow(user, steps[1:])  # The first one installs.
    assert site.posts == [(1, "18"), (2, "210")] and all(
        native(output) in printed for output in outputs
    )
    for words in "Part Two", "Examples: 2 of 2 correct", "[ 1]**", "2 passed":
        assert words in printed


def test_bring_your_own_solutions(user, site):
    site.answers[1] = "4"
    printed = follow(user, blocks("docs/own-solutions.md", "toml|python|sh"))
    assert "Part 2: 7  unchecked" in printed and "2020 day 2" in printed
    assert "examples only" not in printed and "On to part 2." in printed
