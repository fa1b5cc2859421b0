"""A whole `aoc run 2024 4` beside a typer program that does nothing, and a save under `watch`.

The save is also timed with spawned workers, as on macOS and Windows, and with SciPy.
"""

import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measure import best_times, inputs_folder

from aoc.days.y2024 import day04

MINIMAL = "import typer\ndef main(a: int, b: int): pass\ntyper.run(main)\n"
NO_FORK = "from aoc import system; system.CAN_FORK = False"
AOC = shutil.which("aoc", path=sysconfig.get_path("scripts"))


def save_to_answer(folder: Path, module: Path, *, is_spawned: bool, pause: float) -> float:
    """The median time of ten saves, each after that many seconds of typing."""
    times = []
    hooks = folder / ("spawned" if is_spawned else "usual")
    hooks.mkdir(exist_ok=True)
    (hooks / "sitecustomize.py").write_text(NO_FORK if is_spawned else "", encoding="utf-8")
    with subprocess.Popen(
        [AOC, "watch", "2024", "4"],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(hooks)},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as watch:
        answers = (line for line in watch.stdout if line.startswith("Part 2"))
        next(answers)
        for _ in range(10):
            time.sleep(pause)
            draft = folder / "draft"
            draft.write_bytes(module.read_bytes() + b"# One more edit.\n")
            started = time.perf_counter()
            draft.replace(module)
            next(answers)
            times.append(time.perf_counter() - started)
        watch.send_signal(signal.SIGINT)
    return median(times)


def compare_saves(name: str, folder: Path, module: Path, pause: float) -> None:
    forked = save_to_answer(folder, module, is_spawned=False, pause=pause)
    spawned = save_to_answer(folder, module, is_spawned=True, pause=pause)
    print(
        f"A save of {name}, {pause} s after the last answer: {forked * 1e3:.0f} ms forked, "
        f"{spawned * 1e3:.0f} ms spawned: {spawned / forked:.2f}"
    )


def main():
    inputs = inputs_folder(__doc__)
    with TemporaryDirectory() as name:
        folder = Path(name)
        days, own_inputs = folder / "days/y2024", folder / "inputs/2024"
        for path in days, own_inputs:
            path.mkdir(parents=True)
        shutil.copyfile(inputs / "2024/04.txt", own_inputs / "04.txt")
        for suffix in ".py", ".toml":
            shutil.copy(Path(day04.__file__).with_suffix(suffix), days)
        (folder / "minimal.py").write_text(MINIMAL, encoding="utf-8")
        (folder / "pyproject.toml").write_text("[tool.aoc]\n", encoding="utf-8")
        call = partial(subprocess.run, cwd=folder, check=True, capture_output=True)
        run, minimal = best_times(
            partial(call, [AOC, "run", "2024", "4"]),
            partial(call, [sys.executable, "minimal.py", "2024", "4"]),
            seconds=10,
        )
        print(
            f"aoc run {run * 1e3:.0f} ms, minimal typer {minimal * 1e3:.0f} ms: {run / minimal:.2f}"
        )
        module = days / "day04.py"
        compare_saves("Day 4", folder, module, pause=1)
        module.write_bytes(b"import scipy.optimize\n" + module.read_bytes())
        for pause in 4, 1:
            compare_saves("Day 4 with SciPy", folder, module, pause)


if __name__ == "__main__":
    main()
