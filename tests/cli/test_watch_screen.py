"""What one look at `aoc watch` shows."""

import subprocess

import pytest

from tests.cli.support import BOTH, last_run, quits, settled

pytestmark = pytest.mark.usefixtures("no_colour")

EXAMPLE = "[[example]]\npart1 = 3\npart2 = 4\ninput = 'x'"
FLOOD = """
    import multiprocessing, sys
    def flood(count):
        for n in range(count):
            print("step", n, file=sys.stderr if n % 2 else sys.stdout)
    def part1(data):
        count = 30 if data == "x" else 1000
        {}
        return 3 if data == "x" else 5
"""
IN_A_POOL = "with multiprocessing.get_context('spawn').Pool(1) as pool: pool.apply(flood, [count])"
TRACED = """
    def part1(data): return print("one", data[0]) or (3 if data == "x" else 5)
    def part2(data): return print("two", data[0]) or (4 if data == "x" else 1)
"""


def steps(numbers):
    return [f"step {n}" for n in numbers]


@pytest.mark.parametrize("call", ["flood(count)", IN_A_POOL])
def test_the_inputs_flood_is_folded_and_the_examples_is_not(user, start_method, call):
    user.without_coverage()
    subprocess.run(["git", "init", "-q"], cwd=user.folder, check=True)
    user.write_day(FLOOD.format(call), EXAMPLE)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 5")
        assert last_run(terminal) == [
            *steps(range(30)),
            "Examples: 1 of 1 correct for part 1",
            *steps(range(4)),
            "... 992 more lines. All 1,000 are in .aoc/2024-01-part1.log",
            *steps(range(996, 1000)),
            "Part 1: 5  unchecked",
        ]
    assert user.read(".aoc/2024-01-part1.log").splitlines() == steps(range(1000))
    assert b".aoc" not in subprocess.check_output(["git", "status", "-s"], cwd=user.folder)
    with user.terminal("run 2024 1 --no-submit") as terminal:
        assert terminal.finish() == 0 and "step 500" in terminal.text


def test_a_scripts_flood_is_folded(user):
    user.write_day("open('input.txt')\nfor n in range(1000): print('step', n)\nprint('Part 1: 5')")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "993 more lines")
    assert "step 500" not in terminal.text


def test_no_line_is_lost_from_a_flood_that_fills_the_spool(user):
    user.write_day("def part1(data):\n    for n in range(400): print(f'{n:100000}')\n    return 5")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 5")
    assert user.read(".aoc/2024-01-part1.log").split() == [str(n) for n in range(400)]


def test_the_day_still_sees_a_terminal_and_pdb_shows_all(user):
    user.write_day("""
        import os, sys
        def part1(data):
            print(sys.stdout.isatty(), os.get_terminal_size(sys.stderr.fileno()).columns)
            print(*range(100), sep="\\n")
            breakpoint()
            return 5
    """)
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect("True 100")
        terminal.expect("-> ")
        terminal.expect("(Pdb) ")
        terminal.type("print(*range(200, 300), sep='\\n')")
        terminal.expect("250")
        terminal.expect("(Pdb) ")
        terminal.type("c")
        settled(terminal, "s submit 5")


def test_a_solved_part_is_quiet_unless_it_breaks(user, site):
    user.write_day(TRACED.split("\n    def part2")[0], EXAMPLE)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 5")
        assert "part 2" not in terminal.text.lower()
        terminal.command("s")
        settled(terminal, "Part Two")
        terminal.type("?")
        settled(terminal, "Run again")
        assert terminal.text.count("--- 2024") == 1
        user.write_day(TRACED)
        settled(terminal, "Part 2: 1")
        second = ["two x", "Examples: 1 of 1 correct for part 2", "two X", "Part 2: 1  unchecked"]
        assert last_run(terminal) == second
        user.write_day(TRACED.replace("else 5", "else 66"))
        settled(terminal, "Part 1: 66")
        assert last_run(terminal) == [
            *second,
            "one X",
            "Part 1 has broken:",
            "Part 1: 66  wrong, expected 5",
            second[-1],
        ]


