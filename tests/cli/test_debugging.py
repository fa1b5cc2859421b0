"""`d` in `aoc watch`, `aoc run --pdb`, and the commands that look at a day or add an example."""

import tomllib

import pytest

from tests.cli.support import BOTH, quits, settled

pytestmark = pytest.mark.usefixtures("no_colour")

EXAMPLE = "[[example]]\npart1 = 1\ninput = 'x'"
CRASHES_ON_INPUT = """
    from aoc.grid import Grid
    def corner(grid):
        size = grid.width
        return 1 if size == 1 else grid[size, size]
    def part1(data):
        return corner(Grid.parse(data))
"""


def ask(terminal, line):
    """Give pdb a line, and return its reply."""
    start = terminal.position
    terminal.type(line)
    terminal.expect("\n")
    terminal.expect("(Pdb) ")
    return terminal.text[start : terminal.position]


def test_d_opens_where_the_input_raised_with_the_users_frames_alone(user, start_method):
    user.write_day(CRASHES_ON_INPUT, EXAMPLE)
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect("IndexError")
        settled(terminal, "d debug")
        terminal.type("d")
        terminal.expect("(Pdb) ")
        assert "49" in ask(terminal, "p size * size")
        stack = ask(terminal, "w")
        assert stack.count(".py(") == stack.count("day01.py(") == 2
        terminal.type("q")
        settled(terminal, "\n")
        assert quits(terminal)


def test_d_opens_on_the_example_if_the_input_only_repeats_its_error(user):
    user.write_day("def part1(data): return data[99]", f"{EXAMPLE}\nguessed = true")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "IndexError")
        terminal.type("d")
        terminal.expect("on example 1")
        terminal.expect("(Pdb) ")
        assert "'xx'" in ask(terminal, "p data * 2")


@pytest.mark.parametrize(
    "code",
    [
        "def part1(data):\n    total = len(data)\n    return total",
        "def solve(data):\n    total = len(data)\n    yield total\n    total = 0\n    yield 0",
        "import functools\ndef timed(f): return functools.wraps(f)(lambda data: f(data))\n"
        "@timed\ndef part1(data):\n    import helper\n    total = len(data)\n    return total",
        "import sys\ntotal = len(open(sys.argv[1]).read().strip())\nprint('Part 1:', total)",
    ],
    ids=["part", "generator", "decorated", "script"],
)
def test_with_no_error_d_stops_at_the_end_and_then_s_asks(user, site, code):
    user.write("helper.py", "")
    user.write_day(code, EXAMPLE)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 31")
        for line, total in ("d", 31), ("d 1", 1):
            terminal.type(line)
            terminal.expect("(Pdb) ")
            assert f"[{total}]" in ask(terminal, "p [total]")
            terminal.type("s")
            settled(terminal, "(asks first)")
        terminal.command("s")
        terminal.expect("meant for it")
    assert site.posts == []


def test_ctrl_c_opens_pdb_in_a_day_that_hangs(user):
    user.write_day("def part1(data):\n    n = 77\n    print('spinning')\n    while True: pass")
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect("spinning")
        terminal.type("d")
        terminal.expect("Debugging")
        terminal.expect("spinning")
        terminal.interrupt()
        terminal.expect("(Pdb) ")
        assert "78" in ask(terminal, "p n + 1")
        terminal.type("c")
        settled(terminal, "\n")
        assert quits(terminal)


def test_d_says_why_it_cannot_open(user):
    user.write_day("def part1(:")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "SyntaxError")
        for line, said in ("d", "SyntaxError"), ("d 3", "no example 3"), ("l", "not folded"):
            terminal.type(line)
            settled(terminal, said)


@pytest.mark.parametrize(
    ("code", "options", "status", "seen"),
    [
        (CRASHES_ON_INPUT, "", 1, "'corner', 7"),
        (CRASHES_ON_INPUT, "--example", 0, "'part1', 1"),
        ("def part1(data): return 1\ndef part2(data, size=2): 1 / 0", "", 1, "'part2', 2"),
        ("def part1(data, size=2): return 1", "--param size=3", 0, "'part1', 3"),
    ],
    ids=["crash", "example", "part 2", "parameter"],
)
def test_run_with_pdb(user, site, code, options, status, seen):
    user.write("pyproject.toml", "[tool.aoc]\nsubmit = 'always'")
    user.write_day(code, EXAMPLE)
    lines = b"w\np locals().get('size', 1)\nc\n"
    said = user.run(f"run 2024 1 --pdb {options}", stdin=lines, status=status).stdout
    function, size = seen.replace("'", "").split(", ")
    assert f"{function}()\n-> " in said.partition("(Pdb)")[0] and f"(Pdb) {size}\n" in said
    assert site.posts == []


def test_after_breakpoint_too_the_stack_has_the_users_frames_alone(user, start_method):
    user.write_day("def part1(data):\n    breakpoint()\n    return 1")
    stack = user.run("run 2024 1 -p 1", stdin=b"w\nc\n").stdout.split("(Pdb)")[1]
    assert stack.count("->") == stack.count("day01.py(") == 1


def test_t_adds_an_example_from_one_line_or_from_a_paste(user):
    user.write_day("def part1(data): return len(data)")
    pasted = "  [A]\r\n\r\nAAA = (B, C)\rs\rq\r= 23\r"
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "t test")
        terminal.type("t mem[8] = 11 = 10")
        settled(terminal, "wrong, expected 10")
        terminal.type("t mem[8] = 11 = 11")
        settled(terminal, "1 of 1 correct")
        terminal.press(f"t\r{pasted}")
        settled(terminal, "2 of 2 correct")
        terminal.press("t\rlost\r")
        terminal.expect("lost")
        terminal.interrupt()
        settled(terminal, "Cancelled")
        assert quits(terminal)
    assert tomllib.loads(user.read("days/y2024/day01.toml"))["example"] == [
        {"part1": 11, "input": "mem[8] = 11\n"},
        {"part1": 23, "input": "  [A]\n\nAAA = (B, C)\ns\nq\n"},
    ]


def test_l_pages_through_the_folded_output(user):
    user.env["PAGER"] = "sed -n '500p;$p'"
    user.write_day("def part1(data):\n    for n in range(1000): print('row', n)\n    return 5")
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "l output")
        terminal.type("l")
        terminal.expect("row 499")
        settled(terminal, "row 999")


def test_v_gives_an_editor_the_pane_until_it_exits(user):
    user.folder = user.folder / "a $b `c`"
    user.env |= {"VISUAL": "", "EDITOR": """sh -c 'echo editing "$0"; read n; echo $n >"$0"'"""}
    user.write_day(BOTH)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 5")
        for line, name, text, answer in (
            ("v", "day01.py", "part1 = lambda data: len(data)", 31),
            ("v input", "01.txt", "q", 1),
        ):
            terminal.type(line)
            terminal.expect("editing")
            terminal.expect(name)
            terminal.type(text)
            settled(terminal, f"Part 1: {answer} ")
        terminal.type("v examples")
        terminal.expect("editing")
        terminal.expect("day01.toml")


def test_an_editor_that_is_missing_is_named(user):
    user.env["VISUAL"] = "no-such-editor"
    user.write_day(BOTH)
    with user.terminal("watch 2024 1") as terminal:
        settled(terminal, "s submit 5")
        terminal.type("v")
        settled(terminal, "`no-such-editor` ended with status 127")
