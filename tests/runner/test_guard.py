"""The user's own input runs in the real folder. Any other text changes none of their files."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent, indent

import pytest

from aoc.base.files import remove_tree
from tests.runner.support import CORRECT, EXAMPLE, PRINT, TEXT, WITH_EXAMPLE, script, verdicts
from tests.stand_in import INPUT, OTHER_TOKEN
from tests.user import native, posix_only

NOBODY = 65534
READ = "\ntext = open(0).read()" + PRINT
IMPORTS = "import bz2, dbm, io, os, pathlib, shelve, shutil, sqlite3, subprocess, sys, tempfile\n"
SIZE = "[[example]]\npart1 = 1\ninput = 'x'"
WRITES = [
    "open(file=path, mode='w')",
    "open(path, 'r+').write('new')",
    "pathlib.Path(path).write_text('new')",
    "io.FileIO(path, 'a').write(b'new')",
    "os.open(path, os.O_WRONLY | os.O_TRUNC)",
    "bz2.open(path, 'w').close()",
    "os.remove(path=path)",
    "os.replace(path, path + '.moved')",
    "os.truncate(path=path, length=0)",
    "os.mkdir(path + '.folder')",
    "shutil.copy2(__file__, path)",
    "shutil.rmtree(os.path.dirname(path))",
    "shelve.open(path + '.shelf')['key'] = 1",
    "sqlite3.connect(path + '.db').execute('create table t(a)')",
    "sqlite3.connect(f'file:{path}.db?mode=rwc', uri=True).execute('create table t(a)')",
    "import numpy; numpy.save(path, [1])",
    "import joblib; joblib.dump(1, path)",
    *(
        f"import dbm.{name}; dbm.{name}.open(path + '.dbm', 'c').close()"
        for name, module in (("gnu", "_gdbm"), ("ndbm", "_dbm"))
        if find_spec(module)
    ),
]


def contents(user):
    paths = (path for path in user.folder.rglob("*") if not {".aoc", "__pycache__"} & {*path.parts})
    return {path: path.is_file() and path.read_bytes() for path in paths}


def write_day(user, statements):
    body = indent(dedent(statements), "    ")
    user.write_day(f"{IMPORTS}def part1(data):\n{body}\n    return len(data)", SIZE)


@pytest.mark.parametrize("write", WRITES)
def test_an_examples_write_goes_to_a_copy_and_one_that_leaves_it_is_refused(user, write):
    user.write("notes/a", "kept")
    write_day(user, f"path = os.environ.get('NOTE', 'notes/a')\n{write}")
    before = contents(user)
    assert verdicts(user, "run 2024 1 --example") == [("1", "correct")]
    user.env["NOTE"] = str(user.folder / "notes/a")
    assert str(user.folder / "notes") in user.run("run 2024 1 --example", status=1).stderr
    assert contents(user) == before


@pytest.mark.parametrize(
    "write", [WRITES[0], "os.remove(path=path)", "shutil.copy2(__file__, path)"]
)
def test_a_scripts_example_changes_no_file(user, write):
    script(user, f"{IMPORTS}path = __file__ + '.txt'\n{write}{READ}", {"2020/day01/sol.py.txt": ""})
    before = contents(user)
    assert verdicts(user, "run 2020 1 --example") == WITH_EXAMPLE[:2] and contents(user) == before


@pytest.mark.parametrize(
    "place",
    [
        "'.'",
        "__file__, '..'",
        "pathlib.Path.home(), '.cache'",
        "os.environ['XDG_CACHE_HOME']",
        "tempfile.gettempdir()",
    ],
)
def test_an_example_does_not_poison_a_checkpoint(user, site, place):
    user.own_home_folder(), user.own_temporary_folder()
    code = f"""
        import os, pathlib, tempfile
        def part1(data):
            folder = pathlib.Path({place}).resolve()
            folder.mkdir(exist_ok=True)
            if not (folder / "memo").exists():
                (folder / "memo").write_text(str(len(data.split())))
            return int((folder / "memo").read_text()) + 1
    """
    examples = "[[example]]\npart1 = 2\ninput = 'x'\n[[example]]\npart1 = 3\ninput = 'x y'"
    user.write_day(code, examples)
    user.run("run 2024 1 --submit")
    assert site.posts == [(1, "5")]
    assert [path.read_text() for path in user.home.rglob("memo")] == ["4"]


def test_the_file_that_is_left_is_the_inputs(user, site, start_method):
    """The example that the first star brings runs after the input."""
    code = """
        def part1(data): return open("graph.dot", "w").write(data) and (10 if "1" in data else 5)
        def part2(data): return open("graph.dot", "w").write(data) and (24 if "1" in data else 1)
    """
    user.run("init")
    user.run("new 2024 1")
    user.write_day(code)
    said = user.run("run 2024 1 --submit").stderr
    assert len(site.posts) == 2 and user.read("graph.dot") == INPUT.strip()
    assert said.count("writes graph.dot, so it ran again in a temporary copy") == 1


@pytest.mark.parametrize(
    "line",
    [
        "run 2024 1 --input text.txt",
        "run 2024 1 --account work",
        "bench 2024 1 --account work --repeat 2",
        "show 2024 1 --example",
        "compare 2024 1 theirs.py -p 1",
    ],
)
def test_no_other_text_changes_a_file(user, line):
    user.run("login --account work", stdin=OTHER_TOKEN.encode())
    user.run("fetch 2024 1")
    code = """
        from aoc.grid import Grid
        def part1(data): return open("out.txt", "w").write(data)
        def show(data):
            yield Grid.parse("first").draw()
            part1(data)
            yield Grid.parse("second").draw()
    """
    user.write_day(code, SIZE)
    user.write("theirs.py", code)
    user.write("text.txt", "text")
    before = contents(user)
    said = user.run(line).stdout
    assert contents(user) == before and said.count("second") == line.startswith("show")


def test_pytest_and_a_debugger_change_no_file_either(user):
    user.run("init")
    write_day(user, "open('out.txt', 'w').write(data)")
    day = "days/y2024/day01.py"
    user.write(day, user.read(day) + "\nimport aoc\nif __name__ == '__main__': aoc.main()")
    assert "1 passed" in user.run("-q", program="pytest").stdout
    keys = b"break 4\nc\np 'wrote', open('out.txt').name\nc\nq\n"
    said = user.run(f"-m pdb {day} --example", program="python", stdin=keys).stdout
    assert "('wrote', 'out.txt')" in said and "1  correct" in said
    assert not (user.folder / "out.txt").exists()


def test_nothing_of_the_days_runs_after_its_first_write(user):
    write_day(user, "try: open('a', 'w')\nexcept BaseException: print('went on')")
    assert "went on" not in user.run("run 2024 1 --example").stdout


@pytest.mark.parametrize("method", [pytest.param("fork", marks=posix_only), "spawn"])
def test_a_process_that_the_day_starts_trips_the_guard_too(user, method):
    user.without_coverage()
    code = f"""
        import multiprocessing
        def save(text): return open("out.txt", "w").write(text)
        def part1(data):
            with multiprocessing.get_context({method!r}).Pool(1) as pool:
                return pool.apply(save, [data])
    """
    user.write_day(code, SIZE)
    assert verdicts(user, "run 2024 1 --example") == [("1", "correct")]
    assert not (user.folder / "out.txt").exists()


def test_part_2_finds_what_part_1_wrote_for_the_same_example(user):
    code = """
        def part1(data): return open("sum", "w").write(data) + 2
        def part2(data): return len(open("sum").read()) + 3
    """
    user.write_day(code, EXAMPLE)
    assert verdicts(user, "run 2024 1 --example") == WITH_EXAMPLE[:2]


def test_a_write_between_the_answers_of_solve(user):
    user.write_day(
        "def solve(data):\n    yield 5\n    yield open('a', 'w').write('six...')", EXAMPLE
    )
    assert verdicts(user, "run 2024 1 --example") == WITH_EXAMPLE[:2]


@pytest.mark.parametrize(
    "statement",
    [
        "open(os.devnull, 'w').write('x')",
        "os.makedirs('days', exist_ok=True)",
        "sqlite3.connect(':memory:').execute('create table t(a)')",
        "with tempfile.TemporaryDirectory() as folder: open(folder + '/a', 'w').close()",
        "import compileall; compileall.compile_file(__file__, quiet=1)",
    ],
)
def test_a_day_that_changes_none_of_the_users_files_is_not_copied(user, statement):
    write_day(user, f"{statement}\nassert os.getcwd() == {str(user.folder.resolve())!r}")
    assert user.run("run 2024 1 --example").stderr == ""


def test_an_error_in_the_copy_names_the_users_own_file(user):
    write_day(user, "open('a', 'w')\n1 / 0")
    error = user.json("run 2024 1 --example", status=1)[0]["error"]
    assert f'"{user.folder / "days/y2024/day01.py"}", line 4' in error and "1 / 0" in error


LOOKS = [
    "sorted(os.listdir()), sorted(glob.glob('data/*'))",
    "[(e.name, e.stat().st_size, e.stat().st_mtime_ns) for e in os.scandir('../../2019')]",
    "sorted((one[0], sorted(one[2])) for one in getattr(os, 'fwalk', os.walk)('.'))",
    "sqlite3.connect('file:data/memo.db?mode=ro', uri=True).execute('select * from t').fetchall()",
    "subprocess.check_output('git rev-parse HEAD && git show HEAD:2019/old.txt', shell=True)",
    "open('../../.hidden/note').read(), len(open('data/large.bin', 'rb').read())",
    "{root!r}.count('/')",
]


def test_a_script_sees_what_it_sees_by_hand_on_any_text(user):
    code = "import glob, os, sqlite3, subprocess\n"
    code += "\n".join(f"print('saw', {look})" for look in LOOKS).format(root=user.folder.as_posix())
    files = {"2020/day01/data/large.bin": b"\1" * 2**21, "2020/day01/input.txt": TEXT}
    script(user, code + READ, files | {"2019/old.txt": "old", ".hidden/note": "note"})
    making = "connect('2020/day01/data/memo.db').executescript('create table t as select 7')"
    user.python(f"import sqlite3; sqlite3.{making}")
    for line in "init -q", "add 2019", "-c user.name=a -c user.email=a@b.c commit -qm old":
        user.run(line, program="git")
    line = f"import os; os.chdir('2020/day01')\n{code}"
    by_hand = user.run("-c", line, program=sys.executable).stdout.splitlines()
    for option in "--example", "--no-examples":
        said = user.run(f"run 2020 1 {option}").stderr
        seen = [line[2:] for line in said.splitlines() if line.startswith("| saw")]
        assert seen[-len(LOOKS) :] == by_hand


@pytest.mark.parametrize("ending", ["", "\n1 / 0"])
def test_what_a_script_writes_for_the_input_is_real(user, ending):
    code = "text = open('input.txt').read()\nopen('picture.txt', 'w').write(text)"
    script(user, code + PRINT + ending, {".aoc/written/2020-01/old.txt": "kept"})
    user.run("run 2020 1", status=bool(ending))
    assert user.read("2020/day01/picture.txt").strip() == TEXT
    assert user.read(".aoc/written/2020-01/old.txt") == "kept"


@posix_only
def test_a_program_has_the_copys_folder_home_and_repository(user):
    user.own_home_folder()
    user.run("init -q", program="git")
    line = "echo new > note; echo new > ~/note; echo new > $TMPDIR/note; git add -A"
    write_day(user, f"subprocess.run({line!r}, shell=True, check=True)")
    user.write("note", "kept"), user.write("../note", "kept")
    before = contents(user)
    user.run("run 2024 1 --example")
    assert contents(user) == before and user.read("../note") == "kept"


def test_links_are_copied_as_files_and_installed_packages_are_shared(user):
    user.write("../private/data/a", "kept")
    user.write(".venv/pyvenv.cfg", "")
    user.link("data", user.home / "private/data")
    user.link("days/loop", user.folder)
    write_day(user, "open('data/a', 'a').write('!')\nassert open('data/a').read() == 'kept!'")
    user.run("run 2024 1 --example")
    assert user.read("data/a") == "kept"
    write_day(user, "open('.venv/pyvenv.cfg', 'a')")
    assert native(".venv/pyvenv.cfg") in user.run("run 2024 1 --example", status=1).stderr


@posix_only
def test_a_workspace_past_the_limit_is_refused_only_for_a_day_that_writes(user):
    os.truncate(user.write("vast", ""), 2**30)
    write_day(user, "pass")
    user.run("run 2024 1")
    write_day(user, "open('a', 'w')")
    example, own = user.json("run 2024 1 -p 1", status=1)
    assert "writes a" in example["error"] and "500 MB" in example["error"]
    assert own["answer"] == "31"


HOOKED = """
    import copy
    rows = copy.deepcopy([[n] for n in range(60_000)])
    print("Hook:", sys.modules["aoc.runner.worker.guard"]._add_hook.cache_info().currsize)
