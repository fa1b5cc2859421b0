import pytest

from aoc.workspace.layouts import detect_settings


@pytest.mark.parametrize(
    ("files", "days"),
    [
        ("2020/day01/sol.py 2021/day12/sol.py 2021/day12/test_sol.py", "{year}/day{day:02}/sol.py"),
        ("2020/1.py 2020/2.py 2020/12.py utils.py", "{year}/{day}.py"),
        ("2020/10.py 2020/12.py", "{year}/{day:02}.py"),
        (
            "src/aoc2020/d03/day03.py src/aoc2020/d04/day04.py",
            "src/aoc{year}/d{day:02}/day{day:02}.py",
        ),
        ("Day 1/main.py Day 2/main.py", "Day {day}/main.py"),
        ("aoc_2020_01.py aoc_2020_02.py", "aoc_{year}_{day:02}.py"),
        ("2020/day1/part1.py 2020/day2/part1.py", "{year}/day{day}/part1.py"),
        ("days/y2020/day01.py", None),
        ("setup.py app/py3compat.py .venv/2020/day01.py", None),
    ],
)
def test_the_pattern_is_found(tmp_path, files, days):
    for name in files.split(".py")[:-1]:
        path = tmp_path / f"{name.strip()}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    assert detect_settings(tmp_path).get("days") == days
