"""Which file is the day."""

import pytest

from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.workspace.days import own_day, written_day, written_days
from aoc.workspace.helpers import files_beside
from aoc.workspace.layouts import detect_layout
from aoc.workspace.scaffold import init_workspace
from aoc.workspace.settings import Workspace


def write(root, files):
    """Names are divided by `|`. After a `=` stands the file's text, which else is its own."""
    for entry in files.split("|"):
        name, has_text, text = entry.partition("=")
        path = root / f"{name}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text if has_text else f"print({name!r})")


def each(template, days=(1, 2, 12)):
    return "|".join(template.format(day) for day in days)


@pytest.mark.parametrize(
    ("files", "days"),
    [
        ("2020/day01/sol|2021/day12/sol|2021/day12/test_sol", "{year}/day{day:02}/sol"),
        ("2020/1|2020/2|2020/12|utils", "{year}/{day}"),
        ("2020/10|2020/12", "{year}/{day:02}"),
        ("2020/01|2020/02|2021/3", "{year}/{day:02}"),
        (each("src/aoc2020/d{0:02}/day{0:02}"), "src/aoc{year}/d{day:02}/day{day:02}"),
        ("Day 1/main|Day 2/main", "Day {day}/main"),
        ("aoc_2020_01|aoc_2020_02", "aoc_{year}_{day:02}"),
        ("aoc19/day1|aoc20/day1|aoc20/day2", "aoc{year}/day{day}"),
        ("20/day20|21/day21|21/day3", "{year}/day{day}"),
        ("2020/15/day15|2020/16/day16", "{year}/{day:02}/day{day:02}"),
        ("2020/report-repair-01|2020/passwords-02", "{year}/*-{day:02}"),
        ("2020/day1/a|2020/day2/a", "{year}/day{day}/a"),
        ("2020/day1/first|2020/day1/second", "{year}/day{day}/{part}"),
        ("2020/puzzle02", "{year}/puzzle{day:02}"),
        (each("2020/q{:02}"), "{year}/q{day:02}"),
        (each("contests/2020/latest{}"), "contests/{year}/latest{day}"),
        ("2020/01_report/solve|2020/02_a_test_of_2/solve", "{year}/{day:02}_*/solve"),
        ("2020/Day 01 - Sums.Up|2020/Day 02 - Words", "{year}/Day {day:02} - *"),
        ("2020/day1/trees|2020/day2/ships|2020/day2/grid=", "{year}/day{day}/*"),
        ("2020/day1/part1|2020/day2/part1", "{year}/day{day}/part{part}"),
        *(
            (f"{each(f'2020/{one}')}|{each(f'2020/{two}')}", f"{{year}}/{pattern}")
            for one, two, pattern in [
                ("{}/p1", "{}/p2", "{day}/p{part}"),
                ("{}a", "{}b", "{day}{part}"),
                ("Day{}/Part1", "Day{}/Part2", "Day{day}/Part{part}"),
                ("{:02}-1", "{:02}-2", "{day:02}-{part}"),
                ("day{}_pt1", "day{}_pt2", "day{day}_pt{part}"),
                ("{}/1", "{}/2", "{day}/{part}"),
                ("{}_t/part_one", "{}_t/part_two", "{day}_t/part_{part}"),
            ]
        ),
        ("2020/day1/p1|2020/day1/p2", "{year}/day{day}/p{part}"),
        (each("2020/d{}") + "|2020/d2_pt2", "{year}/d{day}|{year}/d{day}_pt{part}"),
        (each("2020/d{}") + "|2020/d2_z3|2020/d1_v2", "{year}/d{day}"),
        (each("2020/day{}/main") + "|2021/05|2021/06", "{year}/day{day}/main|{year}/{day:02}"),
        (each("2020/day{}/__init__=") + "|2020/day1/solution", "{year}/day{day}/solution"),
        (each("2020/day{0}/__init__=def part1(): {0}"), "{year}/day{day}/__init__"),
        (each("2020/day{}/lib=x") + "|" + each("2020/day{}/solution"), "{year}/day{day}/solution"),
        (
            each("2020/day{}/io") + "|" + each("2020/day{0}/solution=from io import f{0}"),
            "{year}/day{day}/solution",
        ),
        (
            each("2020/day{0}/parser=def parse(): {0}|2020/day{0}/solver=def part1(data): {0}"),
            "{year}/day{day}/solver",
        ),
        (each("a/day{0}|b/day{0}", range(1, 26)), "a/day{day}"),
        ("16/16_2", "{day:02}/{day:02}_{part}"),
        (each("2020/day{}/utils") + "|2020/day1/solution", "{year}/day{day}/solution"),
        (each("tests/2020/day{}") + "|2020/day1", "{year}/day{day}"),
        *((f"{top}/2020/day01", "") for top in (".venv", "node_modules", "build", "a/b/c/d")),
        ("setup|app/py3compat|base16|a{/day1|b}/day2", ""),
    ],
)
def test_the_patterns_are_found(tmp_path, files, days):
    write(tmp_path, files)
    assert detect_layout(tmp_path).patterns == [f"{text}.py" for text in days.split("|") if text]


