"""From Python: a prompt, the Run and Debug buttons, and a notebook."""

import base64
import re
from io import BytesIO

import nbformat
import pytest
from nbclient import NotebookClient
from PIL import Image

from tests.stand_in import INPUT, TOO_SOON, verdict

DAY = """
    import aoc
    import helpers, intcode
    from . import intcode as relative

    def part1(data):
        aoc.debug("looking at", data[:1])
        return helpers.ONE + intcode.ONE + relative.ONE

    if __name__ == "__main__":
        aoc.main()
"""


def write_day(user):
    user.run("init")
    for name in "helpers.py", "days/y2024/intcode.py":
        user.write(name, "ONE = 1")
    user.write_day(DAY, "[[example]]\npart1 = 3\ninput = 'e'")
    return str(user.folder / "days/y2024/day01.py")


def test_import_aoc_loads_nothing(user):
    code = "import sys; before = {*sys.modules}; import aoc; print({*sys.modules} - before)"
    assert user.python(code).stdout == "{'aoc'}\n"


def test_from_a_prompt(user, site):
    done = user.python(f"""
        import aoc, numpy, pytest
        assert aoc.get_input(2024, 1) == {INPUT.rstrip()!r}
        [example] = aoc.get_examples(2024, 1)
        assert (example.input, example.part1, example.part2) == ("1 2\\n3 4", "10", None)
        for answer in None, 0, [5], 1.5:
            with pytest.raises(aoc.Failure, match="not submitted"):
                aoc.submit(2024, 1, 1, answer)
        assert aoc.submit(2024, 1, 1, numpy.int64(5)) and not aoc.submit(2024, 1, 2, 9)
        with pytest.raises(aoc.Failure, match="cooldown"):
            aoc.submit(2024, 1, 2, 1)
    """)
    assert site.posts == [(1, "5"), (2, "9")] and "too high" in done.stdout


def test_a_day_cannot_submit_an_examples_answer_itself(user, site):
    user.write_day("import aoc\ndef part1(data): aoc.submit(2024, 1, 1, 5)")
    assert "does not submit" in user.run("run 2024 1", status=1).stderr and site.posts == []


def test_the_run_button_from_any_folder(user):
    path = write_day(user)
    said = user.run("", path, program="python", cwd=user.home).stdout
    assert "Part 1: 3" in said and "looking at e" in said and "looking at X" not in said
    assert user.read("inputs/2024/01.txt") == INPUT
    assert "EXAMPLES ONLY" in user.run("", path, "--example", program="python").stdout
    user.write("scratch.py", "import aoc\naoc.main()")
    assert "is not a day" in user.run("scratch.py", program="python", status=2).stderr


def test_a_debuggers_breakpoint_is_hit(user):
    keys = b"break 8\ncontinue\np 'stopped on ' + data\nclear 1\ncontinue\nquit\n"
    said = user.run("-m pdb", write_day(user), program="python", stdin=keys).stdout
    assert "'stopped on e'" in said and "Part 1: 3" in said


def test_a_notebook(user, site):
    user.write("helpers.py", "ONE = 1")
    user.write_day(re.sub(r"from \. .*", "", DAY).replace("relative.", "intcode."))
    user.write("days/y2024/intcode.py", "ONE = 1")
    cells = [
        "import aoc; from aoc.grid import *; grid = Grid.parse(aoc.get_input(2024, 1)); grid",
        "grid.mask('X')",
        "neighbour_counts(grid.mask('X'))",
        "SparseGrid.parse('#.#')",
        "from aoc.picture import play; play(grid.draw([p]) for p in grid.find_all('X'))",
        "from aoc.days.y2024 import day04; assert day04.part1(aoc.get_input(2024, 1)) == 5",
        "%run days/y2024/day01.py",
        "assert aoc.submit(2024, 1, 1, 5)",
        "aoc.main()",
    ]
    site.reply_once("/answer", 200, verdict(TOO_SOON.format("1s")))
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    home = {"IPYTHONDIR": str(user.home / "ipython")}
    NotebookClient(notebook, timeout=60).execute(cwd=user.folder, env=user.env | home)
    shown = [cell.outputs for cell in notebook.cells]
    assert all("image/png" in output.data for [output] in shown[:4])
    [animation] = shown[4]
    assert Image.open(BytesIO(base64.b64decode(animation.data["image/gif"]))).n_frames == 4
    printed = ["".join(output.get("text", "") for output in outputs) for outputs in shown]
    assert "Part 1: 3" in printed[6] and "Submitting 5 in 1s" in printed[7]
    assert site.solved == {(2024, 1): 1} and "get_input" in printed[8]


@pytest.mark.parametrize("fault", ["Grid.parse(data)[9, 9]", "open('missing')"])
def test_under_a_debugger_an_exception_stops_at_the_users_frame(user, fault):
    user.run("init")
    code = f"""
        import aoc
        from aoc.grid import Grid
        def part1(data):
            secret = 6 * 7
            return {fault}
        if __name__ == "__main__":
            aoc.main()
    """
    user.write_day(code, "[[example]]\npart1 = 3\ninput = 'e'")
    keys = b"break 5\ndisable 1\ncontinue\np secret\nquit\nquit\n"
    said = user.run("-m pdb days/y2024/day01.py", program="python", stdin=keys).stdout
    assert "(Pdb) 42" in said
    said = user.run("--pdb", program="pytest", stdin=b"p secret\nc\n", status=1).stdout
    assert "(Pdb) 42" in said


@pytest.mark.parametrize("calling", ["from aoc import main; main()", "aoc . main( )"])
def test_the_run_button_however_main_is_called(user, calling):
    path = write_day(user)
    user.write_day(DAY.replace("aoc.main()", calling))
    assert "Part 1: 3" in user.run("", path, program="python").stdout
    user.write(
        "scratch.py",
        "import sys; before = sys.path[:]\nimport aoc  # aoc.main()\nprint(sys.path == before)",
    )
    assert user.run("scratch.py", program="python").stdout == "True\n"
