"""Examples on a puzzle that aocd's table does not know, and part 2's arrival."""

import tomllib

import pytest

from tests.stand_in import block, result
from tests.user import NEW_YEAR

DAY = f"{NEW_YEAR} 1"
FILE = f"days/y{NEW_YEAR}/day01.toml"
SOLUTION = """
    def part1(data): return sum(map(int, data.split())) if data[0].isdigit() else 5
    def part2(data): return 24 if data[0].isdigit() else 1
"""
MISLEADING = (
    f"<p>For example, a shelf looks like this:</p>{block('9 9 9 9 9')}"
    f"<p>Here are your notes:</p>{block('1 2 3 4')}"
    f"<p>They add up to {result(10)}, on {result(2)} shelves.</p>"
)
SAME_BLOCK = f"<p>The same notes now give {result(24)}.</p>"
NEW_BLOCK = f"<p>Here is another example:</p>{block('4 6')}<p>It gives {result(24)}.</p>"


@pytest.fixture(autouse=True)
def new_event(user):
    user.go_to_a_new_event()


def entries(user, name=FILE):
    listed = tomllib.loads(user.read(name)).get("example", [])
    return [entry | {"input": entry["input"].strip()} for entry in listed]


def start(user, code=SOLUTION):
    user.write_day(code, year=NEW_YEAR)
    return user.run(f"new {DAY}")


def test_a_good_guess_checks_both_parts_within_seven_requests(user, site):
    assert "Guessed example, which gives 10 for part 1:\n    1 2\n    3 4" in start(user).stdout
    assert "1 of 1 correct for part 1\n" in user.run(f"run {DAY}").stdout
    done = user.run(f"run {DAY} --submit")
    assert (
        "Added part 2's guessed answer, 24" in done.stderr
        and "1 of 1 correct for part 2\n" in done.stdout
    )
    assert entries(user) == [{"part1": 10, "part2": 24, "guessed": True, "input": "1 2\n3 4"}]
    assert site.posts == [(1, "5"), (2, "1")] and len(site.requests) == 7


def test_a_stub_fails_the_example_that_arrives(user, site):
    start(user, SOLUTION.replace("24 if", "25 if"))
    assert "wrong, expected 24" in user.run(f"run {DAY} --submit", status=1).stdout
    assert site.posts == [(1, "5")]


def test_an_example_that_arrives_at_the_last_moment_is_checked_first(user, site):
    start(user, SOLUTION.replace("24 if", "25 if"))
    site.solved[NEW_YEAR, 1] = 1
    assert "guessed example fails" in user.run(f"run {DAY} --part 2 --submit", status=1).stderr
    assert site.posts == []


def test_a_bad_guess_stops_a_submit_but_not_the_offer_or_the_watch(user, site):
    site.articles = MISLEADING, SAME_BLOCK
    start(user)
    said = user.run(f"run {DAY} --submit", status=1).stderr
    assert "a guessed example fails" in said and site.posts == []
    assert "aoc examples" not in said  # A wrong answer alone is no reason to blame the example.
    user.env["NO_COLOR"] = "1"
    user.without_coverage()
    with user.terminal(f"watch {DAY}") as terminal:
        terminal.expect("Part 2: 1")
    with user.terminal(f"run {DAY} --part 1") as terminal:
        terminal.expect("A guessed example fails. Submit 5 for part 1 of")
        terminal.type("y")
        assert terminal.finish() == 0
    assert site.posts == [(1, "5")]


def test_an_answer_that_is_another_value_of_the_page_is_pointed_out(user, site):
    site.articles = (
        f"<p>For example:</p>{block('4 6')}<p>In this example, the sum is {result(10)}.</p>"
        f"<p>With 3 and 4, the sum would be {result(7)}.</p>",
        SAME_BLOCK,
    )
    start(user)
    user.write(FILE, "[[example]]\npart1 = 7\nguessed = true\ninput = '4 6'")
    said = user.run(f"run {DAY}", status=1).stderr
    assert "In this example, the sum is 10." in said
    assert f"aoc examples {DAY} --block 1 --value 1" in said
    with user.terminal(f"watch {DAY}") as terminal:
        terminal.expect("e 1 1")
        terminal.type("e 1 1")
        terminal.expect("1 of 1 correct")
    assert entries(user) == [{"part1": 10, "input": "4 6"}]


