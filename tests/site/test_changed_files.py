"""An answer depends on the files that its run read, less those that it wrote."""

import time

import pytest

from tests.stand_in import TOO_SOON, verdict
from tests.user import posix_only

EXAMPLE = "[[example]]\npart1 = 3\ninput = 'x'"
DAY = "days/y2024/day01.py"
BY_PATH = """
spec = importlib.util.spec_from_file_location("any", "helper.py")
spec.loader.exec_module(importlib.util.module_from_spec(spec))"""
IN_A_PROCESS = "subprocess.run([sys.executable, '-c', 'open(\"words.txt\")'])"
UNSEEN_WRITE = """import io, time; time.sleep(0.05)
def save(text):
    with io.FileIO("words.txt", "w") as file: file.write(text.encode())
"""
IMPORTS = "import importlib.util, os, pathlib, runpy, subprocess, sys, tempfile\n"


def write_day(user, statements):
    body = "".join(f"    {line}\n" for line in statements.splitlines())
    user.write_day(f"{IMPORTS}def part1(data):\n{body}    return 3 if data == 'x' else 5", EXAMPLE)


def save_as_the_page_is_read(user, site, name):
    """That is the last moment before the POST."""

    def reply(handler):
        path = user.folder / name
        user.write(name, (path.read_bytes() if path.exists() else b"") + b"\n")
        handler.send(*handler.answer())

    user.run("read 2024 1")
    site.faults["/day/1"] = reply


@pytest.mark.parametrize(
    ("statements", "name"),
    [
        ("", DAY),
        ("import editable", "../site/editable.py"),
        ("runpy.run_path('helper.py')", "helper.py"),
        (BY_PATH, "helper.py"),
        ("import pkgutil; pkgutil.get_data('helper', 'words.txt')", "words.txt"),
        ("pathlib.Path('words.txt').read_text()", "words.txt"),
        ("open('large.txt', 'rb')", "large.txt"),
        ("import numpy; numpy.loadtxt('words.txt')", "words.txt"),
        (IN_A_PROCESS, "words.txt"),
        ("open('words.txt', 'r+').close()", "words.txt"),
        ("pathlib.Path('later.txt').exists()", "later.txt"),
        ("os.path.isfile('later.txt')", "later.txt"),
        ("import time; time.sleep(0.05); os.utime('words.txt'); open('words.txt')", "words.txt"),
        ("import time; time.sleep(0.05); os.utime('helper.py'); import helper", "helper.py"),
        ("try: import later\nexcept ImportError: pass", "later.py"),
        ("try: open('later.txt')\nexcept OSError: pass", "later.txt"),
    ],
)
def test_a_save_up_to_the_post_holds_the_answer_back(user, site, statements, name):
    if "numpy" in statements:
        pytest.importorskip("numpy")
    for file in "helper.py", "../site/editable.py", "words.txt":
        user.write(file, "1")
    user.write("large.txt", bytes(2 << 20))
    user.python("import compileall; compileall.compile_file('helper.py')")
    write_day(user, statements)
    save_as_the_page_is_read(user, site, name)
    said = user.run("run 2024 1 --part 1 --submit", status=1).stderr
    assert f"{name.split('/')[-1]} was saved since" in said and site.posts == []


def test_so_does_a_save_of_what_a_script_read(user, site):
    user.write("days/y2024/words.txt", "1")
    code = "open('words.txt'); print('Part 1:', 3 if open('input.txt').read(1) == 'x' else 5)"
    user.write_day(code, EXAMPLE)
    save_as_the_page_is_read(user, site, "days/y2024/words.txt")
    assert "words.txt was saved" in user.run("run 2024 1 -p 1 --submit", status=1).stderr
    user.run("run 2024 1 -p 1 --submit")
    assert site.posts == [(1, "5")]


def test_a_save_that_is_undone_still_mixed_two_versions(user, site):
    """The day stands in for the editor, by a way of writing that we do not see."""
    user.write("words.txt", "a")
    write_day(
        user,
        "old, raw = open('words.txt').read(), sys.modules[os.name].open\n"
        "os.write(raw('words.txt', os.O_WRONLY), b'b' if old == 'a' else b'a')\n"
        "os.utime('words.txt', (0, 0))",
    )
    user.write(DAY, user.read(DAY) + "\ndef part2(data): return part1(data) - 4")
    site.solved[2024, 1] = 1
    assert "words.txt was saved" in user.run("run 2024 1 --submit", status=1).stderr
    assert user.read("words.txt") == "a" and site.posts == []


def test_a_second_save_is_not_excused_by_the_first(user, site):
    """The day stands in for an editor that saves just before the read, and again after it."""
    write_day(user, f"{UNSEEN_WRITE}save(data); open('words.txt').close(); save(data + '!')")
    assert "words.txt was saved" in user.run("run 2024 1 -p 1 --submit", status=1).stderr
    assert site.posts == []


@pytest.mark.parametrize(
    "statements",
    [
        f"{UNSEEN_WRITE}for n in 'ab': save(data + n); open('words.txt').close()",
        "pathlib.Path('gen.py').write_text(f'n = {len(data)}'); import gen",
        "pathlib.Path('a').write_text(f'n = {len(data)}'); os.replace('a', 'gen.py'); import gen",
        "old = open('words.txt').read(); open('words.txt', 'w').write(old + data)",
        "import atexit; open('words.txt')\n"
        "atexit.register(lambda: open('words.txt', 'a').write('1'))",
        "with tempfile.TemporaryDirectory() as d:\n"
        "  open(d + '/a', 'w').close(); open(d + '/a').close()",
        "import time; time.sleep(0.05); os.system(f'echo {len(data)} > out.txt'); open('out.txt')",
        "open('words.txt').close(); os.system(f'echo {len(data)} > words.txt')",
        "global f; f = open('words.txt', 'r+'); f.write(data)",
        "import sqlite3\n"
        "os.path.exists('a.db') or sqlite3.connect('a.db').execute('create table t(a)')",
        "os.path.exists('/proc/uptime') and open('/proc/uptime').read()",
    ],
)
def test_what_the_day_writes_itself_is_no_save(user, site, statements):
    user.write("words.txt", "1")
    write_day(user, statements)
    user.run("run 2024 1 --part 1 --submit")
    assert site.posts == [(1, "5")]


def test_a_folder_that_only_python_asked_after_is_no_dependency(user, site):
    write_day(user, "os.makedirs('out/frames', exist_ok=True)")
    save_as_the_page_is_read(user, site, "out/notes.txt")
    user.run("run 2024 1 --part 1 --submit")
    assert site.posts == [(1, "5")]


def test_a_save_that_changes_nothing_costs_nothing(user, site):
    write_day(user, "os.utime(__file__)")
    user.run("run 2024 1 --part 1 --submit")
    assert site.posts == [(1, "5")]


@posix_only
def test_a_save_ends_the_countdown(user, site):
    site.reply_once("/answer", 200, verdict(TOO_SOON.format("9m 0s")))
    write_day(user, "")
    with user.terminal("run 2024 1 --part 1 --submit") as terminal:
        terminal.expect("Submitting 5 in")
        time.sleep(0.1)
        write_day(user, "pass")
        terminal.expect("day01.py was saved")
        assert terminal.finish() == 1
    assert len(site.posts) == 1
