"""Small repositories in the styles that people have, each with its answers already accepted."""

import os
import time
from textwrap import dedent

import pytest

from tests.runner.support import (
    CORRECT,
    PRINT,
    SOLVE,
    TEXT,
    WITH_EXAMPLE,
    repository,
    script,
    verdicts,
)
from tests.user import native, posix_only


def contents(user):
    return {
        path: path.read_bytes()
        for path in user.folder.rglob("*")
        if path.is_file() and ".aoc" not in path.parts
    }


@pytest.mark.parametrize("theirs", [None, TEXT, "1\n1\n"], ids=["missing", "theirs", "another's"])
@pytest.mark.parametrize(
    ("reading", "path"),
    [
        ("text = open('input').read()", "2020/day01/input"),
        ("text = open('day-01.data').read()", "2020/day01/day-01.data"),
        ("text = open('../input/01.txt').read()", "2020/input/01.txt"),
        ("text = open('2020/i1.txt').read()", "2020/i1.txt"),
        ("import loader; text = loader.load()", "data/day01"),
        ("import numpy; text = ' '.join(numpy.loadtxt('i1.txt', str))", "2020/day01/i1.txt"),
        ("text = open('{root}/2020/1.in').read()", "2020/1.in"),
        ("text = open('{root}/../private/day1.txt').read()", "../private/day1.txt"),
    ],
)
def test_the_input_is_what_the_script_opens(user, reading, path, theirs):
    loader = """
        import inspect, pathlib
        def load():
            day = pathlib.Path(inspect.stack()[1].filename).resolve().parent
            return (pathlib.Path(__file__).parent / "data" / day.name).read_text()
    """
    reading = reading.replace("{root}/..", user.home.as_posix()).format(root=user.folder.as_posix())
    script(user, reading + PRINT, {"loader.py": loader} | ({path: theirs} if theirs else {}))
    before = contents(user)
    assert verdicts(user) == WITH_EXAMPLE and contents(user) == before


@pytest.mark.parametrize("theirs", [None, TEXT, b"\xef\xbb\xbf11 \r\n22\r\n33\r\n \r\n"])
def test_an_input_of_any_name(user, theirs):
    script(
        user,
        "text = open('depths.list').read()" + PRINT,
        theirs and {"2020/day01/depths.list": theirs},
    )
    done = user.run("run 2020 1")
    assert "Part 2: 7986  correct" in done.stdout and "Error" not in done.stderr


@pytest.mark.parametrize("name", ["input.txt", "i1.txt"])
@pytest.mark.parametrize("has_theirs", [False, True])
def test_its_other_files_stay_as_they_are(user, name, has_theirs):
    code = f"""
        for other in "words.txt", "example/input.txt", "../../2019/shared.txt", "../../../far.txt":
            assert open(other).read() == "kept"
        text = open({name!r}).read()
    """
    others = "2020/day01/words.txt", "2020/day01/example/input.txt", "2019/shared.txt", "../far.txt"
    files = dict.fromkeys(others, "kept") | ({f"2020/day01/{name}": TEXT} if has_theirs else {})
    script(user, dedent(code) + PRINT, files)
    assert verdicts(user) == WITH_EXAMPLE


def test_a_file_that_is_not_the_users_input_is_replaced_only_with_a_word_on_it(user):
    script(user, "text = open('day1.txt').read()" + PRINT, {"2020/day01/day1.txt": "4"})
    assert "day1.txt seems to be the script's input" in user.run("run 2020 1").stderr
    user.write("pyproject.toml", user.read("pyproject.toml") + 'script_input = "day{day}.txt"')
    assert "guessed" not in user.run("run 2020 1").stderr


@pytest.mark.parametrize(
    "test", ["os.path.exists(name)", "pathlib.Path(name).is_file()", "os.access(name, os.R_OK)"]
)
def test_a_script_that_would_download_a_missing_input_finds_one(user, test):
    code = f"name = '01.txt'\nif not {test}: exit(9)\ntext = open(name).read()"
    script(user, "import os, pathlib, sys; print('started', file=sys.stderr)\n" + code + PRINT)
    assert user.run("run 2020 1 --no-examples").stderr.count("started") == 1


@pytest.mark.parametrize(
    ("reading", "files"),
    [
        ("open('input.txt').read()", {"2020/day01/input.txt": TEXT}),
        ("sys.stdin.read()", {"2020/day01/mine": TEXT}),
        ("open('input.txt').read()", {}),
        ("open(sys.argv[1]).read()", {}),
    ],
)
@pytest.mark.parametrize(
    "use", ["[int(row) for row in text.split('\\n')]", "text += '0' * (text[-1] < '0')"]
)
def test_an_input_with_no_final_newline(user, reading, files, use):
    script(user, f"import sys\ntext = {reading}\n{use}" + PRINT, files)
    assert verdicts(user) == WITH_EXAMPLE
    assert verdicts(user, "run 2020 1 --no-examples") == CORRECT


