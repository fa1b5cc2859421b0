"""How often `aoc compare` finds a small piece that shows the real mistake.

Each folder of mistakes/ is YEAR-DAY-PART. `wrong.py` has the mistake, `fixed.py` is the same code
with only that mended, and `other.py` is a right solution by another method. A piece shows the real
mistake if the last two agree on it.
"""

import argparse
import json
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

MOST_CHARACTERS = 600
MOST_SECONDS = 20


def aoc(workspace, *words, text=None):
    command = [sys.executable, "-m", "aoc", *map(str, words), "--json"]
    done = subprocess.run(command, cwd=workspace, input=text, capture_output=True, encoding="utf-8")
    return json.loads(done.stdout)


def measure(case, inputs):
    """The piece, whether it shows the real mistake, and the seconds that it took to find."""
    year, day, part = case.name.split("-")
    with TemporaryDirectory() as folder:
        path = Path(folder, f"days/y{year}/day{day}.py")
        stored = Path(folder, f"inputs/{year}/{day}.txt")
        for source, target in (case / "wrong.py", path), (inputs / year / f"{day}.txt", stored):
            target.parent.mkdir(parents=True)
            shutil.copy(source, target)
        if (case / "examples.toml").exists():
            shutil.copy(case / "examples.toml", path.with_suffix(".toml"))
        started = time.perf_counter()
        piece = aoc(folder, "compare", year, day, case / "other.py", "--part", part)["text"] or ""
        seconds = time.perf_counter() - started
        answers = set()
        for name in ("fixed.py", "other.py") if piece else ():
            shutil.copy(case / name, path)
            options = "--part", part, "--input", "-", "--timeout", MOST_SECONDS
            answers.add(aoc(folder, "run", year, day, *options, text=piece)["answer"])
    return piece, len(answers) == 1 and None not in answers, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", type=Path, help="a folder of YEAR/DD.txt")
    parser.add_argument("cases", type=Path, nargs="*", help="by default, those in mistakes/")
    options = parser.parse_args()
    cases = options.cases or sorted(Path(__file__).with_name("mistakes").iterdir())
    successes = 0
    print("| Case | Piece | Real mistake | Seconds |\n|---|---:|---|---:|")
    for case in cases:
        piece, is_real, seconds = measure(case.resolve(), options.inputs)
        if is_real and len(piece) <= MOST_CHARACTERS and seconds <= MOST_SECONDS:
            successes += 1
        print(f"| {case.name} | {len(piece):,} | {'Yes' if is_real else 'No'} | {seconds:.1f} |")
        print(repr(piece[:100]), file=sys.stderr)
    print(f"\n{successes} of {len(cases)} succeed.")


if __name__ == "__main__":
    main()
