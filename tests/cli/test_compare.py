"""`aoc compare`. The mistake is a dash that is dropped, so that -7 counts as 7."""

import re
import signal
from random import Random

import pytest

from tests.user import PATIENCE, native, posix_only

NUMBERS = [*Random(0).choices(range(100, 1000), k=200)]
NUMBERS[120] = -7
TEXT, TOTAL = "\n".join(map(str, NUMBERS)), str(sum(NUMBERS))
WRONG = """
    def part1(data): return len(data.split())
    def part2(data): return sum(abs(int(row)) for row in data.split())
"""
RIGHT = """
    def part1(data): return len(data.split())
    def part2(data):
        print(total := sum(map(int, data.split())))
        return total
"""
SCRIPT = "rows = list(map(int, open('in/01.txt')))\nprint(len(rows))\nprint(sum(rows))\nprint(9)"
DAY = native("days/y2024/day01.py")


@pytest.fixture
def user(user):
    user.run("init")
    user.write_day(WRONG, "[[example]]\npart1 = 2\npart2 = 5\ninput = '''\n2\n3'''")
    user.write("inputs/2024/01.txt", TEXT)
    return user


def with_part2(body):
    return f"import time\ndef part2(data):\n    rows = list(map(int, data.split()))\n    {body}"


@pytest.mark.parametrize(
    ("name", "code"),
    [("theirs.py", RIGHT), ("../elsewhere/solve.py", SCRIPT), ("days/y2024/day01_b.py", RIGHT)],
)
def test_the_smallest_piece_and_nothing_of_the_inputs_answer(user, site, name, code):
    path = user.write(name, code)
    done = user.run("compare 2024 1", path, status=1)
    assert "Part 1 agrees with" in done.stdout and "Comparing part" in done.stderr
    assert "smallest piece of it that shows this:\n    -7\nYours gives 7, and " in done.stdout
    assert "gives -7.\nA piece may break a promise" in done.stdout
    assert TOTAL not in done.stdout + done.stderr and site.posts == []


def test_json_and_the_versions_by_default(user):
    assert "day01_slow.py" in user.run("compare 2024 1", status=2).stderr
    user.write("days/y2024/day01_a.py", WRONG)
    assert [r["text"] for r in user.json("compare 2024 1")] == [None, None]
    user.write("days/y2024/day01_b.py", RIGHT)
    for line in "compare 2024 1", "compare days/y2024/day01_b.py", f"compare {DAY}":
        first, second = user.json(line, status=1)
        assert (first["part"], first["text"], first["answers"]) == (1, None, {})
        assert (second["text"], list(second["answers"].values())) == ("-7", ["7", "-7"])


def test_the_bundled_day_by_default(user):
    user.write_day("def part1(data): return data.count('XMAS')", day=4)
    user.write("inputs/2024/04.txt", "XMASAMX\nMMMMMMM\nSSSSSSS")
    said = user.run("compare 2024 4 -p 1", status=1).stdout
    assert "    SAMX\nYours gives 0, and the bundled day gives 1." in said


@pytest.mark.parametrize("fault", ["1 / 0", "time.sleep(999)", "return None"])
def test_a_piece_that_gets_no_answer_is_not_valid(user, fault):
    user.write("theirs.py", with_part2(f"if len(rows) < 2: {fault}\n    return sum(rows)"))
    [record] = user.json("compare 2024 1 theirs.py -p 2", status=1)
    assert len(record["text"].split()) == 2 and "-7" in record["text"]


def test_an_answer_that_is_also_the_inputs_is_not_given_away(user):
    user.write("theirs.py", with_part2("return min(rows) * 1111"))
    user.write_day(with_part2("return min(map(abs, rows)) * 1111"))
    done = user.run("compare 2024 1 theirs.py -p 2 --save", status=1)
    assert "-7777" not in done.stdout + done.stderr + user.read("days/y2024/day01.toml")
    assert "is not shown" in done.stdout and "not saved" in done.stderr


def test_a_brute_force_is_tried_on_small_pieces(user):
    user.write("theirs.py", with_part2("time.sleep(999 * (len(rows) > 30))\n    return sum(rows)"))
    said = user.run("compare 2024 1 theirs.py -p 2", status=1).stdout
    assert "theirs.py does not finish your whole input" in said
    assert "differs on a piece of your input" in said and "    -7\n" in said