def test_every_process_of_a_script_sees_our_text(user):
    user.without_coverage()
    code = """
        import multiprocessing, subprocess, sys
        import aoc
        text = aoc.read("numbers")
        def count(_): return text
        if __name__ == "__main__":
            with multiprocessing.get_context("spawn").Pool(2) as pool:
                assert pool.map(count, range(4)) == [text] * 4
            command = [sys.executable, "-I", "-c", "print(open('numbers').read())"]
            rows = list(map(int, subprocess.check_output(command).split()))
            print(sum(rows), __import__("math").prod(map(int, text.split())))
    """
    helper = "def read(name): return open(name).read()"
    script(user, code, {"2020/day01/numbers": TEXT, "2020/day01/aoc.py": helper})
    assert verdicts(user, "run 2020 1 --timeout 100") == WITH_EXAMPLE


@posix_only
def test_another_program_can_read_the_text(user):
    code = "import os\ntext = os.popen('cat \"$(git rev-parse --show-toplevel)\"/in.txt').read()"
    user.run("init -q", program="git")
    script(user, code + PRINT, {"in.txt": TEXT})
    assert verdicts(user) == WITH_EXAMPLE


@pytest.mark.parametrize(
    ("helper", "importing"),
    [
        ("2020/day01/aoc.py", "from aoc import read"),
        ("aoc.py", "import sys; sys.path.append('../..')\nfrom aoc import read"),
        ("aoc/grid.py", "from aoc.grid import read"),
        (
            "2019/aoc/__init__.py",
            "import sys; sys.path.insert(0, '../../2019')\nfrom aoc import read",
        ),
        ("2019/old.py", "import sys; sys.path.append('../../2019')\nfrom old import read"),
        ("../lib/far.py", "import sys; sys.path.append('../../../lib')\nfrom far import read"),
    ],
)
def test_a_script_imports_its_own_helper(user, helper, importing):
    code = "def read(): return open('input.txt').read()\ndef fail(): 1 / 0"
    script(user, f"{importing}\ntext = read(){PRINT}", {helper: code})
    assert verdicts(user) == WITH_EXAMPLE
    user.write("2020/day01/sol.py", f"{importing.replace('read', 'fail')}\ninput()\nfail()")
    error = user.json("run 2020 1", status=1)[0]["error"]
    assert f'"{user.folder / "2020/day01/sol.py"}", line' in error and "aoc-" not in error
    assert os.path.basename(helper) in error  # noqa: PTH119


def test_a_helper_that_is_installed_from_the_repository_reads_from_the_copy(user):
    helper = "import pathlib\ntext = pathlib.Path(__file__).with_name('1.txt').read_text()"
    script(user, "from mine import text" + PRINT, {"src/mine.py": helper, "src/1.txt": TEXT})
    user.env["PYTHONPATH"] += f"{os.pathsep}{user.folder / 'src'}"
    assert verdicts(user) == WITH_EXAMPLE


def test_a_script_that_times_out_shows_the_users_own_line(user):
    script(user, "input()\nprint('started')\nwhile True: pass")
    said = user.run("run 2020 1 --no-examples --timeout 3", status=1).stderr
    assert f'"{user.folder / "2020/day01/sol.py"}", line 3' in said and said.count("| started") == 1


def test_a_process_that_is_left_behind_does_not_hold_up_the_run(user, start_method):
    code = """
        import os, subprocess, sys
        wait = "import os, time\\\\nwhile not os.path.exists(os.environ['DONE']): time.sleep(0.05)"
        subprocess.Popen([sys.executable, "-I", "-c", wait], start_new_session=True)
        text = sys.stdin.read()
    """
    script(user, dedent(code) + PRINT)
    user.env["DONE"] = str(user.home / "done")
    try:
        assert verdicts(user) == WITH_EXAMPLE
    finally:
        (user.home / "done").touch()
        time.sleep(0.1)


def test_an_accepted_answer_that_is_not_printed_is_said_to_be_missing(user):
    script(user, "input()\nprint('thinking')\nprint(65)\nprint(7986)")
    done = user.run("run 2020 1 --no-examples", status=1)
    assert "Part 1's answer is 66, but" in done.stderr
    assert "    thinking\n    65\n" in done.stderr and "wrong, expected 66 (a guess" in done.stdout