@pytest.mark.parametrize(
    ("body", "is_blamed"),
    [("int('x')", False), ("len(data[20])", True), ("len(data[20:]) or None", True)],
)
def test_a_guess_is_blamed_only_if_the_input_gets_an_answer(user, body, is_blamed):
    started = start(user, f"def part1(data): return {body}")
    assert "aoc examples" not in started.stderr
    said = user.run(f"run {DAY}", status=int("None" not in body)).stderr
    assert said.count("aoc examples") == said.count("guessed from the page") == is_blamed


def test_part_1_passes_with_a_parameter_of_an_unwritten_part_2(user):
    examples = "[[example]]\npart1 = 2\npart2 = 9\nparams = {n = 2, delay = 0}\ninput = 'x'"
    user.write_day("def part1(data, n=5): return n\ndef part2(data): pass", examples)
    done = user.run("run 2024 1")
    assert "1 of 1 correct for part 1" in done.stdout and "delay" not in done.stderr


def test_one_command_repairs_a_guess_and_part_2_follows_the_repair(user, site):
    site.articles = MISLEADING, SAME_BLOCK
    start(user)
    listing = user.run(f"examples {DAY}").stdout
    assert "Block 2:  1 2 3 4" in listing and "Value 1:  10" in listing
    user.run(f"examples {DAY} --block 2 --value 1")
    assert entries(user) == [{"part1": 10, "input": "1 2 3 4"}]
    user.run(f"submit {DAY} 1 5")
    assert entries(user) == [{"part1": 10, "part2": 24, "guessed": True, "input": "1 2 3 4"}]
    user.run(f"examples {DAY} --block 1")
    assert entries(user) == [{"part1": 10, "input": "1 2 3 4"}, {"part2": 24, "input": "9 9 9 9 9"}]
    user.run(f"examples {DAY} --answer 7")
    assert entries(user)[1] == {"part2": 7, "input": "9 9 9 9 9"}
    for options in "--block 3", "--value 9", "--answer 1.5", "--value 1 --answer 1":
        user.run(f"examples {DAY} {options}", status=2)


MADE_UP = "# Mine.\n[[example]]\npart1 = 3\ninput = '1 2'\n"
OWN_ANSWER = "[[example]]\npart2 = 7\ninput = '1 2 3 4'\n"


@pytest.mark.parametrize(
    ("theirs", "second", "added"),
    [
        (MADE_UP, SAME_BLOCK, []),
        ("", SAME_BLOCK, []),
        (OWN_ANSWER, SAME_BLOCK, []),
        (MADE_UP, f"<p>It shows {result('□□')}.</p>", []),
        (MADE_UP, NEW_BLOCK, [{"part2": 24, "guessed": True, "input": "4 6"}]),
    ],
)
def test_part_2_arrives_once_and_around_the_users_own(user, site, theirs, second, added):
    site.articles = MISLEADING, second
    start(user)
    user.write(FILE, theirs)
    before, site.solved[NEW_YEAR, 1] = entries(user), 1
    user.run(f"read {DAY} --refresh")
    assert entries(user) == before + added and user.read(FILE).startswith(theirs)
    user.write(FILE, theirs)
    for line in f"new {DAY}", f"status {DAY} --sync":
        user.run(line)
    assert user.read(FILE) == theirs


def test_a_day_with_no_examples_file_gets_none_unasked(user):
    user.write_day(SOLUTION, year=NEW_YEAR)
    user.run(f"run {DAY} --submit")
    user.run(f"read {DAY}")
    assert not (user.folder / FILE).exists()


