"""`aoc watch`, in a terminal and through a pipe."""

import re
import signal
import time

import pytest

from tests.cli.support import BOTH, FOOTER, quits, settled
from tests.stand_in import TOKEN, TOO_SOON, verdict
from tests.user import NEW_YEAR, posix_only

pytestmark = pytest.mark.usefixtures("no_colour")


def test_a_night_takes_one_command_and_a_key_for_each_star(user, site):
    user.run("init")
    user.wait_before_midnight(NEW_YEAR)
    site.inputs["alice"], site.answers = "5 6\n7 8\n", {1: "26", 2: "1680"}
    code = "import math\ndef part1(data): return sum(map(int, data.split()))\n"
    with user.terminal("watch --wait") as terminal:
        terminal.expect(f"Fetching {NEW_YEAR} day 1 in")
        terminal.expect("Add all the numbers")
        settled(terminal, "not written yet")
        user.write_day(code, year=NEW_YEAR)
        settled(terminal, "s submit 26")
        assert terminal.lines[-1].startswith("s submit 26  r read  v edit  ? help")
        terminal.command("s")
        for text in "right answer", "Part Two", "Added part 2's guessed answer, 24":
            terminal.expect(text)
        terminal.expect(FOOTER)
        code += "def part2(data): return math.prod(map(int, data.split()))"
        user.write_day(code, year=NEW_YEAR)
        settled(terminal, "Part 2: 1680")
        terminal.command("s")
        settled(terminal, "right answer")
        assert quits(terminal)
    assert site.posts == [(1, "26"), (2, "1680")] and len(site.requests) <= 8
    assert not [line for line in terminal.lines if FOOTER in line]


def test_only_s_sends_and_it_makes_no_new_run(user, site):
    user.write("pyproject.toml", "[tool.aoc]\nsubmit = 'always'")
    user.write_day("def part1(data): return print('running') or 5")
    with user.terminal("watch days/y2024/day01.py -p 1") as terminal:
        settled(terminal, "Part 1: 5")
        assert site.posts == []
        terminal.command("s")
        settled(terminal, "right answer")
        terminal.command("s")
        settled(terminal, "already solved")
        assert quits(terminal)
    assert site.posts == [(1, "5")] and terminal.text.count("running") == 1
    assert "Part 2" not in terminal.text


def test_a_paste_sends_nothing_and_a_wrong_answer_is_not_offered_again(user, site):
    user.write_day("def part1(data): return 6")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 6")
        terminal.type("sum(numbers)")
        time.sleep(0.5)
        assert site.posts == []
        terminal.command("s")
        settled(terminal, "too high")
        assert re.match(r"Cooldown [\w ]+s  d debug", terminal.lines[-1])
        assert quits(terminal)


def test_a_doubt_is_a_yes_or_a_no(user, site):
    code = "def part1(data): return 3 if data == 'x' else 5"
    user.write_day(code, "[[example]]\npart1 = 4\nguessed = true\ninput = 'x'")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "Part 1: 5")
        for key, said in ("n", "no"), ("y", "right answer"):
            assert site.posts == []
            terminal.command("s")
            terminal.expect("A guessed example fails. Submit 5 for part 1 of")
            terminal.type(key)
            settled(terminal, said)
        assert quits(terminal)
    assert site.posts == [(1, "5")]


def test_s_is_neither_offered_nor_obeyed_for_an_unread_part_2(user, site):
    user.write_day(BOTH)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "Part 1: 5")
        terminal.command("s")
        settled(terminal, "cannot be sent: it has just unlocked")
        for _ in range(2):
            assert "s submit" not in terminal.lines[-1]
            terminal.command("s")
            settled(terminal, "just unlocked")
        assert site.posts == [(1, "5")] and "--force" not in terminal.text
        terminal.type("")
        settled(terminal, "s submit 1")
        terminal.command("s")
        settled(terminal, "right answer")
        assert quits(terminal)


def test_after_a_save_there_is_nothing_to_send_until_it_has_run(user, site):
    user.write_day(BOTH)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "Part 1: 5")
        user.write_day("def part1(data):\n    print('spinning', flush=True)\n    while True: pass")
        terminal.expect("spinning")
        terminal.command("s")
        terminal.expect("nothing to send")
        terminal.type("?")
        terminal.expect("Run again")
        assert quits(terminal)
    assert site.posts == [] and "Cancelled" not in terminal.text


