"""`aoc compare`. The mistake is a dash that is dropped, so that -7 counts as 7."""

import re
import signal
import sys
import time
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
    user.write("pyproject.toml", "[tool.aoc]")
    user.write_day(WRONG, "[[example]]\npart1 = 2\npart2 = 5\ninput = '''\n2\n3'''")
    user.write("inputs/2024/01.txt", TEXT)
    return user


def with_part2(body):
    return f"import os, time\ndef part2(data):\n    rows = list(map(int, data.split()))\n    {body}"


@pytest.mark.parametrize(
    ("name", "code"),
    [("theirs.py", RIGHT), ("../elsewhere/solve.py", SCRIPT), ("days/y2024/day01_b.py", RIGHT)],
)
def test_the_smallest_piece_and_nothing_of_the_inputs_answer(user, site, name, code):
    path = user.write(name, code)
    done = user.run("compare 2024 1", path, status=1)
    assert "Part 1 agrees with" in done.stdout and "Comparing part" in done.stderr
    assert "A piece of it that shows this:\n    -7\nYours gives 7, and " in done.stdout
    assert "gives -7.\nCheck that it is a valid input" in done.stdout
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
    assert "    SAMX\n    MMMM\n    SSSS\nYours gives 0, and the bundled day gives 1." in said


@pytest.mark.parametrize("fault", ["1 / 0", "time.sleep(999)", "return None"])
def test_a_piece_that_gets_no_answer_is_not_valid(user, fault):
    user.write("theirs.py", with_part2(f"if len(rows) < 2: {fault}\n    return sum(rows)"))
    [record] = user.json("compare 2024 1 theirs.py -p 2", status=1)
    assert len(record["text"].split()) == 2 and "-7" in record["text"]


def test_an_answer_that_is_also_the_inputs_is_not_given_away(user):
    user.write("theirs.py", with_part2("return min(rows) * 1111"))
    user.write_day(with_part2("return min(map(abs, rows)) * 1111"))
    [record] = user.json("compare 2024 1 theirs.py -p 2", status=1)
    assert (record["text"], record["answers"]["theirs.py"]) == ("-7", None)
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
    said = user.run("compare 2024 1 theirs.py -p 2 --timeout 30").stdout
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
    assert "    -77\n" in user.run("compare 2024 1 theirs.py -p 2", status=1).stdout


def test_the_timeout_gives_the_smallest_piece_so_far_which_is_too_large_to_save(user):
    """The search needs minutes, and its first trials about a second, so no machine is too fast."""
    user.without_coverage()
    differs = "time.sleep(0.2)\n    return sum(map(abs, rows)) + (len(rows) > 190) * len(rows)"
    user.write("theirs.py", with_part2(differs))
    before = user.read("days/y2024/day01.toml")
    done = user.run("compare 2024 1 theirs.py -p 2 --timeout 15 --save", status=1)
    answer = sum(map(abs, NUMBERS)) + len(NUMBERS)
    assert "smallest piece so far" in done.stdout and str(answer) not in done.stdout
    assert "publish your input" in done.stderr and user.read("days/y2024/day01.toml") == before


@posix_only
def test_ctrl_c_gives_the_smallest_piece_so_far(user):
    # The guard would refuse a file or a folder.
    stall = "os.mkfifo(os.environ['STALLED']) or time.sleep(999)"
    user.env["STALLED"] = str(user.home / "stalled")
    user.write_day(with_part2(f"if 5 < len(rows) < 40: {stall}\n    return sum(map(abs, rows))"))
    user.write("theirs.py", RIGHT)
    with user.start("compare 2024 1 theirs.py -p 2") as process:
        while not (user.home / "stalled").exists():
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


def test_the_command_c(user):
    user.write("days/y2024/day01_b.py", RIGHT)
    with user.terminal("watch 2024 1 -p 2") as terminal:
        terminal.expect("c compare")
        terminal.type("c")
        terminal.expect("gives -7")
        terminal.expect("as an example?")
        terminal.type("y")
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


def test_a_mistake_that_is_too_high_stays_too_high(user):
    """A piece with no 5 in it would show another difference, which the input does not have."""
    user.write("inputs/2024/01.txt", "5\n859\n-7\n452")
    user.write("theirs.py", with_part2("return sum(rows) + 999 * (5 not in rows)"))
    assert user.json("compare 2024 1 theirs.py -p 2", status=1)[0]["text"] == "5\n-7"