def test_no_example_is_better_than_a_junk_one(user, site):
    site.articles = f"<p>For example:</p>{block('1 2')}<p>Nothing is emphasised.</p>", ""
    assert "No example was found" in start(user).stderr
    assert entries(user) == [{"input": ""}]


def test_a_parameter_that_the_day_lacks_does_not_break_the_run(user, site):
    """aocd's table gives this puzzle's part 2 an example with a parameter of its own."""
    user.write_day("def part1(data): return 5\ndef part2(data): return 1", day=20)
    user.write("days/y2024/day20.toml", '[[example]]\npart1 = 5\ninput = "1 2\\n3 4"')
    assert "no parameter dt_min" in user.run("submit 2024 20 1 5").stderr
    assert entries(user, "days/y2024/day20.toml")[1]["params"] == {"dt_min": 50}
    assert "no example checks part 2" in user.run("run 2024 20").stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_keeps_the_form_that_it_was_saved_in(user, encoding):
    start(user)
    path = user.write(FILE, user.read(FILE).replace("\n", "\r\n").encode(encoding))
    user.run(f"submit {DAY} 1 5")
    assert "part2 = 24\r\n" in path.read_bytes().decode(encoding)


def test_examples_that_cannot_pass(user, site):
    user.run("init")
    user.write_day("def part1(data): return 5", "[[example]]\npart1 = 4\ninput = 'x'")
    assert "none checked" in user.run("run 2024 1 --no-examples").stdout
    user.write("days/y2024/day01.toml", "[[example]]\npart1 = 4\nskip = 'too small'\ninput = 'x'")
    assert "Example 1 is skipped: too small" in user.run("run 2024 1 --submit").stderr
    assert "too small" in user.run("-rs", program="pytest").stdout and site.posts == [(1, "5")]


def test_the_input_shows_which_block_is_the_example(user, site):
    site.inputs["alice"] = "10 20\n30 40\n"
    site.articles = MISLEADING.replace("9 9 9 9 9", "[#] [#] [#]"), SAME_BLOCK
    start(user)
    assert entries(user)[0]["input"] == "1 2 3 4"


def test_a_parameter_for_an_example(user):
    start(user, "def part1(data, *, steps=100, size=(9, 9)): return steps + sum(size)")
    assert "gives no value for steps" in user.run(f"run {DAY} --example", status=1).stderr
    user.run(f"examples {DAY} --param steps=7 --param size=(1,2)")
    assert entries(user)[0]["params"] == {"steps": 7, "size": [1, 2]}
    assert "10  correct" in user.run(f"run {DAY} --example").stdout
    for wrong in "steps", "steps=None", "steps={1}":
        user.run(f"examples {DAY} --param {wrong}", status=2)


def test_the_list_gives_each_value_with_words_of_its_sentence(user, site):
    site.articles = MISLEADING, SAME_BLOCK
    listing = user.run(f"examples {DAY}").stdout
    assert "Value 1:  10         They add up to 10, on 2 shelves.\n" in listing


def test_a_part_with_no_example(user, site):
    site.articles = MISLEADING, SAME_BLOCK
    start(user)
    user.write(FILE, user.read(FILE) + MADE_UP)
    user.run(f"examples {DAY} --none --block 1", status=2)
    assert "now skipped" in user.run(f"examples {DAY} --none").stdout
    assert "nothing was changed" in user.run(f"examples {DAY} --none --part 1").stdout
    user.run(f"new {DAY}")
    done = user.run(f"run {DAY} --part 1 --submit")
    assert "1 of 1 correct" in done.stdout and "skipped" not in done.stderr
    # Part 2's answer would have rested on the same wrong block.
    assert [entry.get("skip") for entry in entries(user)] == ["part 1 has no example", None]
    assert not any("part2" in entry for entry in entries(user))
    user.run(f"examples {DAY} --block 2 --value 1")
    assert entries(user)[1:] == [{"part1": 10, "input": "1 2 3 4"}]