def test_answers_through_logging(user):
    code = "import logging; logging.basicConfig(level=1)\ntext = open(0).read()" + SOLVE
    script(user, code + "logging.info('Sum %d, product %d', one, two)", is_accepted=False)
    records = user.json("run 2020 1")[2:]
    assert [(r["answer"], r["guessed"]) for r in records] == [("66", True), ("7986", True)]


def test_a_guess_is_never_sent_unasked(user, site):
    user.write("pyproject.toml", "[tool.aoc]\ndays = '{year}/{day}.py'\nsubmit = 'always'")
    user.write("2020/1.py", "n = len(input())\nprint('sum' if n < 4 else 'total', n - 2)")
    user.write("2020/1.toml", "[[example]]\npart1 = 1\ninput = 'abc'")
    for line in "run 2020 1", "run 2020 1 --submit":
        done = user.run(line, status=1)
        assert "5  unchecked (a guess" in done.stdout and "only a guess" in done.stderr
    assert site.posts == []


@pytest.mark.parametrize(
    "files",
    [
        {"2020/01_sums/p1.py": "print(one)", "2020/01_sums/p2.py": "print('debug 5'); print(two)"},
        {"2020/1/foo.py": "print(one)", "2020/1/foo2.py": "print(two)"},
        {"2020/day1.py": "print(one)", "2020/day1_pt2.py": "print('Part 1:', two)"},
    ],
)
def test_a_file_for_each_part(user, files):
    repository(user, {name: "text = open(0).read()" + SOLVE + code for name, code in files.items()})
    assert verdicts(user) == verdicts(user, f"run {max(files)}") == CORRECT


@pytest.mark.parametrize(
    "names", [("2020/day01", "2020/day01_old"), ("2020/day01/easy", "2020/day01/harder")]
)
def test_another_file_never_supplies_an_answer_but_is_named(user, names):
    code = "text = open(0).read()" + SOLVE
    repository(user, {f"{names[0]}.py": code + "print(one)", f"{names[1]}.py": code + "print(two)"})
    assert verdicts(user, status=1) == [CORRECT[0], (None, "error")]
    assert f"If it is in {native(names[1])}.py" in user.run("run 2020 1", status=1).stderr


def test_a_broken_day_is_not_correct_by_its_old_version(user):
    code = "text = open(0).read()" + PRINT
    script(user, code + "\nprint(1)", {"2020/day01/sol_old.py": code})
    user.write("2020/day01/sol.py", code.replace("sum(", "max("))
    assert verdicts(user, "run 2020 1 --no-examples", status=1)[0] == ("33", "wrong")


def test_part_files_with_functions_or_with_one_missing(user):
    solve = "import math\ndef solve(data): return math.{}(map(int, data.split()))"
    repository(user, {"2020/1a.py": solve.format("fsum"), "2020/1b.py": solve.format("prod")})
    assert verdicts(user) == CORRECT
    (user.folder / "2020/1b.py").unlink()
    assert verdicts(user, status=1) == [CORRECT[0], (None, "error")]
    user.write("2020/1a.py", "input(); print(3); print(66)")
    assert verdicts(user, status=1) == [CORRECT[0], (None, "error")]
    assert "gave no answer to part 2" in user.run("run 2020 1", status=1).stderr


def test_init_says_what_it_covers_and_a_day_that_it_misses_is_an_error(user):
    code = "text = open(0).read()" + PRINT
    files = {
        f"2020/day{day}/{name}.py": f"{code}#{day}{name}" for day in (1, 2) for name in ("a", "bb")
    }
    files = {
        name.replace("/a.", "/fast.").replace("/bb.", "/slower."): c for name, c in files.items()
    }
    said = repository(user, files, days=(1, 2, 17))
    assert "covers 2 of 4 files" in said and 'runner-up was "{year}/day{day}/slower.py"' in said
    user.write("2020/day17.py", code)
    assert (
        native("If 2020/day17.py is your 2020 day 17") in user.run("run 2020 17", status=2).stderr
    )
    assert verdicts(user, "run 2020", status=1) == [*CORRECT * 2, *[(None, "error")] * 2]
    user.write(
        "pyproject.toml", "[tool.aoc]\ndays = ['{year}/day{day}/*.py', '{year}/day{day}.py']"
    )
    assert "could each be 2020 day 1" in user.run("run 2020 1", status=1).stderr
    assert verdicts(user, "run 2020 17") == CORRECT


def test_a_missing_package_is_not_taken_for_a_missing_input(user):
    script(user, "import aoc, csv\nimport data")
    error = user.json("run 2020 1", status=1)[0]["error"]
    assert "No module named 'data'" in error.splitlines()[-1]


