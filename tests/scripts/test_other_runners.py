"""Days that were written for a runner of the user's own."""

import shutil

import pytest

from tests.runner.support import CORRECT, EXAMPLE, PRINT, TEXT, WITH_EXAMPLE, repository, verdicts
from tests.user import NEW_YEAR, posix_only

BASE = "class Base:\n    def __init__(self, text): self.rows = list(map(int, text.split()))"
LINES = """
def part_one(lines): return sum(map(int, lines))
def part_two(lines): return prod(map(int, lines))
"""
OUR_NAMES = LINES.replace("part_one", "part1").replace("part_two", "part2")
SHAPES = {
    "part_one(lines)": LINES,
    "part1(lines)": OUR_NAMES,
    "p1(file)": """
def p1(file): return sum(map(int, file.read().split()))
def p2(file): return prod(map(int, file.read().split()))
""",
    "Solution.part_1(text)": """
import aoc
class Solution(aoc.Base):
    def part_1(self): return sum(self.rows)
    def part_2(self): return prod(self.rows)
""",
    "first(parse(path))": """
def parse(name): return [int(row) for row in open(name)], 0
def first(rows, start): return sum(rows, start)
def second(rows, start): return prod(rows) + start
""",
    "run()": """
def run():
    rows = [int(row) for row in open("input.txt")]
    print("Sum", sum(rows), "and product", prod(rows))
""",
    "solve(lines)": """
def solve(lines):
    yield sum(map(int, lines))
    yield prod(map(int, lines))
""",
    "Puzzle.do_part_1()": """
class Puzzle:
    def __init__(self, is_test=False): self.rows = [] if is_test else list(map(int, open(0)))
    def do_part_1(self): self.part_1_result = sum(self.rows)
    def do_part_2(self): self.part_2_result = prod(self.rows)
""",
    "the script with --part 1": """
import argparse
parser = argparse.ArgumentParser()
parser.add_argument("-p", "--part", required=True)
parser.add_argument("file")
given = parser.parse_args()
print([sum, prod][int(given.part) - 1](map(int, open(given.file))))
""",
    "answer(numbers)": "def answer(part, rows): return sum(rows) if part == 1 else prod(rows)",
    "Day.star1(load(text))": """
class Day:
    def __init__(self, year, day): assert (year, day) == (2020, 1)
    def load(self, text): self.text = text
    def star1(self):
        self.rows = list(map(int, self.text.split()))
        print(sum(self.rows))
    def star2(self): return prod(self.rows)
""",
}


def day(user, code, examples=EXAMPLE, **options):
    files = {"2020/day01.py": f"from math import prod\n{code}"}
    if "import aoc" in code:
        user.without_coverage()  # It would count their aoc.py as ours.
        files["aoc.py"] = BASE
    repository(user, files | ({"2020/day01.toml": examples} if examples else {}), **options)


@pytest.mark.parametrize("call", SHAPES)
def test_the_call_is_found_by_an_accepted_answer(user, call):
    day(user, SHAPES[call], examples=None)
    done = user.run("run 2020 1")
    assert "66  correct" in done.stdout and "7986  correct" in done.stdout
    assert f"Calling {call}, since" in done.stderr and "Error" not in done.stderr


@pytest.mark.parametrize("code", [LINES, OUR_NAMES], ids=["their names", "our names"])
def test_the_call_is_found_by_an_example(user, code):
    day(user, code, is_accepted=False)
    unchecked = [("66", "unchecked"), ("7986", "unchecked")]
    assert verdicts(user) == WITH_EXAMPLE[:2] + unchecked
    assert verdicts(user, "run 2020 1 --no-examples") == unchecked
    assert "2 passed" in user.run("-q", program="pytest").stdout


@pytest.mark.parametrize("call", ["part1(lines)", "solve(lines)"])
def test_part_2_is_called_as_part_1_is(user, call):
    day(user, SHAPES[call], '[[example]]\npart1 = 5\ninput = "2\\n3"', is_accepted=False)
    assert verdicts(user, "run 2020 1 --part 2") == [("7986", "unchecked")]
    assert verdicts(user, "run 2020 1 --no-examples")[1] == ("7986", "unchecked")


