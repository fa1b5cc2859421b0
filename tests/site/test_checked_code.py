"""What is sent is what was checked."""

import pytest

from tests.stand_in import INPUT, OTHER_TOKEN

EXAMPLE = "[[example]]\npart1 = 3\ninput = 'x'"
RIGHT = "3 if data == 'x' else 5"


def held(user, site, line="run 2024 1 --submit"):
    done = user.run(line, status=1)
    assert site.posts == []
    return done.stdout + done.stderr


@pytest.mark.parametrize(
    ("examples", "options"),
    [(EXAMPLE, ""), (EXAMPLE, "--no-examples"), ("[[example]]\ninput = 'x'", "")],
)
def test_an_answer_that_is_also_an_examples_takes_force(user, site, examples, options):
    user.write_day(f"def part1(data):\n    data = 'x'\n    return {RIGHT}", examples)
    assert "3 is also an example's answer" in held(user, site, f"run 2024 1 --submit {options}")
    user.run("run 2024 1 --submit --force", status=1)
    assert site.posts == [(1, "3")]


def test_the_users_word_sends_an_answer_that_is_also_an_examples(user, site):
    user.write_day("def part1(data): return 5", "[[example]]\npart1 = 5\ninput = 'x'")
    with user.terminal("run 2024 1 --submit") as terminal:
        terminal.expect("also an example's answer")
        terminal.type("y")
        assert terminal.finish() == 0
    assert site.posts == [(1, "5")]


def test_the_input_itself_may_be_an_example(user, site):
    user.write_day("def part1(data): return 5", f"[[example]]\npart1 = 5\ninput = '''{INPUT}'''")
    user.run("run 2024 1 --submit")
    assert site.posts == [(1, "5")]


@pytest.mark.parametrize(
    ("crash", "shown"),
    [("1 / 0", "ZeroDivisionError"), ("exit(3)", "SystemExit: 3"), ("os._exit(3)", "status 3")],
)
def test_a_script_that_crashes_after_its_answers_sends_nothing(user, site, crash, shown):
    user.write_day(f"import os\nopen('input.txt')\nprint('Part 1: 5\\nPart 2: 1')\n{crash}")
    assert shown in held(user, site, "run 2024 1 --submit --force")
    assert shown in held(user, site, "run 2024 1")


SUBMITTING = """
    import multiprocessing, subprocess, sys
    import aoc, aocd
    from aocd import data as at_import
    from aocd.models import Puzzle

    def texts():
        aocd.submit(7, part="a", day=1, year=2024)
        Puzzle(2024, 1).answer_a = 7
        return at_import, aocd.get_data(day=1, year=2024), aoc.get_input(2024, 1)

    def part1(data):
        code = "import aocd; aocd.post.submit(7, 'a', 1, 2024)"
        subprocess.run([sys.executable, "-c", code], check=True)
        assert subprocess.call([sys.executable, *"-m aoc submit 2024 1 1 7".split()])
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            assert {*texts(), *pool.apply(texts)} == {data}
        return 3 if data == "x" else 5
"""


def test_nothing_reaches_the_site_from_inside_a_day(user, site):
    user.without_coverage()
    user.run("init")
    user.write("inputs/2024/01.txt", INPUT)
    user.write_day(SUBMITTING, EXAMPLE)
    done = user.run("run 2024 1 --part 1")
    assert "1 of 1 correct" in done.stdout and "Part 1: 5" in done.stdout
    assert "aocd sent nothing" in done.stderr and "cannot reach the site" in done.stderr
    assert "1 passed" in user.run("-q", program="pytest").stdout
    assert site.requests == []


def test_an_installed_helper_that_reads_the_text_gets_each_calls_own(user, site):
    user.install("first.py", "from aocd import data")
    user.install("second.py", "import aoc\ndata = aoc.get_input(2024, 1)")
    code = "import first, second\ndef part1(data): return int(first.data == second.data == data)"
    user.write_day(code, "[[example]]\npart1 = 1\ninput = 'x'")
    assert [record["answer"] for record in user.json("run 2024 1 --part 1")] == ["1", "1"]


def test_a_day_gets_another_puzzles_input_only_if_it_is_stored(user, site):
    user.write("inputs/2024/01.txt", INPUT)
    user.write_day("import aocd\ndef part1(data): return aocd.get_data(day=2, year=2024)")
    assert "aoc fetch" in user.run("run 2024 1", status=1).stderr and site.requests == []
    user.write("inputs/2024/02.txt", "second")
    assert user.json("run 2024 1")[0]["answer"] == "second"


@pytest.mark.parametrize(
    ("getting", "saved"), [("2024, 1", "another's"), ("2024, 1, account='work'", INPUT)]
)
def test_python_submits_no_answer_for_another_accounts_input(user, site, getting, saved):
    user.run("login --account work", stdin=OTHER_TOKEN.encode())
    user.write("inputs/2024/01.txt", saved)
    code = f"import aoc; aoc.get_input({getting}); aoc.submit(2024, 1, 1, 5, force=True)"
    assert "not this account's input" in user.python(code, status=1).stderr and site.posts == []


def test_python_submits_no_examples_answer(user, site):
    code = "import aoc; aoc.submit(2024, 1, 1, aoc.get_examples(2024, 1)[0].part1)"
    assert "also an example's" in user.python(code, status=1).stderr and site.posts == []


@pytest.mark.parametrize("is_fetched", [True, False])
def test_what_the_site_has_ruled_out_is_wrong_on_later_runs(user, site, is_fetched):
    user.run("fetch 2024 1") if is_fetched else user.write("inputs/2024/01.txt", INPUT)
    user.run("submit 2024 1 1 9", status=1)
    for answer, reason in (9, "9 was already judged too high"), (10, "9 was too high"):
        user.write_day(f"def part1(data, *, less=0): return {answer} - less")
        assert f"{answer}  wrong: {reason}" in user.run("run 2024 1", status=1).stdout
        record = user.json("run 2024", status=1)[0]
        assert record["verdict"] == "wrong" and reason in record["reason"]
    assert user.json("run 2024 1 --param less=0")[0]["verdict"] == "unchecked"
    user.write_day("def part1(data): return 8")
    assert user.json("run 2024 1")[0]["verdict"] == "unchecked"


def test_the_accounts_guesses_do_not_judge_another_input(user, site):
    user.write_day("def part1(data): return 9")
    user.run("run 2024 1 --submit", status=1)
    user.write("inputs/2024/01.txt", "another's")
    assert user.json("run 2024 1")[0]["verdict"] == "unchecked"


def test_an_answer_from_under_a_debugger_is_made_again_before_it_is_sent(user, site):
    user.install("memo.py", "seen = []")
    code = """
        import aoc, memo
        def part1(data):
            memo.seen.append(print('solving', data[0]))
            return 3 if data == "x" else 4 + len(memo.seen)
        if __name__ == "__main__":
            aoc.main()
    """
    user.write_day(code, EXAMPLE)
    line = "-m pdb days/y2024/day01.py --submit"
    said = user.run(line, program="python", stdin=b"break 4\ndisable 1\nc\nq\n").stdout
    assert "Part 1: 6" in said and said.count("solving x") == 2 and site.posts == [(1, "5")]
