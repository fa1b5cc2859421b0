"""In `aoc watch`, `s` sends only what the user meant."""

import time

import pytest

from tests.cli.support import BOTH, FOOTER, quits, settled

pytestmark = pytest.mark.usefixtures("no_colour")


@pytest.mark.parametrize("typing", ["sum(\r", "s = 0\r", "seen\rs\rs 6\r"])
def test_typing_that_was_meant_for_another_window(user, site, typing):
    user.write_day(BOTH)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 5")
        terminal.key(typing[0])
        terminal.expect("> s")
        terminal.press(typing[1:])
        settled(terminal, "not a command, so nothing was done")
        terminal.command("s")
        settled(terminal, "right answer")
    assert site.posts == [(1, "5")]


def test_a_half_typed_line_survives_a_run_and_can_be_edited(user, site):
    user.write_day("def part1(data): return 6")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 6")
        terminal.press("junk\x15s word\x17\x1b[D58\x7f")
        terminal.expect("> s 5")
        user.write_day("def part1(data): return print('noise\\n' * 99) or 7")
        terminal.expect("s submit 7")
        terminal.expect("> s 5")
        terminal.type("")
        settled(terminal, "5 is the right answer")
    assert site.posts == [(1, "5")]


def test_an_s_that_was_begun_before_the_answer_is_not_for_it(user, site):
    user.write_day("def part1(data): return 5")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 5")
        terminal.key("s")
        terminal.expect("> s")
        user.write_day("def part1(data): return 60")
        settled(terminal, "s submit 60")
        terminal.key("\r")
        settled(terminal, "before the answer could be read")
    assert site.posts == []


def test_an_answer_by_hand_gets_the_usual_checks_and_waits_for_the_cooldown(user, site):
    site.wrong = "That's not the right answer{}. You have 3s left to wait."
    user.write_day("def part1(data):\n    while True: pass\ndef part2(data): return 1")
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect("running for")
        for line, said in ("s 1.5", "is not an answer"), ("s 9", "too high"), ("s 12", "too high"):
            terminal.type(line)
            terminal.expect(said)
        terminal.type("s 2")
        terminal.expect("not as the number of a part")
        terminal.type("n")
        terminal.expect("no")
        terminal.type("s 5")
        for said in "Submitting 5 in", "right answer", "Part Two":
            terminal.expect(said)
    assert site.posts == [(1, "9"), (1, "5")]


def test_a_star_by_hand_does_not_offer_an_unread_part_2(user, site):
    user.write_day(BOTH)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 5")
        terminal.type("s 5")
        settled(terminal, "Part Two")
        terminal.command("s")
        settled(terminal, "nothing to send")
    assert site.posts == [(1, "5")]


def test_an_s_from_before_the_answer_is_not_for_it(user, site):
    user.write_day("""
        import os, time
        def part1(data):
            print("waiting")
            while not os.path.exists("go"):
                time.sleep(0.001)
            return 6
    """)
    with user.terminal("watch 2024 1 -p 1") as terminal:
        terminal.expect("waiting")
        terminal.type("s")
        user.write("go", "")
        terminal.expect("Part 1: 6")
        assert quits(terminal)
    assert site.posts == []


def test_an_s_right_after_a_new_answer_is_not_for_it(user, site):
    user.write_day("def part1(data): return 5")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 5")
        time.sleep(0.5)
        user.write_day("def part1(data): return 60")
        terminal.expect("s submit 60")
        terminal.type("s")
        settled(terminal, "before the answer could be read")
    assert site.posts == []


def test_a_save_during_the_question_is_a_no(user, site):
    examples = "[[example]]\npart1 = 4\nguessed = true\ninput = 'x'"
    user.write_day("def part1(data): return len(data)", examples)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 31 (asks first)")
        terminal.command("s")
        terminal.expect("[y/N] ")
        user.write_day("def part1(data): return len(data)  # saved")
        terminal.expect("no")
        settled(terminal, "Part 1: 31")
        terminal.type("y")
        terminal.expect("not a command")
    assert site.posts == []


def test_a_yes_from_before_the_question_is_not_for_it(user, site):
    user.write_day(BOTH)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 5")
        terminal.type("s 2\ny")
        terminal.expect("Submit 2 for part 1 of 2024 day 1?")
        terminal.type("n")
        terminal.expect("no")
        assert quits(terminal)
    assert site.posts == []


def test_what_pdb_left_unread_is_no_command(user, site):
    user.write_day(BOTH)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 5")
        terminal.type("d")
        terminal.expect("(Pdb) ")
        terminal.type("c\ns 6")
        settled(terminal, "(asks first)")
        assert quits(terminal)
    assert site.posts == []