def test_the_smallest_piece_that_crashes_in_the_same_way(user):
    user.write_day("""
        import math
        def part2(data):
            rows = list(map(int, data.split()))
            rows[1]
            return sum(round(math.sqrt(row) ** 2) for row in rows)
    """)
    assert "aoc compare 2024 1 --part 2" in user.run("run 2024 1 -p 2", status=1).stderr
    done = user.run("compare 2024 1 --save", status=1)
    assert "fails in the same way:" in done.stdout and "line 6, in part2" in done.stdout
    assert re.search(r"way:\n(    .*\n){2}Traceback", done.stdout) and "    -7\n" in done.stdout
    assert "ValueError" in user.run("run 2024 1 -e", status=1).stderr


def test_a_piece_that_crashes_is_one_that_the_other_solution_answers(user):
    user.write_day("memory = {}\n" + with_part2("return memory[0] if -7 in rows else sum(rows)"))
    user.write("theirs.py", with_part2("return sum(rows) + 0 * rows[1]"))
    [record] = user.json("compare 2024 1 theirs.py -p 2", status=1)
    assert (record["symptom"], record["input"]) == ("crashes", "failed")
    assert len(record["text"].split()) == 2 and "KeyError" in record["error"]


@pytest.mark.parametrize("other", ["", "theirs.py"])
def test_the_smallest_piece_that_hangs(user, other):
    user.without_coverage()
    user.write_day(with_part2("while -7 in rows: print('round')\n    return sum(rows)"))
    user.write("theirs.py", RIGHT)
    done = user.run(f"compare 2024 1 {other} -p 2 --save", status=1)
    assert "still hangs:\n    -7\n" in done.stdout and "while -7 in rows" in done.stdout
    assert "more lines)" in done.stdout and done.stdout.count("| round") <= 30
    assert "was not saved" in done.stderr


def test_a_day_that_is_only_slow_is_not_said_to_hang_or_to_agree(user):
    user.without_coverage()
    user.write_day(with_part2("time.sleep(len(rows) / 10)\n    return sum(rows)"))
    user.write("theirs.py", RIGHT)
    done = user.run("compare 2024 1 theirs.py -p 2 --timeout 9", status=1)
    assert "still hangs" not in done.stdout and "time.sleep" in done.stdout + done.stderr


OTHER_PROGRAM = """
    import sys
    open("out.txt", "w").write("dump")
    print("Part 2:", sum(map(int, {}.read().split())))
    print("took 12", file=sys.stderr)
"""


@pytest.mark.parametrize("source", ["sys.stdin", "open('input.txt')"])
def test_a_command_gets_the_text_and_changes_no_file(user, source):
    user.write("target/my program", OTHER_PROGRAM.format(source))
    files = {"input.txt": "1", "out.txt": "mine"}
    for name, content in files.items():
        user.write(name, content)
    line = f'"{sys.executable}" -I "target/my program"'
    said = user.run("compare 2024 1 -p 2 --command", line, status=1).stdout
    assert f"    -7\nYours gives 7, and {line} gives -7." in said
    assert {name: user.read(name) for name in files} == files


@posix_only
def test_a_command_that_fails_hangs_or_has_its_own_input(user):
    user.without_coverage()
    done = user.run("compare 2024 1 -p 2 --command ./nowhere", status=1)
    assert "not found" in done.stderr and "./nowhere fails on your input" in done.stdout
    said = user.run("compare 2024 1 -p 2 --command", "echo 5", status=1).stdout
    assert "the same answer for every text" in said
    user.write("clone/input.txt", "1")
    line = "cd clone && awk '{ sum += $1 } END { print sum }' input.txt"
    assert "gives -7." in user.run("compare 2024 1 -p 2 --command", line, status=1).stdout
    beat = user.folder / "beat"
    line = f"while :; do echo >> {beat}; sleep 0.05; done & sleep 99"
    said = user.run("compare 2024 1 -p 2 --timeout 5 --command", line, status=1).stdout
    size = beat.stat().st_size
    time.sleep(0.3)
    assert "does not finish" in said and beat.stat().st_size == size


@pytest.mark.parametrize("name", ["theirs.py", "days/y2024/day01_theirs.py"])
def test_a_strangers_day_changes_no_file(user, name):
    user.write("helper.py", "total = sum")
    dump = "open('out.txt', 'w').write(data)\n    import helper\n    return helper.total(rows)"
    user.write(name, with_part2(dump))
    user.write("out.txt", "mine")
    assert "gives -7." in user.run("compare 2024 1 -p 2", name, status=1).stdout
    assert user.read("out.txt") == "mine" and len(list(user.folder.rglob("out.txt"))) == 1