def test_with_no_known_answer_nothing_is_sure(user, site):
    user.write("pyproject.toml", "[tool.aoc]\ndays = '{year}/{day}.py'\nsubmit = 'always'")
    user.write("2020/1.py", LINES)
    assert "`aoc fetch --answers`" in user.run("run 2020 1", status=1).stderr
    user.write("2020/1.py", "def part1(lines): return len(lines)")
    done = user.run("run 2020 1", status=1)
    assert "(a guess at its call)" in done.stdout and "no known answer shows" in done.stderr
    assert site.posts == []


def test_a_part_with_no_parameter_shows_its_own_error(user):
    day(user, "def part1(): raise SystemError('no such file')", examples=None)
    said = user.run("run 2020 1 --part 1", status=1).stderr
    assert "part1() gave an error" in said and "no such file" in said and "TypeError" not in said


def test_a_day_that_no_call_gets_right(user):
    day(user, LINES.replace("sum(", "max("), examples=None)
    done = user.run("run 2020 1 --part 1", status=1)
    assert "no usual call" in done.stderr and "part_one(lines) gave 33" in done.stderr
    user.write("2020/day01.py", "def part1(data): return len(data)")
    assert verdicts(user, "run 2020 1 --part 1", status=1) == [("8", "wrong")]


@pytest.mark.parametrize("code", [LINES, OUR_NAMES], ids=["their names", "our names"])
def test_a_trial_changes_no_file(user, code):
    day(user, code.replace("return", "return open(__file__ + '.log', 'a').write('x') *"), None)
    assert verdicts(user) == CORRECT and user.read("2020/day01.py.log") == "xx"


def count_calls(user, line, **options):
    """Each call of a day imports `counter`, which notes that in a way that no guard sees."""
    calls = user.home / "calls"
    shutil.rmtree(calls, ignore_errors=True)
    calls.mkdir()
    user.write("counter.py", f"import os; os.mkfifo(f'{calls}/{{os.getpid()}}')")
    user.run(line, **options)
    return len(list(calls.iterdir()))


@posix_only
@pytest.mark.parametrize("code", [LINES, OUR_NAMES, OUR_NAMES.replace("lines)", "data.split())")])
def test_a_confirmed_day_that_turns_wrong_is_not_searched_again(user, code):
    code = "import counter\n" + code.replace("(data.split()):", "(data):")
    day(user, code)
    count_calls(user, "run 2020 1")
    assert count_calls(user, "run 2020 1") == 4
    user.write("2020/day01.py", user.read("2020/day01.py").replace("return", "return 1 +"))
    assert count_calls(user, "run 2020 1", status=1) == 5  # The last is part 2 after part 1.


@posix_only
def test_a_day_that_was_never_right_is_searched_once_for_each_text(user):
    day(user, "import counter\ndef part1(data): return 1\ndef part2(data): return 2")
    assert count_calls(user, "run 2020 1", status=1) == 5 + 2 * 8


@posix_only
@pytest.mark.parametrize(
    ("code", "calls"),
    [
        (SHAPES["p1(file)"], 3),
        ("import sys\ntext = open(sys.argv[1]).read()\n[*map(int, text.split('\\n'))]" + PRINT, 1),
    ],
)
def test_what_has_worked_is_tried_first_for_the_other_days(user, code, calls):
    code = f"from math import prod\nimport counter\n{code}"
    repository(user, {"2020/day01.py": code, "2020/day02.py": code + "\n"}, days=(1, 2))
    assert count_calls(user, "run 2020 1") > calls
    assert count_calls(user, "run 2020 2") == calls


def test_another_days_argument_does_not_reach_a_script_that_takes_it_for_a_flag(user):
    flagged = "import sys\ntext = open(0).read() + ' 0' * len(sys.argv[1:])"
    files = {
        "2020/day01.py": "import sys\ntext = open(sys.argv[1]).read()",
        "2020/day02.py": flagged,
    }
    repository(user, {name: code + PRINT for name, code in files.items()}, days=(1, 2))
    assert verdicts(user, "run 2020") == CORRECT * 2