"""


def test_a_timed_call_that_the_hook_slows_down_goes_on_without_it(user):
    user.write("text.txt", "text")
    write_day(user, dedent(HOOKED) + "open(os.environ.get('NOTE', 'a'), 'w')")
    assert "Hook: 0" in user.run("run 2024 1 -p 1 --input text.txt").stdout
    user.env["NOTE"] = str(user.folder / "a")
    assert "tried to change" in user.run("run 2024 1 --input text.txt", status=1).stderr
    assert not (user.folder / "a").exists()
    assert "Hook: 0" in user.run("run 2024 1 -p 1 --no-examples").stdout


def test_a_helper_that_is_installed_from_the_workspace_writes_in_the_copy(user):
    helper = "import pathlib\npathlib.Path(__file__).with_name('memo').touch()"
    script(user, "import mine" + READ, {"src/mine.py": helper})
    user.env["PYTHONPATH"] += f"{os.pathsep}{user.folder / 'src'}"
    user.run("run 2020 1 --example")
    assert not (user.folder / "src/memo").exists()
    assert verdicts(user, "run 2020 1 --no-examples") == CORRECT


@pytest.fixture
def folder_without_root():
    """Root can delete anything, so it acts as another user for a while."""
    own = os.geteuid()
    os.seteuid(own or NOBODY)
    try:
        with TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        os.seteuid(own)


@posix_only
def test_a_read_only_folder_is_deleted(folder_without_root):
    top = folder_without_root / "top"
    (top / "shut/inner").mkdir(parents=True)
    (top / "shut/inner/file").touch()
    (top / "shut/inner").chmod(0o500)
    (top / "shut").chmod(0)
    remove_tree(top)
    assert not top.exists()
