"""An answer that the file would not print by hand is not sent unasked."""

import pytest

from tests.stand_in import INPUT

EXAMPLE = "[[example]]\npart1 = 3\ninput = 'abcde'"
PART = "def part1(data, less=2): return len(data.split('\\n')[0]) - less\n"
MAIN = "if __name__ == '__main__':\n    "
READ = "open('input.txt').read()"


@pytest.mark.parametrize(
    "code",
    [
        f"{PART}{MAIN}print(part1({READ}, 1))",
        f"{PART}{MAIN}print('Part 1:', part1({READ}, 1), flush=True); print(5)",
        f"{PART}{MAIN}print(part1('another text'))",
        f"def part1(data): return data.count('\\n') + 3\n{MAIN}print(part1({READ}))",
    ],
    ids=["an argument", "a label", "another text", "the final newline"],
)
def test_a_main_block_that_prints_something_else_holds_the_answer_back(user, site, code):
    user.write_day(code, EXAMPLE)
    assert "own main block does not print" in user.run("run 2024 1 --submit", status=1).stderr
    assert site.posts == []
    with user.terminal("run 2024 1 --submit") as terminal:
        terminal.expect("own main block does not print")
        terminal.type("y")
        terminal.finish()
    assert len(site.posts) == 1


@pytest.mark.parametrize(
    "main",
    [
        f"print(part1({READ}))",
        "print('The answer is', part1(open('inputs/2024/01.txt').read()))",
        "import sys; print(part1(open(sys.argv[1]).read()))",
        f"print('Part 1:', part1({READ}))\n    while True: pass",
        f"open('log', 'w'); print(part1({READ}))",
        "assert part1('abcde') == 3",
        "import doctest; doctest.testmod()",
    ],
)
def test_one_that_agrees_does_not(user, site, main):
    user.write("inputs/2024/01.txt", INPUT)
    user.write_day(PART + MAIN + main, EXAMPLE)
    user.run("run 2024 1 --submit")
    assert site.posts == [(1, "5")] and not list(user.folder.rglob("log"))


def test_the_key_s_checks_it_too(user, site):
    user.write_day(f"{PART}{MAIN}print(part1({READ}, 1))", EXAMPLE)
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect("s check and submit 5")
        terminal.command("s")
        terminal.expect("own main block does not print")
    assert site.posts == []


def test_a_script_whose_example_needs_another_call_still_runs_by_hand_on_the_input(user, site):
    user.write("pyproject.toml", "[tool.aoc]\ndays = '{year}/{day}.py'")
    part = "def part1(data, at=2): return data.split()[0][at] and at + 1\n"
    user.write("2024/1.py", f"{part}{MAIN}print('Part 1:', part1({READ}, 4))")
    user.write("2024/1.toml", "[[example]]\npart1 = 3\ninput = 'abc'")
    user.run("run 2024 1 --submit")
    assert site.posts == [(1, "5")]
