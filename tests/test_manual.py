"""Runs the code samples in the README and under docs/."""

import doctest
import re

import pytest

import aoc.grid
import aoc.parse
import aoc.points
import aoc.ranges
from tests.stand_in import INPUT, TOKEN
from tests.tutorial import YEAR, blocks, set_up_puzzle


def without_times(text):
    return re.sub(r"\([\d.]+ m?s\)", "", text)


@pytest.mark.parametrize("sample", blocks("docs/toolkit.md", "pycon"), ids=lambda _: "sample")
def test_cookbook(sample, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    test = doctest.DocTestParser().get_doctest(sample, {}, "toolkit.md", None, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(test)
    assert attempted and not failed


def test_the_samples_of_the_cookbook_and_of_help_pass_a_type_check(user):
    samples = blocks("docs/toolkit.md", "pycon")
    for module in aoc.grid, aoc.parse, aoc.points, aoc.ranges:
        imports = f">>> from aoc.grid import Direction\n>>> from {module.__name__} import *\n\n"
        for it in filter(callable, (getattr(module, name) for name in module.__all__)):
            for base in getattr(it, "__mro__", [it]):
                tests = doctest.DocTestFinder().find(base) if "aoc." in base.__module__ else []
                samples += [imports + test.docstring for test in tests]
    for number, sample in enumerate(dict.fromkeys(samples)):
        examples = doctest.DocTestParser().get_examples(sample)
        user.write(f"samples/sample{number}.py", "".join(example.source for example in examples))
    user.run("--check-untyped-defs samples", program="mypy")


def test_the_readmes_solution_gives_the_readmes_output(user):
    [output], [solution, maze] = blocks("README.md", "text"), blocks("README.md", "python")
    user.log_out()
    assert without_times(user.run("run 2024 4").stdout) == without_times(output)
    user.write_day(solution, day=4)
    user.write("inputs/2024/04.txt", "XMAS\nXXAX\nSMXS")
    assert [record["answer"] for record in user.json("run 2024 4")] == ["1", "1"]
    user.write_day(maze, day=16)
    user.write("inputs/2024/16.txt", "#.E\nS.#")
    assert [record["answer"] for record in user.json("run 2024 16")] == ["2003", "4"]


@pytest.mark.parametrize("form", [0, 1])
def test_the_references_sample_days(user, form):
    examples, settings = blocks("docs/days.md", "toml")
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
    """From an empty folder to the second star."""
    user.log_out()
    set_up_puzzle(site)
    _, set_up, _, night, morning = blocks("docs/tutorial.md", "sh")  # CI tries the two installs.
    follow(user, [set_up])
    user.wait_before_midnight(YEAR)
    user.env["NO_COLOR"] = "1"
    with user.terminal(night.removeprefix("aoc")) as terminal:
        for code in blocks("docs/tutorial.md", "python"):
            terminal.expect("? help")
            follow(user, [code])
            terminal.expect("s submit")
            terminal.command("s")
            terminal.expect("gold star")
        terminal.type("q")
        assert terminal.finish() == 0
    shown = terminal.text.replace("\r\n", "\n")
    assert all(output.strip() in shown for output in blocks("docs/tutorial.md", "text"))
    assert site.posts == [(1, "18"), (2, "210")] and "Part Two" in shown
    user.set_clock(YEAR, 12, 1, 12)
    printed = follow(user, [morning])
    assert all(words in printed for words in ["[ 1]**", "Part 2: 210  correct", "2 passed"])


def test_the_page_on_running_has_a_valid_setting(user):
    [settings] = blocks("docs/running.md", "toml")
    user.write("pyproject.toml", settings.replace("pypy3", "nowhere"))
    assert "setting python names nowhere" in user.run("run 2024 4", status=2).stderr


def test_bring_your_own_solutions(user, site):
    site.answers[1] = "4"
    printed = follow(user, blocks("docs/own-solutions.md", "toml|python|sh"))
    assert "Part 2: 7  unchecked" in printed and "2020 day 2" in printed
    assert "examples only" not in printed and "On to part 2." in printed


def test_the_page_on_comparing(user):
    code = """
        import re
        def part2(data):
            digits = [re.findall({!r}.format("[1-9]|one|two"), row) for row in data.split()]
            value = lambda word: int({{"one": 1, "two": 2}}.get(word, word))
            return sum(10 * value(row[0]) + value(row[-1]) for row in digits)
    """
    user.write_day(code.format("{}"), year=2023)
    user.write("theirs.py", code.format("(?=({}))"))
    user.write("inputs/2023/01.txt", "one2\nab3cdtwonex\ntwo\n4one")
    [line], [output] = blocks("docs/compare.md", "sh"), blocks("docs/compare.md", "text")
    assert user.run(line.removeprefix("aoc"), status=1).stdout == output


def test_the_manuals_adapter(user):
    [adapter] = [code for code in blocks("docs/own-solutions.md", "python") if "glue.py" in code]
    user.write("glue.py", adapter)
    user.write("pyproject.toml", "[tool.aoc]\nadapter = 'glue:call'")
    user.write_day("def part_one(lines): return len(lines)\ndef part_two(lines): return lines[0]")
    assert [record["answer"] for record in user.json("run 2024 1")] == ["4", INPUT.split()[0]]