def test_part_1_comes_last_while_part_2_is_locked(user):
    user.write_day(BOTH)
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect("Part 2: 1")
        settled(terminal, "Part 1: 5")
        assert last_run(terminal)[-2:] == ["Part 2: 1  unchecked", "Part 1: 5  unchecked"]


def test_x_runs_the_examples_alone_and_back(user, site):
    user.write_day(TRACED, EXAMPLE)
    with user.terminal("watch 2024 1 -p 1") as terminal:
        settled(terminal, "s submit 5")
        terminal.type("x")
        settled(terminal, "EXAMPLES ONLY")
        assert last_run(terminal) == ["EXAMPLES ONLY", "one x", "Example 1, part 1: 3  correct"]
        terminal.command("s")
        settled(terminal, "nothing to send")
        terminal.type("x")
        settled(terminal, "s submit 5")
    assert site.posts == []


def test_the_inputs_shape_shows_at_the_start_and_at_i(user):
    user.write_day(BOTH)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "4 lines of 7 characters")
        terminal.type("i")
        settled(terminal, "4 lines of 7 characters")


def test_ctrl_c_stops_the_run_and_then_the_watch(user):
    user.write_day("def part1(data):\n    while True: print('spinning')")
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect("more lines")
        terminal.interrupt()
        settled(terminal, "while True: print")
        user.write_day(BOTH)
        settled(terminal, "s submit 5")
        terminal.interrupt()
        assert terminal.finish() == 0


@pytest.mark.parametrize(("code", "error"), [("def part1(:", "SyntaxError"), ("oops", "NameError")])
def test_a_day_that_cannot_load_says_so_once(user, code, error):
    user.write_day(f"{BOTH}\n{code}", EXAMPLE + "\nguessed = true")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, error)
        assert last_run(terminal)[-1].startswith(error) and terminal.text.count(error) == 1
        assert "xample" not in "".join(last_run(terminal))
    assert "guessed" not in user.run("run 2024 1", status=1).stderr


def test_advice_comes_once_in_the_watchs_own_terms(user):
    user.write_day("def part1(data, n=5): return n", EXAMPLE + "\nguessed = true")
    with user.terminal("watch 2024 1", size=(40, 50)) as terminal:
        settled(terminal, "type: e")
        assert "Example 1 was guessed, and gives no value for n." in terminal.lines
        terminal.type("")
        settled(terminal, "Part 1: 5")
        assert terminal.text.count("was guessed") == 1 and "aoc examples" not in terminal.text
        terminal.type("e none")
        settled(terminal, "no example checks part 1")


def test_c_says_what_it_needs_where_nothing_fails(user):
    user.write_day(BOTH)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 5")
        assert "c compare" not in terminal.text
        terminal.type("c")
        terminal.expect("neither crashes nor hangs")
        terminal.expect("day01_slow.py")
        assert quits(terminal)


def test_a_command_during_a_flood_leaves_no_remnant_and_lets_the_run_start_again(user):
    user.write_day(
        "import time\ndef part1(data):\n    while True: print('step'); time.sleep(0.005)"
    )
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect("more lines in 2s: step")
        terminal.press("e no")
        terminal.expect("> e no")
        terminal.type("ne")
        terminal.expect("nothing was changed")
        assert [line for line in terminal.lines if "more lines" in line][-1].endswith("part1.log")
        terminal.expect("--- 2024 day 1")


def test_once_the_day_has_the_terminal_its_prints_keep_their_order(user):
    user.write_day("""
        import os, tty
        def part1(data):
            tty.setcbreak(0)
            print("first")
            os.write(1, b"second\\n")
            return 5
    """)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 5")
    assert terminal.text.index("first") < terminal.text.index("second")