@pytest.mark.parametrize(
    "code",
    [
        "def part2(data):\n    aoc.debug('saw', data)\n    return abs(sum(map(int, data.split())))",
        "data = open(0).read()\naoc.debug('saw', data)\nprint(abs(sum(map(int, data.split()))))",
    ],
)
def test_what_the_day_prints_on_the_piece(user, code):
    user.write_day(f"import aoc\n{code}")
    user.write("inputs/2024/01.txt", "-7\n-7\n-7")
    user.write("theirs.py", RIGHT)
    done = user.run("compare 2024 1 theirs.py -p 2", status=1)
    assert "your day prints:\n" in done.stdout and "| saw -7\n" in done.stdout
    assert (done.stdout + done.stderr).count("saw") == 1


def test_an_answer_that_varies_is_no_difference_and_is_not_saved(user):
    code = with_part2("return next(iter({f'{n} {data[:3]}' for n in range(9999)}))")
    user.env.pop("PYTHONHASHSEED", None)
    user.write_day(code)
    user.write("theirs.py", code)
    done = user.run("compare 2024 1 theirs.py -p 2 --save", status=1)
    assert "your day gives varying answers" in done.stdout and "differs" not in done.stdout
    assert "not saved" in done.stderr


def test_a_piece_on_which_alone_the_answer_varies_is_not_fair(user):
    user.write("inputs/2024/01.txt", "1\n2\n-7\n3")
    user.write("theirs.py", with_part2("return sum(rows) if rows[1:] else -time.time_ns()"))
    [record] = user.json("compare 2024 1 theirs.py -p 2", status=1)
    assert record["symptom"] == "differs" and len(record["text"].split()) == 2


def test_a_saved_piece_gives_way_to_the_accepted_answer(user, site):
    user.write_day("def part1(data): return len(data.split())", day=2)
    user.write("theirs.py", "def part1(data): return len(data.split()) + 1")
    site.answers[1] = str(len(site.inputs["alice"].split()))
    user.write("edge.txt", "42")
    done = user.run("compare 2024 2 theirs.py -p 1 --input edge.txt --save", status=1)
    assert "theirs.py gives 2." in done.stdout and "Added that piece" in done.stderr
    with user.terminal("run 2024 2 -p 1") as terminal:
        terminal.expect("A guessed example fails")
        terminal.type("y")
        terminal.expect("now skipped")
    user.run("run 2024 2 -p 1")


def test_a_copy_of_the_input_is_as_private_as_the_input(user):
    user.write("theirs.py", RIGHT)
    for name in "inputs/2024/01.txt", "copy.txt":
        user.write(name, "-123")
    done = user.run("compare 2024 1 theirs.py -p 2 --input copy.txt --save", status=1)
    assert "is not shown" in done.stdout and "publish your input" in done.stderr


def test_an_example_tells_where_both_are_too_slow_for_the_input(user):
    user.write_day(with_part2("time.sleep(99 * (rows != [2, 3]))\n    return 5"))
    user.write("theirs.py", with_part2("time.sleep(99 * (rows != [2, 3]))\n    return 6"))
    said = user.run("compare 2024 1 theirs.py -p 2 --timeout 12", status=1).stdout
    assert "differs on example 1:\n    2\n    3\nYours gives 5, and theirs.py gives 6." in said


def test_a_solution_for_the_inputs_size_alone_may_fail_the_example(user):
    user.write_day(RIGHT)
    user.write("theirs.py", with_part2("return sum(rows) * (len(rows) == 200)"))
    assert "agrees" in user.run("compare 2024 1 theirs.py -p 2").stdout


def test_a_slow_start_is_allowed_for(user):
    user.without_coverage()
    user.write("days/y2024/day01.toml", "")
    user.write("inputs/2024/01.txt", "1\n2\n-7")
    user.write("theirs.py", with_part2("time.sleep(3.1)\n    return sum(rows)"))
    assert (
        user.json("compare 2024 1 theirs.py -p 2 --timeout 18", status=1)[0]["input"] == "differs"
    )


def test_with_part_2_a_lone_number_is_its_answer(user):
    user.write("days/y2024/day01.toml", "")
    user.write("theirs.py", "print(sum(map(int, open('input.txt'))))")
    assert "gives -7." in user.run("compare 2024 1 theirs.py -p 2", status=1).stdout