def test_agreement_on_pieces_says_nothing_of_the_whole(user):
    """So small a piece is too slow that the search gives up by itself, and not at a timeout."""
    user.write_day(RIGHT)
    user.write("theirs.py", with_part2("time.sleep(999 * (len(rows) > 4))\n    return sum(rows)"))
    said = user.run("compare 2024 1 theirs.py -p 2").stdout
    assert (
        re.search(r"the \d+ pieces that both answered, of \d+ to", said)
        and "nothing of the whole" in said
    )


def test_a_solution_that_fails_or_lacks_the_part(user):
    user.write("theirs.py", with_part2("1 / 0"))
    done = user.run("compare 2024 1 theirs.py", status=1)
    assert "Part 1 is not compared, since theirs.py gives no answer" in done.stdout
    assert "ZeroDivisionError" in done.stderr and "theirs.py fails on your input" in done.stdout
    user.write("theirs.py", with_part2("return rows[0] + part2(data[4:]) if rows else 0"))
    user.write("inputs/2024/01.txt", "\n".join(["-77"] * 1100))
    assert "    -7\n" in user.run("compare 2024 1 theirs.py -p 2", status=1).stdout


def test_the_timeout_gives_the_smallest_piece_so_far(user):
    user.write("theirs.py", with_part2("time.sleep(0.4)\n    return sum(rows)"))
    done = user.run("compare 2024 1 theirs.py -p 2 --timeout 3 --save", status=1)
    assert "smallest piece so far" in done.stdout and TOTAL not in done.stdout


@posix_only
def test_ctrl_c_gives_the_smallest_piece_so_far(user):
    stall = "open('stalled', 'w').close() or time.sleep(999)"
    user.write("theirs.py", with_part2(f"if len(rows) < 40: {stall}\n    return sum(rows)"))
    with user.start("compare 2024 1 theirs.py -p 2") as process:
        while not (user.folder / "stalled").exists():
            assert process.poll() is None
        process.send_signal(signal.SIGINT)
        said = process.communicate(timeout=PATIENCE)[0].decode()
    assert process.returncode == 1 and "smallest piece so far" in said and "    -7\n" in said


def test_the_saved_piece_shows_when_the_fault_is_mended(user):
    user.write("theirs.py", RIGHT)
    for _ in range(2):
        assert "piece of your input" in user.run("compare 2024 1 theirs.py --save", status=1).stderr
    assert user.read("days/y2024/day01.toml").count("# A piece of the input") == 1
    assert "part 2: 7  wrong, expected -7" in user.run("run 2024 1 -e", status=1).stdout
    user.write_day(RIGHT)
    user.run("run 2024 1 -e")


def test_a_large_piece_is_not_saved(user):
    user.write(
        "theirs.py",
        with_part2("return sum(map(abs, rows)) + (data.count('\\n') > 190) * len(rows)"),
    )
    before = user.read("days/y2024/day01.toml")
    said = user.run("compare 2024 1 theirs.py -p 2 --save --timeout 3", status=1).stderr
    assert "publish your input" in said and user.read("days/y2024/day01.toml") == before


def test_the_key_c(user):
    user.write("days/y2024/day01_b.py", RIGHT)
    with user.terminal("watch 2024 1 -p 2") as terminal:
        terminal.expect("c compare")
        terminal.press("c")
        terminal.expect("gives -7")
        terminal.expect("as an example? [y/N]")
        terminal.press("y")
        terminal.expect("expected -7")


@pytest.mark.parametrize(("example", "is_named"), [("part1 = 1", True), ("", False)])
def test_a_wrong_guess_whose_examples_pass_names_the_command(user, site, example, is_named):
    user.write_day(
        "def part1(data): return len(data)", f"[[example]]\n{example}\ninput = 'a'", day=2
    )
    done = user.run("run 2024 2 --submit -p 1", status=1)
    assert len(site.posts) == 1 and ("aoc compare 2024 2" in done.stderr) == is_named


@pytest.mark.parametrize(
    "line", ["2024 1 nowhere.py", f"2024 1 {DAY}", "2024 1 --timeout 0", "2024 9"]
)
def test_wrong_calls(user, line):
    assert user.run(f"compare {line}", status=2).stdout == ""


def test_a_script_in_the_temporary_folder_itself(user):
    path = user.own_temporary_folder() / "theirs.py"
    path.write_text(f"import tempfile\ntempfile.NamedTemporaryFile().close()\n{SCRIPT}")
    assert "gives -7." in user.run("compare 2024 1 -p 2", path, status=1).stdout