def test_a_slow_solved_part_does_not_delay_the_unsolved_one(user, site):
    site.solved[2024, 1] = 1
    code = "def part1(data):\n    while True: pass\ndef part2(data): return 2 if data == 'x' else 1"
    user.write_day(code, "[[example]]\npart2 = 2\ninput = 'x'")
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect("Part 2: 1")
        terminal.expect("s submit 1  (checking part 1: 1s)")
        terminal.command("s")
        settled(terminal, "right answer")
        assert quits(terminal)


def test_in_a_cooldown_s_queues_and_a_save_takes_it_back(user, site):
    site.reply_once("/answer", 200, verdict(TOO_SOON.format("10s")))
    user.write_day("def part1(data): return 6")
    with user.terminal("watch 2024 1 --part 1") as terminal:
        settled(terminal, "Part 1: 6")
        terminal.command("s")
        terminal.expect("Submitting 6 in")
        user.write_day("def part1(data): return  5")
        terminal.expect("queued answer is cancelled")
        terminal.expect("Cooldown")
        terminal.expect("s queue 5")
        terminal.command("s")
        terminal.expect("Submitting 5 in 1s")
        settled(terminal, "right answer")
        assert quits(terminal)
    assert site.posts == [(1, "6"), (1, "5")]


def test_reading_opening_and_choosing(user, site):
    user.at_start_up("import webbrowser; webbrowser.open = lambda url: url.endswith('/2024/day/1')")
    user.write_day("def part1(data, *, n=1): return n * len(data.split())")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "Part 1: 4")
        for key, said in ("r", "Add all the numbers"), ("o", "Opened https://"):
            terminal.type(key)
            settled(terminal, said)
        choices = ("1 1", "expected 10"), ("=8", "expected 8"), ("x", "a block"), ("n=2", "1 of 1")
        terminal.type("e")
        settled(terminal, "Value 1:  10")
        for line, said in choices:
            terminal.type(f"e {line}")
            settled(terminal, said)
        assert quits(terminal)


@pytest.mark.parametrize(
    ("asking", "has_job_control"),
    [
        ("breakpoint()", True),
        ("breakpoint()", False),
        ("input('(Pdb) ')", False),
        ("print(end='(Pdb) '); next(sys.stdin)", False),
    ],
)
def test_a_day_at_a_prompt_has_the_keyboard_and_the_screen(user, asking, has_job_control):
    user.write_day(
        f"import sys, time\ndef part1(data):\n    time.sleep(0.2); {asking}\n    return 5"
    )
    with user.terminal("watch 2024 1 -p 1", has_job_control=has_job_control) as terminal:
        terminal.expect("(Pdb) ")
        time.sleep(1.5)
        terminal.type("sq = 1;;c")
        settled(terminal, "Part 1: 5")
        assert "(Pdb) sq = 1;;c" in terminal.lines
        assert "running for" not in terminal.text.partition("(Pdb) ")[2]
        assert quits(terminal)
        assert terminal.modes[3] & 8  # It echoes.


@pytest.mark.parametrize("has_job_control", [True, False])
def test_a_day_that_reads_single_keys_gets_an_s(user, site, has_job_control):
    user.write_day("""
        import typer
        def part1(data): return 5
        def part2(data):
            print("press a key")
            return "got " + typer.getchar()
    """)
    with user.terminal("watch 2024 1", has_job_control=has_job_control) as terminal:
        terminal.expect("press a key")
        terminal.key("s")
        settled(terminal, "got s")
        terminal.command("s")
        terminal.expect("meant for it")
        terminal.command("s")
        settled(terminal, "no")
        assert quits(terminal)
    assert site.posts == []


def test_a_solve_keeps_the_keyboard_between_its_answers(user):
    user.write_day("def solve(data):\n    yield input('first? ')\n    yield input('second? ')")
    with user.terminal("watch 2024 1") as terminal:
        for prompt, line in ("first? ", "5"), ("second? ", "sq"):
            terminal.expect(prompt)
            time.sleep(0.3)
            terminal.type(line)
        settled(terminal, "Part 2: sq")
        assert quits(terminal)
        assert terminal.modes[3] & 8  # It echoes.


