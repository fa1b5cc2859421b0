from pathlib import PurePosixPath, PureWindowsPath

import pytest

from aoc.system.drives import path_below, without_top

TOP = PureWindowsPath(r"C:\Temp\aoc-x\0\copy")


@pytest.mark.parametrize(
    "path",
    [
        PurePosixPath("/home/me/aoc/day01.py"),
        PureWindowsPath(r"D:\aoc\day01.py"),
        PureWindowsPath(r"\\nas\me\aoc\day01.py"),
        PureWindowsPath(r"\\n\m\day01.py"),
        PureWindowsPath(r"\\wsl.localhost\Ubuntu-24.04\home\me\day01.py"),
        PureWindowsPath(r"\\?\Volume{26a21bda}\aoc\day01.py"),
        PureWindowsPath(r"\\wsl$\Debian\day01.py"),
    ],
    ids=str,
)
@pytest.mark.parametrize("written", [str, lambda path: path.as_posix(), lambda p: repr(str(p))])
def test_a_path_comes_back_from_the_copy(path, written):
    top = TOP if isinstance(path, PureWindowsPath) else PurePosixPath("/tmp/aoc-x/0/copy")
    copied = path_below(top, path)
    assert copied.is_relative_to(top)
    assert without_top(f"File {written(copied)}, line 1", top) == f"File {written(path)}, line 1"


@pytest.mark.parametrize(
    ("long", "usual"), [(r"\\?\D:\a.py", r"D:\a.py"), (r"\\?\UNC\nas\me\a.py", r"\\nas\me\a.py")]
)
def test_the_long_form_of_a_path_has_the_same_place(long, usual):
    assert path_below(TOP, PureWindowsPath(long)) == path_below(TOP, PureWindowsPath(usual))
