"""`--python`, with an interpreter in which nothing is installed."""

import os
import venv

import pytest

DAY = """
    import aoc, importlib.util, multiprocessing, pathlib, sys
    from aoc.grid import Grid, read_letters

    def work():
        assert not importlib.util.find_spec("typer")
        letter = read_letters(Grid.parse("#...\\n" * 5 + "####").mask("#"))
        return f"{pathlib.Path(sys.prefix).name} {letter} {aoc.get_input(2024, 1)[0]}"

    def part1(data): return work()

    def part2(data):
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            return pool.apply(work)

    def show(data): yield Grid.parse(work()).draw()
"""


@pytest.fixture
def bare(user):
    user.without_coverage()
    venv.create(user.folder / "bare", symlinks=os.name != "nt")
    return "bare/Scripts/python.exe" if os.name == "nt" else "bare/bin/python"


def test_each_command_that_runs_a_day_takes_the_option(user, bare):
    user.write_day(DAY)
    for line in "run 2024 1", "run 2024":
        assert [r["answer"] for r in user.json(f"{line} --python {bare}")] == ["bare L X"] * 2
    assert user.run(f"show 2024 1 --python {bare}").stdout == "bare L X\n"
    assert len(user.json(f"bench 2024 1 --repeat 1 --python {bare}")) == 2
    assert "Part 1: 5" in user.run(f"run 2024 4 --python {bare}").stdout


def test_the_setting_is_a_path_from_the_workspace(user, bare):
    user.write("pyproject.toml", f"[tool.aoc]\npython = '{bare}'")
    user.run("init")
    user.write_day(DAY, "[[example]]\npart1 = 'bare L e'\ninput = 'e'")
    assert "Part 1: bare L X" in user.run("run 2024 1 --part 1", cwd=user.folder / "days").stdout
    assert "1 passed" in user.run("-q tests", program="pytest").stdout


def test_an_interpreter_that_cannot_serve(user, bare):
    assert "--python names nowhere" in user.run("run 2024 4 --python nowhere", status=2).stderr
    user.write("pyproject.toml", "[tool.aoc]\npython = 'bin/nowhere'")
    assert "setting python names" in user.run("run 2024 4", status=2).stderr
    user.at_start_up("import sys\nif 'bare' in sys.prefix[-4:]: sys.version_info = 3, 10, 0")
    said = user.run(f"run 2024 4 --python {bare}", status=1).stderr
    assert "3.11 or later" in said and "Traceback" not in said