def test_only_a_file_that_the_run_depends_on_starts_another(user):
    user.write("helper.py", "NUMBER = 5")
    user.write_day("""
        import helper, time
        def part1(data):
            print("started with", helper.NUMBER, data, flush=True)
            time.sleep(100)
    """)
    user.write("inputs/2024/01.txt", "a")
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect("started with 5 a")
        user.write("scratch.py", "")
        user.write_day("", day=2)
        terminal.expect("running for 1s")
        user.write("helper.py", "NUMBER = 6")
        terminal.expect("started with 6 a")
        user.write("inputs/2024/01.txt", "b")
        terminal.expect("started with 6 b")
        user.write("days/y2024/day01.toml", "[[example]]\ninput = 'c'")
        terminal.expect("started with 6 c")
        assert quits(terminal)
    assert terminal.text.count("started with 5") == 1 and "Cancelled" in terminal.text


def test_a_change_to_a_files_time_alone_cancels_nothing(user):
    user.write("helper.py", "")
    user.write_day(code := "import helper, time\ndef part1(data): time.sleep(100)")
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect("running for 1s")
        for name in "helper.py", "days/y2024/day01.py", "inputs/2024/01.txt":
            (user.folder / name).touch()
        user.write("copy", code).replace(user.folder / "days/y2024/day01.py")
        terminal.expect("running for 3s")
    assert terminal.text.count("--- 2024") == 1


@pytest.mark.parametrize(
    ("token", "status", "said"),
    [(None, 0, "none is set"), ("dead" * 16, 0, "expired"), (TOKEN, 500, "HTTP 500")],
    ids=["missing", "expired", "500"],
)
def test_the_token_is_checked_before_the_countdown(user, site, token, status, said):
    user.run("init")
    user.wait_before_midnight(NEW_YEAR)
    user.log_out()
    if token:
        user.env["AOC_SESSION"] = token
    if status:
        site.reply_once("/settings", status)
    with user.terminal("watch --wait") as terminal:
        terminal.expect(said)
        for pasted, reply in ("beef" * 16, "expired or wrong"), (TOKEN, "Logged in as"):
            terminal.expect("Enter to go on")
            terminal.key(f"{pasted}\r")
            terminal.expect(reply)
        terminal.expect("Fetching")
        settled(terminal, "Add all the numbers")
    assert TOKEN not in terminal.text and (user.cache / "token").read_text().strip() == TOKEN


def test_the_countdown_goes_on_with_no_token(user, site):
    user.run("init")
    user.wait_before_midnight(NEW_YEAR)
    user.log_out()
    with user.terminal("watch --wait") as terminal:
        terminal.expect("Enter to go on")
        terminal.key("\r")
        settled(terminal, "EXAMPLES ONLY")
    assert site.requests == []


def test_faults_do_not_end_the_watch(user, site):
    user.run("init")
    site.reply_once("/day/1", 500)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "HTTP 500")
        terminal.type("")
        terminal.expect("Add all the numbers")
        settled(terminal, "Part 1: not written yet")
        user.write_day("def part1(:")
        settled(terminal, "SyntaxError")
        user.write_day(BOTH)
        settled(terminal, "s submit 5 (asks first)")
        terminal.type("t x = 1")
        settled(terminal, "until its examples pass")
        terminal.command("s")
        settled(terminal, "nothing to send")
        assert quits(terminal)


def test_with_no_input_it_runs_the_examples(user):
    user.log_out()
    with user.terminal("watch 2024 4") as terminal:
        terminal.expect("EXAMPLES ONLY")
        settled(terminal, "Example 2")
        terminal.type("r")
        settled(terminal, "aoc login")
        assert quits(terminal)


@pytest.mark.parametrize("code", [BOTH, "def part1(data):\n    while True: pass"])
def test_sigterm_leaves_the_terminal_echoing(user, code):
    user.without_coverage()
    user.write_day(code)
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect(FOOTER if code == BOTH else "running for 1s")
        terminal.process.terminate()
        assert terminal.finish() == 143 and terminal.modes[3] & 8


def test_through_a_pipe_it_takes_no_keys_and_sees_a_save(user, site):
    user.without_coverage()
    user.write_day(BOTH)
    with user.start("watch 2024 1") as process:
        try:
            process.stdin.write(b"s\nq\n")
            process.stdin.flush()
            next(line for line in process.stdout if b"Part 2: 1" in line)
            user.write_day("def part1(data): return 'saved'")
            assert FOOTER.encode() not in next(line for line in process.stdout if b"saved" in line)
        finally:
            process.kill()
    assert site.posts == []


@posix_only
def test_it_sees_a_linked_day(user):
    real = user.write("../elsewhere/one.py", "def part1(data): return 1")
    user.link("days/y2024/day01.py", real)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "Part 1: 1")
        user.write("../elsewhere/one.py", "def part1(data): return 2")
        settled(terminal, "Part 1: 2")
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.finish() == 0
