"""Repositories of old scripts."""

from textwrap import dedent

import pytest

from tests.runner.support import verdicts
from tests.stand_in import INPUT

EXAMPLE = "[[example]]\npart1 = 1\npart2 = 2\ninput = 'ab'"
REPORT = "\nprint('debug')\nprint(len(text.split()))\nprint(len(text.split()[0]))"


def script(user, code, examples=None):
    user.write("pyproject.toml", "[tool.aoc]\ndays = '{year}/day{day:02}/sol.py'")
    user.write("2020/day01/sol.py", code)
    if examples:
        user.write("2020/day01/sol.toml", examples)


@pytest.mark.parametrize(
    "reading",
    [
        "text = sys.stdin.read()",
        "text = open(0).read()",
        "text = open(sys.argv[1]).read()",
        "import fileinput; text = ''.join(fileinput.input())",
        "text = open('input.txt', 'rb').read()",
        "file = open('input.txt', 'a+'); file.seek(0); text = file.read()",
        "p = pathlib.Path(__file__).with_name('input.txt'); text = p.exists() and p.read_text()",
        "open('input.txt', 'w').write('downloaded'); text = open('2020/day01/input.txt').read()",
        "import numpy; text = ' '.join(numpy.loadtxt('input.txt', str, ndmin=1))",
        "import os; text = os.read(os.open('input.txt', os.O_RDONLY), 99)",
        "import os; text = os.path.isfile('input.txt') and open('input.txt').read()",
        "import argparse; p = argparse.ArgumentParser(); p.add_argument('file')\n"
        "text = open(p.parse_args().file).read()",
        "import argparse; argparse.ArgumentParser().parse_args(); text = sys.stdin.read()",
        "text = 'a test' if len(sys.argv) > 1 else open('input.txt').read()",
        "from aocd import data as text",
        "from aocd import get_data; text = get_data(day=1, year=2020)",
        "from aocd.models import Puzzle; text = Puzzle(year=2020, day=1).input_data",
        "import aoc; text = aoc.get_input(2020, 1)",
    ],
)
def test_a_script_gets_the_text_wherever_it_looks(user, reading):
    script(user, f"import pathlib, sys\n{reading}{REPORT}", EXAMPLE)
    user.write("2020/day01/input.txt", "theirs")
    user.write("inputs/2020/01.txt", INPUT)
    assert verdicts(user) == [
        ("1", "correct"),
        ("2", "correct"),
        ("4", "unchecked"),
        ("7", "unchecked"),
    ]
    assert user.read("2020/day01/input.txt") == "theirs"


@pytest.mark.parametrize(
    ("path", "code", "settings"),
    [
        (
            "2020/day0{}/sol.py",
            "from util import lines\ndef part1(rows): return len(rows)\n"
            "if __name__ == '__main__':\n    print('Part 1:', part1(lines('input.txt')))",
            ['days = "{year}/day{day:02}/sol.py"'],
        ),
        (
            "src/aoc2020/d{}.py",
            "rows = open('../../data/day{}.in').readlines()\nprint(f'answer_a: {{len(rows)}}')",
            ['days = "src/aoc{year}/d{day}.py"'],
        ),
        (
            "Day{}.py",
            "import sys, threading\n"
            "threading.Thread(target=lambda: print(len(sys.stdin.readlines()))).start()",
            ['days = "Day{day}.py"', "year = 2020"],
        ),
    ],
)
def test_a_repository_works_after_init(user, path, code, settings):
    user.write("util.py", "def lines(name): return open(name).read().splitlines()")
    for day in 1, 2:
        user.write(path.format(day), code.format(day))
        user.write(f"inputs/2020/0{day}.txt", INPUT)
    if "year = 2020" in settings:
        assert "--year" in user.run("init", status=1).stderr
    said = user.run("init --year 2020").stdout
    assert all(f"Set {setting}" in said for setting in settings)
    assert "Days found: 2." in said
    assert verdicts(user, "run --all --part 1") == [("4", "unchecked")] * 2
    assert "2 of 25 days written" in user.run("status 2020").stdout
    assert len(user.json("bench --repeat 1")) == 2
    user.run("new 2020 3")
    assert "def part1" in user.read(path.format(3))
    user.write(path.format(3), "def part1(data): return sum(map(int, data.split()))")
    assert "1 passed" in user.run("-q", program="pytest").stdout