def test_a_file_that_holds_the_input_counts_for_more_than_the_usual_name(user):
    code = "assert open('input.txt').read() == 'kept'\ntext = open('real').read()"
    script(user, code + PRINT, {"2020/day01/input.txt": "kept", "2020/day01/real": TEXT})
    assert verdicts(user) == WITH_EXAMPLE


def test_a_missing_file_beside_the_input_is_not_given_the_text(user):
    script(user, "open('words.list').read()\ntext = open('input.txt').read()" + PRINT)
    assert "No such file or directory: 'words.list'" in user.run("run 2020 1", status=1).stderr


def test_pythons_own_look_for_the_source_of_a_syntax_error_is_not_a_read(user):
    script(user, "try: exec('1 +')\nexcept SyntaxError: print('Part 1: 66')")
    assert "never read the text" in user.json("run 2020 1", status=1)[-1]["error"]


def test_a_file_that_is_read_in_place_of_the_text_is_not_called_a_cache(user):
    user.without_coverage()  # It looks for files too.
    script(user, "text = open('depths.list').read()" + PRINT, {"2020/day01/depths.list": "1"})
    said = user.run("run 2020 1", status=1).stderr
    assert "It looked for depths.list" in said and "script_input" in said and "delete" not in said


def test_the_users_own_file_is_read_as_it_is_and_an_example_ends_as_it_does(user):
    code = "text = open('input.txt').read()\nassert text.endswith('3\\n\\n')"
    script(user, code + PRINT, {"2020/day01/input.txt": TEXT + "\n\n"})
    assert verdicts(user) == WITH_EXAMPLE


def test_an_input_that_the_user_has_rearranged_stays_so(user):
    code = "text = open('input.txt').readline()" + PRINT
    script(user, code, {"2020/day01/input.txt": TEXT.replace("\n", " ")})
    assert verdicts(user, "run 2020 1 --no-examples") == CORRECT


@posix_only
@pytest.mark.parametrize("theirs", [None, TEXT, "1\n1\n"], ids=["missing", "theirs", "another's"])
@pytest.mark.parametrize("command", ["cat input.txt", "sh read.sh"])
def test_another_program_reads_input_txt(user, command, theirs):
    files = {"2020/day01/read.sh": "cat input.txt"}
    files |= {"2020/day01/input.txt": theirs} if theirs else {}
    script(user, f"import os\ntext = os.popen({command!r}).read()" + PRINT, files)
    before = contents(user)
    assert verdicts(user) == WITH_EXAMPLE and contents(user) == before


@posix_only
@pytest.mark.parametrize(
    ("reading", "command", "name", "theirs"),
    [
        ("open('input.txt')", "sh read.sh", "input.txt", None),
        ("open('input.txt')", "cat input.txt", "input.txt", "1\n1\n"),
        ("open('day1.in')", "sh read.sh", "day1.in", "1\n1\n"),
        ("open(0)", "cat input.txt", "input.txt", None),
        ("open(0)", "sh read.sh", "input.txt", "1\n1\n"),
        ("None", "cat day1.in", "day1.in", "1\n1\n"),
    ],
)
def test_a_script_and_its_program_read_the_same_text(user, reading, command, name, theirs):
    files = {"2020/day01/read.sh": f"cat {name}"}
    files |= {f"2020/day01/{name}": theirs} if theirs else {}
    code = f"import os\ntext = os.popen({command!r}).read()\nfile = {reading}\n"
    script(user, code + "assert not file or file.read() == text" + PRINT, files)
    before = contents(user)
    assert verdicts(user) == WITH_EXAMPLE and contents(user) == before


@posix_only
def test_a_text_that_cannot_be_passed_on_to_a_program_gives_only_a_guess(user):
    code = f"import os\nos.system('true')\ntext = open({str(user.home / 'input.txt')!r}).read()"
    script(user, code + SOLVE + "print('Part 1:', one, 'Part 2:', two)", {"../input.txt": TEXT})
    assert [record["guessed"] for record in user.json("run 2020 1")] == [True, True, False, False]


def test_a_scripts_move_to_the_copy_is_reported(user):
    script(user, "text = open(0).read()\nopen('log', 'w')" + PRINT)
    assert user.run("run 2020 1 --example").stderr.count("ran again in a temporary copy") == 1


def test_what_is_written_for_the_input_is_real_after_a_search_for_the_setup(user):
    code = "import sys\nopen('started', 'a').write('x')\ntext = open(sys.argv[1]).read()\n"
    script(user, code + "open('out.txt', 'a').write(text)" + PRINT)
    assert verdicts(user, "run 2020 1 --no-examples") == CORRECT
    assert user.read("2020/day01/out.txt") == TEXT + "\n"
