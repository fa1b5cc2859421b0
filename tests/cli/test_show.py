import re

import pytest
from PIL import Image


def test_day_4_shows_only_the_letters_in_use(user):
    user.write("grid.txt", "XMASM\nMMXMS\nSSAXA\nAMXSA")
    assert user.run("show 2024 4 --input grid.txt").stdout == "XMAS.\n.M...\n..A..\n...S.\n"
    user.write("grid.txt", "XMAS\nXXAX\nSMXS")
    assert user.run("show 2024 4 --input grid.txt --part 2").stdout == ".M.S\n..A.\n.M.S\n"
    user.log_out()
    done = user.run("show 2024 4 --part 2")
    assert done.stdout.count("A") == 9 and "EXAMPLE" in done.stderr


@pytest.mark.parametrize(
    ("day", "is_animated"),
    [("2024 6", True), ("2024 12", False), ("2024 16", False), ("2025 4", True)],
)
def test_files(user, day, is_animated):
    user.run(f"show {day} --example --part 2 --out day.gif")
    user.run(f"show {day} --example --out day.png")
    with Image.open(user.folder / "day.gif") as gif, Image.open(user.folder / "day.png") as png:
        assert (gif.format, png.format, gif.is_animated) == ("GIF", "PNG", is_animated)
        assert gif.size == png.size


@pytest.mark.parametrize(
    ("code", "options", "status", "message"),
    [
        ("", "", 2, "def show(data"),
        ("", "--out x.jpg", 2, ".png or .gif"),
        ("", "--example --input x", 2, "one of"),
        ("", "--example", 1, "no example"),
        ("def show(data): yield data", "", 1, ".draw()"),
        ("def show(data): return", "--out x.gif", 1, "no picture"),
        ("def show(data): yield 1 / 0", "", 1, "ZeroDivisionError"),
    ],
)
def test_mistakes(user, code, options, status, message):
    user.write_day(code)
    assert message in user.run(f"show 2024 1 {options}", status=status).stderr


def test_a_terminal_gets_colour_and_animation(user):
    with user.terminal("show 2024 6 --example") as terminal:
        assert terminal.finish() == 0
    assert "\x1b[1;38;5;" in terminal.text and terminal.text.count("\x1b[7F") == 15


@pytest.mark.parametrize(("no_colour", "note"), [("", "shrunk"), ("1", "cut")])
def test_a_wide_grid_is_not_wrapped(user, no_colour, note):
    user.env["NO_COLOR"] = no_colour
    user.write("wide.txt", ("XMAS" * 30 + "\n") * 5)
    with user.terminal("show 2024 4 --input wide.txt", size=(20, 50)) as terminal:
        assert terminal.finish() == 0
    lines = re.sub(r"\x1b\[[\d;]*m", "", terminal.text).splitlines()[1:]
    assert max(map(len, lines)) < 50 and note in lines[-1]
    assert ("\x1b" in terminal.text) == (not no_colour)