def test_a_scripts_own_submit_sends_nothing(user, site):
    code = """
        import aoc, aocd
        aocd.submit(len(aocd.data), part="b", day=1, year=2020)
        aoc.submit(2020, 1, 1, 5)
        print("done")
    """
    script(user, code)
    assert verdicts(user) == [("5", "unchecked"), ("31", "unchecked")]
    script(
        user, "from aocd.models import Puzzle\np = Puzzle(2020, 1)\np.answers = p.input_data[0], 2"
    )
    assert verdicts(user) == [("X", "unchecked"), ("2", "unchecked")] and site.posts == []


def test_a_script_that_ignores_our_text_is_never_judged_or_sent(user, site):
    script(user, "print(len(open('mine.txt').read()))", "[[example]]\npart1 = 5\ninput = 'x'")
    user.write("2020/day01/mine.txt", "12345")
    done = user.run("run 2020 1 --submit --force", status=1)
    assert "never read the text" in done.stderr and "Part 1: error" in done.stdout
    assert site.posts == []


def test_a_label_is_sent_unasked_only_if_an_example_confirms_it(user, site):
    script(user, "print('Part 1:', len(input()) - 2)")
    assert "no example checks part 1" in user.run("run 2020 1 --submit", status=1).stderr
    assert site.posts == []
    user.write("2020/day01/sol.toml", "[[example]]\npart1 = 1\ninput = 'abc'")
    user.run("run 2020 1 --submit")
    assert site.posts == [(1, "5")]


@pytest.mark.parametrize(
    ("giving", "line"),
    [("print('total', n)", "total 5"), ("import aocd; aocd.submit(n)", "aocd.submit(5)")],
)
def test_any_other_answer_takes_a_yes_and_shows_its_line(user, site, giving, line):
    script(user, f"n = len(input()) - 2\n{giving}", "[[example]]\npart1 = 1\ninput = 'abc'")
    assert f'from the line "{line}"' in user.run("run 2020 1 --submit", status=1).stderr
    assert site.posts == []
    with user.terminal("run 2020 1 -p 1 --submit") as terminal:
        terminal.expect(f'from the line "{line}"')
        terminal.type("y")
        assert terminal.finish() == 0
    assert site.posts == [(1, "5")]


@pytest.mark.parametrize("label", ["", "Part 1:"])
def test_a_script_with_only_part_1_sends_no_part_2(user, site, label):
    site.solved[2020, 1] = 1
    code = f"n = len(input())\nprint('start', 2 * n, 4)\nprint({label!r}, n - 2)"
    script(user, code, "[[example]]\npart1 = 1\npart2 = 6\ninput = 'abc'")
    user.run("run 2020 1 -p 2 --submit", status=1)
    assert site.posts == []


def test_a_script_with_only_part_2_is_not_sent_as_part_1(user, site):
    script(user, "print(len(input()) // 2)", "[[example]]\npart1 = 1\npart2 = 1\ninput = 'ab'")
    user.run("run 2020 1 --submit", status=1)
    assert site.posts == []


@pytest.mark.parametrize(
    ("last", "status", "shown"),
    [("Part 1: 1792", 1, "1792  wrong, expected 1791  ("), ("1792", 0, "1791  correct (a guess")],
)
def test_a_running_count_that_passes_the_answer_is_not_plainly_correct(user, last, status, shown):
    code = f"input()\nfor n in range(1789, 1793): print('count', n)\nprint({last!r})"
    script(user, code, "[[example]]\npart1 = 1791\ninput = 'ab'")
    done = user.run("run 2020 1 --example", status=status)
    assert shown in done.stdout and (status or "    count 1791\n" in done.stderr)


def test_a_thousands_separator_is_not_sent(user, site):
    script(user, "print(f'Part 1: {len(input()) ** 4:,}')", "[[example]]\npart1 = 16\ninput = 'ab'")
    user.run("run 2020 1 --submit", status=1)
    assert site.posts == [(1, "2401")]


def test_a_scripts_colours_are_dropped_and_its_other_codes_stay_text(user):
    script(user, "print('\\x1b[1mbold\\x1b[0m \\x1b[2J')\nprint(len(input()))")
    assert "| bold ?[2J\n" in user.run("run 2020 1").stderr


def test_a_word_that_only_a_guessed_example_picks_is_not_sent(user, site):
    example = "[[example]]\npart1 = 2\nguessed = true\ninput = 'ab'"
    script(user, "size = len(input())\nprint(size, 'squared is', size**2)", example)
    assert "with `aoc submit`" in user.run("run 2020 1 -p 1 --submit", status=1).stderr
    assert site.posts == []