def test_a_refused_answer_is_not_offered(user, site):
    user.write_day("def part1(data): return 0")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "Part 1 cannot be sent: 0 most likely")
        terminal.command("s")
        settled(terminal, "not submitted")
    assert "s submit" not in terminal.text and site.posts == []


def test_with_no_token_s_is_not_offered(user):
    user.log_out()
    user.write("inputs/2024/01.txt", "x")
    user.write_day(BOTH)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "Part 2: 1")
        assert "s submit" not in terminal.text
        terminal.command("s")
        settled(terminal, "aoc login")


@pytest.mark.parametrize(("part", "has_arrived"), [(1, True), (1, False), (2, True)])
def test_after_a_server_error_the_page_says_what_is_next(user, site, part, has_arrived):
    site.solved[2024, 1] = part - 1
    site.faults["/answer"] = lambda handler: handler.send(
        500, (has_arrived and handler.answer()[1]) or ""
    )
    user.write_day(BOTH)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit")
        terminal.command("s")
        settled(terminal, "outcome is unknown")
        assert terminal.lines[-1].startswith("s check and resend")
        terminal.command("s")
        if not has_arrived:
            terminal.expect("[y/N]")
            terminal.type("y")
        settled(terminal, "agrees" if has_arrived else "right answer")
    assert len(site.posts) == 2 - has_arrived and "could not be submitted" not in terminal.text


def test_a_part_2_that_could_not_be_tried_after_part_1_takes_a_yes(user, site):
    site.solved[2024, 1] = 1
    user.write_day("def part1(data):\n    while True: pass\ndef part2(data): return 1")
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect("s submit 1 (asks first)")
        terminal.command("s")
        terminal.expect("[y/N]")
        terminal.type("y")
        settled(terminal, "right answer")


@pytest.mark.parametrize(
    "reading", ["int(open('n.py').read()[4:])", "(exec(open('n.py').read(), g := {}), g['n'])[1]"]
)
def test_a_file_that_the_day_opens_starts_a_run(user, reading):
    user.write("n.py", "n = 6")
    user.write_day(f"def part1(data): return {reading}")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 6")
        user.write("n.py", "n = 7")
        settled(terminal, "s submit 7")


def test_so_do_a_missing_helper_and_the_settings(user):
    user.write("pyproject.toml", "[tool.aoc]")
    user.write_day("from . import helper\ndef part1(data): return helper.N")
    user.write("other/y2024/day01.py", "def part1(data): return 8")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "ImportError")
        user.write("days/y2024/helper.py", "N = 7")
        settled(terminal, "s submit 7")
        user.write("pyproject.toml", "[tool.aoc]\ndays = ")
        settled(terminal, "TOML")
        user.write("pyproject.toml", "[tool.aoc]\ndays = 'other'")
        settled(terminal, "s submit 8")
        user.write("other/y2024/day01.py", "def part1(data): return 9")
        settled(terminal, "s submit 9")


def test_a_day_that_writes_a_module_and_imports_it_runs_once(user, site):
    code = """
        import pathlib
        def part1(data):
            pathlib.Path("gen.py").write_text(f"n = {3 if data == 'x' else 5}")
            import gen
            return gen.n
    """
    user.write_day(code, "[[example]]\npart1 = 3\ninput = 'x'")
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect(FOOTER)
        terminal.command("s")
        settled(terminal, "right answer")
    assert terminal.text.count("--- 2024") == 1


def test_s_does_not_use_part_1s_offer_for_part_2_if_the_page_fails_after_the_star(user, site):
    def answer_and_break_the_page(handler):
        site.reply_once("/day/1", 503)
        handler.send(*handler.answer())

    site.faults["/answer"] = answer_and_break_the_page
    user.write_day("import time\ndef part1(data): return 5\ndef part2(data): time.sleep(60)")
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect("Part 1: 5")
        terminal.command("s")
        terminal.expect("HTTP 503")
        terminal.command("s")
        terminal.expect("nothing to send")
    assert site.posts == [(1, "5")]


def test_r_2_notices_a_star_from_the_browser(user, site):
    site.example = "1 2", "5", "1"
    user.write_day(BOTH, '[[example]]\npart1 = 5\ninput = "1 2"')
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "Part 1: 5")
        terminal.type("r 2")
        settled(terminal, "Part 2 is locked")
        site.solved[2024, 1] = 1
        terminal.type("r 2")
        terminal.expect("Part Two")
        settled(terminal, "1 of 1 correct for part 2")
    assert site.posts == []
