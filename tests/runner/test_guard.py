"""The scratch copy shows a script what it sees by hand, changes nothing, and loses nothing."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent

import pytest

from aoc.base.files import remove_tree
from tests.runner.support import CORRECT, PRINT, TEXT, WITH_EXAMPLE, script, verdicts
from tests.user import linux_only, native, posix_only

NOBODY = 65534
READ = "\ntext = open(0).read()" + PRINT
LOOKS = [
    "sorted(glob.glob('data/*'))",
    "sorted(os.listdir()), sorted(os.listdir('../../2019'))",
    "sorted((path.name, path.stat().st_size) for path in Path('data').iterdir())",
    "[(e.name, e.stat().st_mtime_ns) for e in os.scandir('../../2019')]",
    "sorted(map(str, Path('../../2019').rglob('*'))), list(Path('../..').glob('*/old.txt'))",
    "sorted((top, sorted(names)) for top, _, names in os.walk('data'))",
    "sum(sum(Path(name).read_bytes()) for name in glob.glob('data/*.*'))",
    "os.path.getsize('data/large.bin'), os.path.lexists('../../.hidden/note')",
    "open('../../2019/old.txt', 'a').write('!'), open('../../2019/old.txt').read()",
    "os.remove('data/large.bin'), os.path.exists('data/large.bin'), len(os.listdir('data'))",
    "os.rename('../../.hidden', 'here'), open('here/note').read(), os.path.isdir('../../.hidden')",
    "shutil.rmtree('data'), os.mkdir('data'), os.listdir('data'), os.path.exists('data/699.txt')",
]


def test_a_script_sees_what_it_sees_by_hand(user):
    code = "import glob, os, shutil\nfrom pathlib import Path\n"
    code += "\n".join(f"print('saw', {look})" for look in LOOKS)
    files = {f"2020/day01/data/{number}.txt": "x" for number in range(700)}
    files |= {"2020/day01/data/large.bin": b"\1" * 2**21, "2020/day01/data/of2019.txt": "ab"}
    script(user, code + READ, files | {"2019/old.txt": "old", ".hidden/note": "note"})
    if os.name == "posix":
        (user.folder / "2020/day01/data/loop").symlink_to("..")
    ours = user.run("run 2020 1 --no-examples").stderr
    line = f"import os; os.chdir('2020/day01')\n{code}"
    by_hand = user.run("-c", line, program=sys.executable).stdout.splitlines()
    assert [line[2:] for line in ours.splitlines() if line.startswith("| saw")] == by_hand


@posix_only
def test_a_vast_file_is_not_copied_to_be_asked_after(user):
    code = "import os\nassert os.listdir() and os.stat('vast').st_size == 2**30\n"
    script(user, code + "assert os.stat('vast').st_blocks < 99" + READ, {"2020/day01/vast": "x"})
    os.truncate(user.folder / "2020/day01/vast", 2**30)
    assert verdicts(user) == WITH_EXAMPLE


@posix_only
@pytest.mark.parametrize("first", ["", "os.listdir('data')"])
def test_another_program_sees_a_large_file(user, first):
    code = f"import os\n{first}\nassert set(os.popen('cat data/*').read()) == set('x')"
    script(user, code + READ, {"2020/day01/data/large": "x" * 2**21})
    assert verdicts(user) == WITH_EXAMPLE


@pytest.mark.parametrize("ending", ["", "\n1 / 0"])
def test_what_is_written_for_the_input_is_kept_but_is_no_cache(user, ending):
    user.own_home_folder()
    code = """
        import os
        assert not os.path.exists("picture.txt")
        text = open("input.txt").read()
        for name in "picture.txt", os.path.expanduser("~/.cache/fonts"):
            open(name, "w").write(text)
    """
    script(user, dedent(code) + PRINT + ending)
    user.run("run 2020 1 --example", status=bool(ending))
    assert not (user.folder / ".aoc").exists()
    kept = ".aoc/written/2020-01/2020/day01/picture.txt"
    for _ in range(2):
        said = user.run("run 2020 1", status=bool(ending)).stderr
        assert said.count(f"is kept in {native(kept)}\n") == 1 and "Assert" not in said
    assert user.read(kept).strip() == TEXT
    assert "*" in user.read(".aoc/.gitignore").split()


@posix_only
@pytest.mark.parametrize("layout", ["worktree", "subfolder"])
def test_git_names_the_top_of_the_copy(user, layout):
    top = user.folder if layout == "worktree" else user.home
    user.run(f"init -q --separate-git-dir {user.home / 'elsewhere'}", str(top), program="git")
    code = "import os\ntop = os.popen('git rev-parse --show-toplevel').read().strip()\n"
    script(user, code + "text = open(top + '/in.txt').read()" + PRINT, {top / "in.txt": TEXT})
    assert verdicts(user) == WITH_EXAMPLE


CACHING_HELPER = """
import pathlib
memo = pathlib.Path(__file__).with_name("memo")
if not memo.exists():
    memo.write_text(open(0).read())