def test_the_command_c_with_no_second_solution(user):
    user.write_day(with_part2("return sum(rows) // (-7 not in rows)"))
    with user.terminal("watch 2024 1 -p 2") as terminal:
        terminal.expect("type: c")
        terminal.expect("c compare")
        terminal.type("c")
        terminal.expect("same way:\r\n    -7")


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        ("assert sum(rows) == 1, sum(rows)", "AssertionError: 5"),
        (f"raise ValueError({int(TOTAL) - 1} + 1)", "ValueError: ..."),
        ("assert len(rows) < 9, sum(rows)", "theirs.py, line 4. Its message is not shown"),
    ],
)
def test_the_others_error_does_not_give_the_answer_away(user, body, shown):
    user.write("theirs.py", with_part2(body))
    done = user.run("compare 2024 1 theirs.py -p 2", status=1)
    assert shown in done.stderr and TOTAL not in done.stdout + done.stderr


def test_an_answer_stands_if_a_strangers_assert_follows_it(user):
    user.write("theirs.py", "print('Part 2:', n := sum(map(int, open(0))))\nassert n == 1, n")
    assert "gives -7." in user.run("compare 2024 1 theirs.py -p 2", status=1).stdout


def test_two_bare_answers_that_are_equal_on_the_example(user):
    user.write("days/y2024/day01.toml", "[[example]]\npart1 = 2\ninput = '1 1'")
    code = "rows = [int(word) for word in open(0).read().split()]\nprint(len(rows), sum(rows))"
    user.write("theirs.py", code)
    first, second = user.json("compare 2024 1 theirs.py", status=1)
    assert first["input"] == "agrees" and "-7" in second["text"]


def test_a_slow_day_gets_the_time_that_it_needs(user):
    user.without_coverage()
    user.write_day("import time\ndef part1(data): return time.sleep(len(data) / 160) or 1")
    assert (
        "Part 1 neither crashes nor hangs"
        in user.run("compare 2024 1 --timeout 30", status=2).stdout
    )


def test_a_crash_shrinks_alone_if_the_other_needs_all_of_the_input(user):
    user.without_coverage()
    user.write_day(with_part2("return sum(rows) // (-7 not in rows)"))
    user.write("theirs.py", with_part2("return sum(rows) + 0 * rows[199]"))
    assert user.json("compare 2024 1 theirs.py -p 2", status=1)[0]["text"] == "-7"


def test_a_long_piece_shows_its_end_and_another_language_is_pointed_to_command(user):
    user.without_coverage()
    user.write("inputs/2024/01.txt", "\n".join(f"Game {n}: 5 red" for n in range(1, 101)))
    user.write_day(
        "def part1(data): return sum(1 // (line[7] != '0') for line in data.split('\\n'))"
    )
    assert "    Game 100: 5 red\n" in user.run("compare 2024 1 -p 1", status=1).stdout
    user.write_day("def part1(data): return 1")
    user.write("a.js", "const a = 1;")
    assert "with --command" in user.run("compare 2024 1 a.js -p 1", status=1).stderr


def test_the_days_own_cache_holds_no_piece(user):
    user.write_day("""
        from pathlib import Path
        def part2(data):
            if not (cache := Path("cache.txt")).exists():
                cache.write_text(str(sum(map(int, data.split()))))
            return cache.read_text()
    """)
    user.write("theirs.py", RIGHT)
    assert "agrees" in user.run("compare 2024 1 theirs.py -p 2").stdout
    assert not list(user.folder.rglob("cache.txt"))


def test_a_strangers_helper_is_not_displaced_by_the_users(user):
    user.write("utils.py", "def total(rows): return sum(map(abs, rows))")
    user.write("theirs/utils.py", "total = sum")
    user.write("theirs/sol.py", with_part2("import utils\n    return utils.total(rows)"))
    assert "gives -7." in user.run("compare 2024 1 theirs/sol.py -p 2", status=1).stdout


def test_a_slow_day_that_never_ends_on_an_unfair_piece_does_not_hang(user):
    user.without_coverage()
    user.write_day(with_part2("time.sleep(3.5 if len(rows) == 200 else 999)\n    return 1"))
    user.write("days/y2024/day01.toml", "")
    assert "neither" in user.run("compare 2024 1 -p 2 --timeout 20", status=2).stdout


def test_the_answer_for_the_whole_input_stays_hidden_after_the_star(user, site):
    site.inputs["alice"] = "77"
    user.write_day("def part1(data): return 5", day=2)
    user.run("run 2024 2 -p 1 --submit")
    user.write("theirs.py", "def part1(data): return 9876")
    said = user.run("compare 2024 2 theirs.py -p 1", status=1).stdout
    assert "That is your whole input" in said and "9876" not in said
