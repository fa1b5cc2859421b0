"""Runs the code samples in the README and under docs/."""

import doctest
import re
from pathlib import Path

import pytest

from tests.stand_in import TOKEN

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


def test_the_references_sample_day(user):
    [code], [settings, examples] = (
        blocks("docs/commands.md", "python"),
        blocks("docs/commands.md", "toml"),
    )
    user.write("pyproject.toml", settings)
    user.write_day(code, examples)
    assert {record["verdict"] for record in user.json("run 2024 1 --example")} == {"correct"}
    assert user.run("show 2024 1 --example").stdout == "#o.\n..#\n"


def test_tutorial(user, site):
    """From an empty folder to the second star."""
    user.log_out()
    site.example, site.inputs["alice"] = ("1 4\n4 2", "1", "4"), "5 9\n9 9\n2 30\n"
    site.answers = {1: "32", 2: "18"}
    printed = {}
    for block in blocks("docs/tutorial.md", "sh|python")[1:]:  # The first one installs.
        if block.startswith("# days/"):
            user.write(block.split()[1], block)
            continue
        for line in block.splitlines():
            program, *words = line.partition("#")[0].split()
            done = user.run(" ".join(words), program=program, stdin=TOKEN.encode())
            printed[words[0] if words else program] = done.stdout
    assert site.posts == [(1, "32"), (2, "18")]
    assert "Part Two" in printed["read"] and "Examples: 2 of 2 correct" in printed["run"]
    assert "[ 1]**" in printed["status"] and "2 passed" in printed["pytest"]
