"""Records docs/night.gif: the tutorial's night, in a real terminal, against the stand-in site.

Run `python -m docs.record_night` in a clone, with the test extra and the font DejaVu Sans Mono.
"""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import pyte
import trustme
from PIL import Image, ImageDraw, ImageFont

from tests.stand_in import Site
from tests.tutorial import ROOT, YEAR, blocks, set_up_puzzle
from tests.user import User

ROWS, COLUMNS, EDITOR_COLUMNS = 24, 76, 32
CELL = 9, 19
FONT = ImageFont.truetype("DejaVuSansMono.ttf", 15)
BACKGROUND, EDITOR = "#0f0f23", "#1d1d3a"
COLOURS = {"green": "#4ed46b", "red": "#ff6b6b", "brown": "#f0e442", "cyan": "#56b4e9"}
CRASH = """\
    numbers = ints(data)
    total = 0
    for i in 1, 2, 3:
        total += numbers[i]
    return total
"""
DEBUGGING = """\
    total = 0
    for n in ints(data):
        for _ in range(n):
            total += 1
            print(n, total)
    return total
"""


def screenshot(raw: bytes, code: str, caption: str) -> Image.Image:
    screen = pyte.Screen(COLUMNS, ROWS)
    raw = re.sub(rb"\x1b\[\?1049h.*?1049l", b"", raw)  # pyte has no alternate screen.
    pyte.ByteStream(screen).feed(b"$ aoc watch --wait\r\n" + raw)
    (width, height), left = CELL, (COLUMNS + 2) * CELL[0]
    image = Image.new("RGB", (left + EDITOR_COLUMNS * width, (ROWS + 1) * height), BACKGROUND)
    pen = ImageDraw.Draw(image)
    for y, row in screen.buffer.items():
        for x, cell in row.items():
            colour = COLOURS.get(cell.fg, "white" if cell.bold else "#c4c4cc")
            pen.text(((x + 1) * width, (y + 0.5) * height), cell.data, colour, FONT)
    pen.rectangle((left, 0, *image.size), EDITOR)
    pen.text((left + width, height / 2), code, "#c4c4cc", FONT)
    pen.text((left + width, (ROWS - 0.5) * height), caption, COLOURS["brown"], FONT)
    return image


def play(user: User) -> list[tuple[Image.Image, int]]:
    screenshots, code = [], ""

    def film(until: str, caption: str, milliseconds: int) -> None:
        terminal.expect(until)
        raw = terminal.raw.replace(bytes(user.folder), b"advent")
        screenshots.append((screenshot(raw, code, caption), milliseconds))

    with user.terminal("watch --wait", size=(ROWS, COLUMNS)) as terminal:
        for seconds in 3, 2, 1:
            film(f"in {seconds}s", "Nearly midnight", 700)
        film("? help", "The puzzle unlocks", 3500)
        first, second = blocks("docs/tutorial.md", "python")
        path, start = first.split()[1], first.partition("    return")[0]
        user.write(path, code := start + CRASH)
        terminal.expect("IndexError")
        film("? help", "Your first try crashes", 3000)
        terminal.type("d")
        terminal.expect("(Pdb) ")
        terminal.type("p i, numbers")
        film("(Pdb) ", "d opens pdb there", 4000)
        terminal.type("q")
        terminal.expect("? help")
        user.write(path, code := start + DEBUGGING)
        terminal.expect("more lines")
        film("? help", "You debug with print", 4500)
        for code, answer in (first, 18), (second, 210):
            user.write(code.split()[1], code)
            film(f"s submit {answer}", "You save", 3000)
            terminal.key("s")
            film("> s", "You type s, and Enter", 900)
            terminal.type("")
            terminal.expect("gold star")
            film("? help", "A star", 3500)
    return screenshots


def main() -> None:
    authority = trustme.CA()
    with TemporaryDirectory() as folder, Site(authority) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        set_up_puzzle(site)
        authority.cert_pem.write_to_path(certificate := Path(folder, "ca.pem"))
        user = User(Path(folder), site, certificate)
        user.run("init")
        user.env["TZ"] = "EST5"
        user.wait_before_midnight(YEAR)
        (first, *rest), durations = zip(*play(user), strict=True)
    first.save(
        ROOT / "docs/night.gif", save_all=True, append_images=rest, duration=durations, loop=0
    )


if __name__ == "__main__":
    main()