text = memo.read_text()
"""


def test_a_helper_on_pythonpath_caches_in_the_copy(user):
    script(user, "from mine import text" + PRINT, {"../lib/mine.py": CACHING_HELPER})
    user.env["PYTHONPATH"] += f"{os.pathsep}{user.home / 'lib'}"
    assert verdicts(user) == WITH_EXAMPLE and not (user.home / "lib/memo").exists()


@pytest.mark.parametrize("folder", ["2020/notes", "../far"])
@pytest.mark.parametrize(
    ("change", "after"),
    [
        ("open(path, 'w').write('new')", "open(path).read() == 'new'"),
        ("open(path, 'a').write('!')", "open(path).read() == 'kept!'"),
        ("os.remove(path)", "os.listdir(os.path.dirname(path)) == []"),
        ("os.replace(path, 'here')", "open('here').read() == 'kept' and not os.path.exists(path)"),
        ("shutil.rmtree(os.path.dirname(path))", "not os.path.exists(path)"),
    ],
)
def test_a_path_from_a_variable_leads_into_the_copy(user, folder, change, after):
    code = f"import os, shutil\npath = os.environ['NOTES']\n{change}\nassert {after}"
    script(user, code + READ, {f"{folder}/note": "kept"})
    user.env["NOTES"] = str((user.folder / folder / "note").resolve())
    assert verdicts(user) == WITH_EXAMPLE and user.read(f"{folder}/note") == "kept"


@pytest.mark.parametrize("change", ["io.FileIO(path, 'w')", "os.truncate(path=path, length=0)"])
def test_a_change_that_cannot_be_led_there_is_refused(user, change):
    script(user, f"import io, os\npath = os.environ['NOTES'][1:]\n{change}", {"note": "kept"})
    user.env["NOTES"] = f"!{user.folder / 'note'}"
    assert "PermissionError" in user.run("run 2020 1", status=1).stderr
    assert user.read("note") == "kept"


@posix_only
@pytest.mark.parametrize("home", ["~", '"$HOME"', "${HOME}"])
def test_a_shell_command_writes_in_the_copys_home(user, home):
    user.own_home_folder()
    place = f"{home}/note".replace('"/note', '/note"')
    code = f"import os\nos.system('echo new >> {place}; mkdir {home}/made')\n"
    code += "assert open(os.path.expanduser('~/note')).read() == 'keptnew\\n'"
    script(user, code + READ, {"../note": "kept"})
    assert verdicts(user) == WITH_EXAMPLE
    assert user.read("../note") == "kept" and not (user.home / "made").exists()


@posix_only
def test_a_shell_script_and_a_variable_lead_into_the_copy(user):
    user.own_home_folder()
    files = {"2020/day01/save.sh": "echo new >> ~/note; echo new > $OUT/note", "out/note": "kept"}
    script(user, "import os\nos.system('sh save.sh')" + READ, files | {"../note": "kept"})
    user.env["OUT"] = str(user.folder / "out")
    assert (
        verdicts(user) == WITH_EXAMPLE and user.read("../note") == user.read("out/note") == "kept"
    )


def test_an_input_that_the_user_has_rearranged_stays_so(user):
    code = "text = open('input.txt').readline()" + PRINT
    script(user, code, {"2020/day01/input.txt": TEXT.replace("\n", " ")})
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


@linux_only
def test_an_endless_line_is_not_held_in_memory(user):
    code = "import sys\nfor _ in range(200): sys.stdout.write('x' * 2**20)\nprint()\n"
    script(user, code + READ)
    peak = "import resource, subprocess, sys\n"
    peak += "subprocess.run([sys.executable, '-m', 'aoc', 'run', '2020'], check=True)\n"
    peak += "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)"
    assert int(user.python(peak).stdout.split()[-1]) < 150
    assert verdicts(user, "run 2020") == CORRECT