def test_a_script_that_fails(user):
    script(user, "open('words.txt')\nopen('example.txt')")
    assert "No such file" in user.run("run 2020 1", status=1).stderr
    script(user, "input()\nprint('Part 1: 5')\nprint(7)\n1 / 0")
    first, second = user.json("run 2020 1", status=1)
    assert (
        first["answer"] == "5"
        and first["error"] == second["error"]
        and 'sol.py", line 4' in second["error"]
    )
    script(user, "import os\ninput()\nprint(7)\nos._exit(3)")
    assert verdicts(user, status=1) == [(None, "error")] * 2
    assert "no parameters" in user.run("run 2020 1 --param a=1", status=1).stderr
    script(user, "def slow(): return input()\nprint(slow())")
    assert "slow (sol.py:1)" in user.run("run 2020 1 --profile").stdout


def test_a_helper_beside_a_script_wins_over_a_module_that_we_have_loaded(user):
    script(user, "import queue\ninput()\nprint(queue.MINE)")
    user.write("2020/day01/queue.py", "MINE = 7")
    assert verdicts(user)[0] == ("7", "unchecked")


def test_a_script_reads_stdin_as_utf_8_whatever_the_locale(user):
    user.env |= {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    script(user, "print(len(input()))")
    user.write("inputs/2020/01.txt", "█")
    assert verdicts(user)[0] == ("1", "unchecked")


def test_a_scripts_spawned_pool_reads_our_text_and_returns_its_classes(user):
    user.without_coverage()
    code = """
        import collections, multiprocessing
        Size = collections.namedtuple("Size", "value")
        def work(): return Size(len(open("input.txt").read().strip()))
        if __name__ == "__main__":
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                print("Part 2:", pool.apply(work).value)
    """
    script(user, code, EXAMPLE)
    user.write("2020/day01/input.txt", "theirs")
    line = "run 2020 1 --part 2 --timeout 60"
    assert verdicts(user, line) == [("2", "correct"), ("31", "unchecked")]


@pytest.mark.parametrize("stopping", ["breakpoint()", "import pdb; pdb.set_trace()"])
def test_pdb_in_a_script_takes_the_users_commands_and_not_the_text(user, stopping):
    script(user, f"first = input()\n{stopping}\nprint('Part 1:', len(first + input()))")
    said = user.run("run 2020 1 -p 1", stdin=b"p first.lower()\nc\n").stdout
    assert "'xmasamx'" in said and "Part 1: 14" in said
    with user.terminal("run 2020 1 -p 1 --no-submit") as terminal:
        terminal.expect("(Pdb) ")
        terminal.type("p first.lower()")
        terminal.expect("'xmasamx'")
        terminal.type("c")
        terminal.expect("14")
        assert terminal.finish() == 0


@pytest.mark.parametrize("form", ["def part1(data):", "if input():"], ids=["day", "script"])
def test_doctest_and_cprofile_find_the_days_names(user, form):
    user.write_day(f"""
        import cProfile, doctest
        def double(n):
            '>>> double(2)\\n4'
            return 2 * n
        {form}
            cProfile.run("double(3)")
            print("Part 1:", doctest.testmod().attempted + 70)
    """)
    done = user.run("run 2024 1 --part 1")
    assert "Part 1: 71" in done.stdout and "(double)" in done.stdout + done.stderr


AOCD_DAY = """
    import aocd
    from aocd.exceptions import AocdError, PuzzleLockedError, PuzzleUnsolvedError
    from aocd.models import Puzzle
    puzzle = Puzzle(2020, 1)
    assert issubclass(PuzzleLockedError, AocdError)
    assert (puzzle.title, puzzle.url) == ("Stand-in", "https://adventofcode.com/2020/day/1")
    [example] = aocd.puzzle.examples
    assert (example.input_data, example.answers, example.extra) == ("ab", ("6", None), {"n": 3})
    def size(): return len(aocd.data) * aocd.extra.get("n", 1)
"""


@pytest.mark.parametrize("end", ["print('Part 1:', size())", "def part1(data): return size()"])
def test_aocds_examples_extra_title_url_and_errors(user, end):
    example = "[[example]]\npart1 = 6\nparams = { n = 3 }\ninput = 'ab'"
    script(user, dedent(AOCD_DAY) + end, example)
    user.run("read 2020 1")
    assert verdicts(user, "run 2020 1 -p 1") == [("6", "correct"), ("31", "unchecked")]
    assert verdicts(user, "run 2020 1 -p 1 --no-examples --param n=2") == [("62", "unchecked")]


def test_what_aocd_2_has_removed_is_said_to_be(user):
    script(user, "from aocd import lines\nprint(len(lines))")
    assert "aocd 2 removed aocd.lines" in user.run("run 2020 1", status=1).stderr