def test_a_days_own_folder_is_no_year_where_the_year_is_unknown(tmp_path):
    write(tmp_path, each("{0:02}/{0:02}_1|{0:02}/{0:02}_2", range(1, 26)))
    assert detect_layout(tmp_path, has_year=False).patterns == ["{day:02}/{day:02}_{part}.py"]


def test_a_part_that_the_other_imports_is_no_helper(tmp_path):
    write(tmp_path, "2020/day1/p1|2020/day1/p2=import p1")
    layout = detect_layout(tmp_path)
    assert (len(layout.covered), layout.left_out) == (2, [])


def test_a_virtual_environment_of_any_name_is_passed_over(tmp_path):
    write(tmp_path, "env/lib/day01")
    (tmp_path / "env/pyvenv.cfg").touch()
    assert detect_layout(tmp_path).patterns == []


@pytest.mark.parametrize(
    ("days", "files", "found"),
    [
        ("{year}/{day:02}", "2020/1|2020/11", "2020/1"),
        ("{year}/{day}", "2020/01|2020/1", "2020/1"),
        ("{year}/{day}*", "2020/12|2020/10_x|2020/1_x", "2020/1_x"),
        ("{year}/*{day}", "2020/x11|2020/x01", "2020/x01"),
        ("{year}/{day}/{day}", "2020/1/2", None),
        ("{year}/d{day}*", "2020/d1|2020/d1_z3|2020/d1_test", "2020/d1"),
        ("{year}/{day}/*", "2020/1/a=import b|2020/1/b|2020/1/test_a|2020/1/__init__", "2020/1/a"),
        ("{year}/{day}{part}", "2020/1B|2020/1a|2020/11a", "2020/1a|2020/1B"),
        ("{year}/{day}/p{part}", "2020/1/p2|2020/1/p3", "2020/1/p2"),
        ("{year}/{day}|{year}/{day}_{part}", "2020/1|2020/1_2", "2020/1|2020/1_2"),
        ("{year}/{day}|{year}/{day}_{part}", "2020/1|2020/1_1", "2020/1_1|2020/1"),
        ("a/{year}/{day}|b/{year}/{day}", "a/2020/1|b/2020/1", "a/2020/1"),
        ("old2019/{day}|new2020/{day}", "old2019/1|new2020/1", "new2020/1"),
        ("{year}/(x)+[{day}]", "2020/(x)+[1]", "2020/(x)+[1]"),
    ],
)
def test_the_files_of_a_day(tmp_path, days, files, found):
    write(tmp_path, files)
    workspace = Workspace(tmp_path, True, tuple(f"{text}.py" for text in days.split("|")))
    day = written_day(workspace, Puzzle(2020, 1))
    paths = found and [tmp_path / f"{name}.py" for name in found.split("|")]
    assert (day and day.paths) == paths and not (day and day.fault)


@pytest.mark.parametrize(
    ("year", "day", "path"),
    [(2019, 2, "2019/02_given/p1.py"), (2019, 3, "2019/03_puzzle/p1.py"), (2021, 3, "2021/3.py")],
)
def test_where_a_new_day_goes(tmp_path, year, day, path):
    write(tmp_path, "2019/01_x/p1|2019/02_given/notes|2020/1")
    workspace = Workspace(tmp_path, True, ("{year}/{day:02}_*/p{part}.py", "{year}/{day}.py"))
    assert own_day(workspace, Puzzle(year, day)).path == tmp_path / path