def test_a_day_that_has_changed_its_ways_is_searched_again(user):
    day(user, "import sys\ntext = open(sys.argv[1]).read()" + PRINT)
    assert verdicts(user) == WITH_EXAMPLE
    takes_none = "import sys\ntext = sys.argv[1:] or open(0).read()" + PRINT
    for code in takes_none, LINES, SHAPES["p1(file)"]:
        user.write("2020/day01.py", f"from math import prod\n{code}")
        assert verdicts(user) == WITH_EXAMPLE
    user.write(".aoc/calls.json", '{"format": 1, "files": {"2020/day01.py": {"1": {"x": 1}}}}')
    assert verdicts(user) == WITH_EXAMPLE


GLUE = "def call(module, data, part): return module.ANSWERS[part - 1](data.split())"


def test_an_adapter_calls_the_rest(user):
    day(user, LINES.replace("part_", "f_") + "ANSWERS = f_one, f_two")
    assert "the setting adapter" in user.run("run 2020 1", status=1).stderr
    user.write("pyproject.toml", user.read("pyproject.toml") + 'adapter = "glue:call"')
    assert "no such function" in user.run("run 2020 1", status=1).stderr
    user.write("glue.py", GLUE)
    assert verdicts(user) == WITH_EXAMPLE and "2 passed" in user.run("-q", program="pytest").stdout
    user.write("2020/day02.py", "text = open(0).read()" + PRINT)
    user.write("2020/day03.py", user.read("template.py").replace("None\n", "3\n"))
    user.write("text.txt", TEXT)
    assert verdicts(user, "run 2020 2 --input text.txt")[0] == ("66", "unchecked")
    assert verdicts(user, "run 2020 3 --input text.txt")[0] == ("3", "unchecked")


def test_an_answer_through_an_adapter_is_sent_unasked_only_once_that_is_confirmed(user, site):
    user.write("pyproject.toml", "[tool.aoc]\ndays = '{year}/{day}.py'\nadapter = 'glue:call'")
    user.write("glue.py", GLUE)
    user.write("2020/1.py", "ANSWERS = (lambda rows: len(rows) + 1), (lambda rows: None)")
    assert "no known answer shows" in user.run("run 2020 1 --submit", status=1).stderr
    assert site.posts == []
    user.write("2020/1.toml", "[[example]]\npart1 = 2\ninput = 'abc'")
    user.run("run 2020 1 --submit")
    assert site.posts == [(1, "5")]


BUILDS_ON_PART_1 = """
rows = []
def p1(text):
    rows.extend(map(int, text.split()))
    return sum(rows)
def p2(text): return prod(rows)
"""


def test_the_example_that_star_1_brings_changes_the_answer_before_it_is_sent(user, site):
    site.inputs["alice"] = TEXT
    site.answers = {1: "66", 2: "7986"}
    user.go_to_a_new_event()
    user.write("pyproject.toml", "[tool.aoc]\ndays = '{year}/{day}.py'")
    user.write(f"{NEW_YEAR}/1.py", f"from math import prod\n{BUILDS_ON_PART_1}")
    user.run(f"new {NEW_YEAR} 1")
    user.run(f"run {NEW_YEAR} 1 --submit")
    assert site.posts == [(1, "66"), (2, "7986")]


@pytest.mark.parametrize("stub", ["", "def p2(lines): pass"])
def test_a_part_that_is_not_written_yet_is_no_error(user, stub):
    code = f"def p1(lines): return sum(map(int, lines))\n{stub}"
    day(user, code, '[[example]]\npart1 = 5\ninput = "2\\n3"', is_accepted=False)
    assert "Part 2: not written yet" in user.run("run 2020 1").stdout


def test_a_failed_search_for_part_1_does_not_end_that_for_part_2(user):
    code = """
        import math
        class Day:
            def solve(self):
                return math.prod(map(int, open("input.txt")))
    """
    repository(user, {"2020/day01/sol.py": code})
    assert verdicts(user, status=1) == [(None, "error"), CORRECT[1]]