def test_a_guess_that_accepted_code_fails_is_retired(user, site):
    user.run("init")
    start(user, SOLUTION.replace("24 if", "25 if"))
    user.run(f"run {DAY} --part 1 --submit")
    assert "now skipped" in user.run(f"run {DAY} --submit --force").stderr
    kept, retired = entries(user)
    assert kept == {"part1": 10, "guessed": True, "input": "1 2\n3 4"}
    assert retired["part2"] == 24 and "the site accepted part 2" in retired["skip"]
    assert user.run(f"run {DAY}").stderr == ""
    assert "1 passed, 1 skipped" in user.run("-q", program="pytest").stdout


@pytest.mark.parametrize(("guessed", "answer"), [("false", 5), ("true", 6)])
def test_no_other_example_is_retired(user, guessed, answer):
    before = f"[[example]]\npart1 = 4\nguessed = {guessed}\ninput = 'x'"
    user.write_day(f"def part1(data): return {answer}", before, year=NEW_YEAR)
    user.run(f"run {DAY} --submit --force", status=int(answer == 6))
    assert user.read(FILE) == before


def test_a_star_by_hand_retires_the_guess_at_the_next_run(user):
    start(user, "def part1(data): return 5")
    user.run(f"submit {DAY} 1 5")
    assert "now skipped" in user.run(f"run {DAY}").stderr
    assert "part 1" in entries(user)[-1]["skip"]


def test_a_guess_that_accepted_code_has_passed_is_kept(user):
    start(user)
    user.run(f"run {DAY} --part 1 --submit")
    before = user.read(FILE)
    user.write_day("def part1(data): return 5", year=NEW_YEAR)
    assert "wrong, expected 10" in user.run(f"run {DAY}", status=1).stdout
    assert user.read(FILE) == before


def test_none_and_then_a_choice_keeps_that_one_alone(user, site):
    site.articles = MISLEADING, SAME_BLOCK
    start(user)
    for options in "--block 1 --value 1", "--block 2 --value 1", "--none", "--block 2 --value 1":
        user.run(f"examples {DAY} {options}")
    assert "1 of 1 correct" in user.run(f"run {DAY}").stdout


def test_an_example_with_no_answer_is_shown_once_the_input_has_one(user):
    start(user, "def part1(data): return None if data[0].isdigit() else 5")
    done = user.run(f"run {DAY}")
    assert "Example 1, part 1: no answer, expected 10\nPart 1: 5" in done.stdout
    assert "none for example 1" in done.stderr


PIECE = (
    "# A piece of the input, on which part 1 failed.\n[[example]]\n{}guessed = true\ninput = '7'\n"
)


def test_a_choice_leaves_a_saved_piece_alone(user):
    start(user)
    user.write(FILE, PIECE.format("part1 = 8\n"))
    assert "aoc examples" not in user.run(f"run {DAY} -e", status=1).stderr
    user.run(f"examples {DAY} --block 1 --value 1")
    assert [entry["part1"] for entry in entries(user)] == [8, 10]


def test_a_saved_piece_with_no_answer_is_skipped_if_accepted_code_crashes_on_it(user):
    start(user, "def part1(data): return 5 // (data != '7')")
    user.write(FILE, PIECE.format(""))
    user.run(f"run {DAY} -p 1 --submit --force")
    assert "the site accepted part 1" in entries(user)[0]["skip"]


def test_a_choice_keeps_line_breaks_and_names_the_example_that_it_replaces(user, site):
    inline = "<p>Or <code>5 6<br/>7 8</code>.</p>"
    site.articles = f"{block('1 2')}<p>That gives {result(3)}.</p>{inline}", ""
    user.write_day("", "[[example]]\npart1 = 3\nguessed = true\ninput = '1 2'")
    said = user.run("examples 2024 1 --block 2 --answer 26").stdout
    assert "replaces example 1, which was:\n    1 2" in said
    assert "5 6\n7 8" in user.read("days/y2024/day01.toml")