@pytest.mark.parametrize(
    ("files", "days"),
    [
        ("day01|day04a|day04b|day11", {1: "day01", 4: "day04a|day04b", 11: "day11"}),
        ("day1|day4a|day4b|day5a|day12", {1: "day1", 4: "day4a|day4b", 5: "day5a", 12: "day12"}),
        (
            "day1/stairs_pt1|day1/stairs_pt2|day2/paper",
            {1: "day1/stairs_pt1|day1/stairs_pt2", 2: "day2/paper"},
        ),
        (
            "day1/a_1|day1/a_2|day2/bc_1|day2/bc_2|day3/d|day4/e|day5/f",
            {
                1: "day1/a_1|day1/a_2",
                2: "day2/bc_1|day2/bc_2",
                3: "day3/d",
                4: "day4/e",
                5: "day5/f",
            },
        ),
        ("day1/one/main|day1/two/main", {1: "day1/one/main|day1/two/main"}),
        ("1/a/go|1/b/go|2/a/go", {1: "1/a/go|1/b/go", 2: "2/a/go"}),
        ("2015/day01|shapes/vector1|shapes/vector2", {1: "2015/day01"}),
        ("1/solve|1/solve2|2/solve", {1: "1/solve|1/solve2", 2: "2/solve"}),
        ("1/day1|2/day2", {1: "1/day1", 2: "2/day2"}),
        ("01/silver|01/gold", {1: "01/silver|01/gold"}),
        ("01/d01_p01|01/d01_p02", {1: "01/d01_p01|01/d01_p02"}),
        ("01-x/a|01-x/b|01-x.fast/b|02-y/a", {1: "01-x/a|01-x/b", 2: "02-y/a"}),
        ("2015/day01|misc/13_again", {1: "2015/day01"}),
        ("y15/d01/puzzle", {1: "y15/d01/puzzle"}),
        ("day1|old/day1|old/day2", {1: "day1", 2: "old/day2"}),
        ("2015-12-01|2015-12-02|2015-12-12", {1: "2015-12-01", 2: "2015-12-02", 12: "2015-12-12"}),
        ("15/01|15/02|15/03", {1: "15/01", 2: "15/02", 3: "15/03"}),
        ("aoc15_01|aoc15_02|aoc15_10", {1: "aoc15_01", 2: "aoc15_02", 10: "aoc15_10"}),
        (
            "day11|day12|day21|day31|day101",
            {1: "day11|day12", 2: "day21", 3: "day31", 10: "day101"},
        ),
        ("day11|day12", {11: "day11", 12: "day12"}),
        (
            "1/main=from part1 import f|1/part1/f|1/part2/f|2/main|3/main",
            {1: "1/main", 2: "2/main", 3: "3/main"},
        ),
        ("advent15/day01", {1: "advent15/day01"}),
        ("Advent-of-Code-15/day01", {1: "Advent-of-Code-15/day01"}),
    ],
)
def test_after_init_each_file_is_its_own_day(tmp_path, files, days):
    root = tmp_path / ("mine" if "15" in files else "aoc15-python")
    write(root, files)
    layout = init_workspace(root, None).layout
    workspace = Workspace.find(root)
    found = written_days(workspace)
    assert {day.puzzle: day.paths for day in found} == {
        Puzzle(2015, number): [root / f"{name}.py" for name in names.split("|")]
        for number, names in days.items()
    }
    assert all(written_day(workspace, day.puzzle) == day and not day.fault for day in found)
    assert layout.covered == sorted(path for day in found for path in day.paths)


@pytest.mark.parametrize(
    ("days", "files", "found"),
    [
        ("{day}{part}", "11|12|21", {1: "11|12", 2: "21"}),
        ("{day}{part}", "11|4a", {4: "4a"}),
        ("{day}|{day}{part}", "11|12", {11: "11", 12: "12"}),
        ("{day}/*|{day}/*_{part}", "1/a_1|1/a_2|2/b", {1: "1/a_1|1/a_2", 2: "2/b"}),
    ],
)
def test_a_file_is_one_day(tmp_path, days, files, found):
    write(tmp_path, files)
    workspace = Workspace(tmp_path, True, tuple(f"{t}.py" for t in days.split("|")), year=2015)
    for number in range(1, 26):
        day = written_day(workspace, Puzzle(2015, number))
        names = [tmp_path / f"{name}.py" for name in found.get(number, "").split("|") if name]
        assert (day.paths if day else []) == names and not (day and day.fault)


@pytest.mark.parametrize(("readme", "year"), [("# AoC 2021\nMine", 2021), ("2021\nand 2022", None)])
def test_the_year_may_be_in_the_readme(tmp_path, readme, year):
    write(tmp_path, "day1")
    (tmp_path / "README.md").write_text(readme)
    if year:
        assert init_workspace(tmp_path, None).detected["year"] == year
    else:
        with pytest.raises(Failure, match="--year"):
            init_workspace(tmp_path, None)


@pytest.mark.parametrize(
    ("files", "beside"),
    [
        ("day2|day2a|day2_fast|day20|day12|day2_test", "day2_fast|day2a"),
        ("day2_2|day2_1|day3_2|day22_1", "day2_1"),
        ("2020_02_b|2020_02_a|2020_20_a", "2020_02_a"),
        ("02/main|02/more|02/utils|03/main", "02/more"),
        ("main|more", ""),
    ],
)
def test_the_files_beside_a_day(tmp_path, files, beside):
    write(tmp_path, files)
    found = files_beside(tmp_path / f"{files.split('|')[0]}.py", 2)
    assert found == [tmp_path / f"{name}.py" for name in beside.split("|") if name]
