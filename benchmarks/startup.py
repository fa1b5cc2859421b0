"""A whole `aoc run 2024 4` beside a typer program that does nothing, and a save under `watch`."""

import shutil
import signal
import subprocess
import sys
import sysconfig
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import best_times, inputs_folder

from aoc.days.y2024 import day04

MINIMAL = "import typer\ndef main(a: int, b: int): pass\ntyper.run(main)\n"
AOC = shutil.which("aoc", path=sysconfig.get_path("scripts"))


def save_to_answer(folder: Path, module: Path) -> float:
    times = []
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen([AOC, "watch", "2024", "4"], cwd=folder, **pipes) as watch:
        answers = (line for line in watch.stdout if line.startswith("Part 2"))
        next(answers)
        for _ in range(10):
            time.sleep(0.3)
            started = time.perf_counter()
            module.write_bytes(module.read_bytes())
            next(answers)
            times.append(time.perf_counter() - started)
        watch.send_signal(signal.SIGINT)
    return min(times)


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
        saved = save_to_answer(folder, days / "day04.py")
    print(f"aoc run {run * 1e3:.0f} ms, minimal typer {minimal * 1e3:.0f} ms: {run / minimal:.2f}")
    print(f"aoc watch, from save to answer, {saved * 1e3:.0f} ms: {saved / run:.2f} of aoc run")


if __name__ == "__main__":
    main()
