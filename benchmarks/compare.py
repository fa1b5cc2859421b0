"""How small a piece `aoc compare` finds for each of the mistakes, and how long it takes."""

import json
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from textwrap import dedent

from measure import inputs_folder, read_input
from mistakes import MADE_UP, SOLUTIONS


def compare(year, day, part, code, text):
    files = {
        f"days/y{year}/day{day:02}.py": f"MISTAKE = True\n{dedent(code)}",
        "theirs.py": f"MISTAKE = False\n{dedent(code)}",
        f"inputs/{year}/{day:02}.txt": text,
    }
    command = [sys.executable, "-m", "aoc", "compare", str(year), str(day), "theirs.py"]
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(content, encoding="utf-8")
        started = time.perf_counter()
        done = subprocess.run(
            [*command, f"--part={part}", "--json"], cwd=folder, capture_output=True
        )
        return json.loads(done.stdout), time.perf_counter() - started


def main():
    folder = inputs_folder(__doc__)
    print("| Day | Mistake | Input | Piece | Seconds |\n|---|---|---:|---:|---:|")
    for (year, day, part, mistake), code in SOLUTIONS.items():
        is_real = (folder / f"{year}/{day:02}.txt").exists()
        text = read_input(folder, year, day) if is_real else MADE_UP[year, day](Random(0))
        record, seconds = compare(year, day, part, code, text)
        if record["text"] is None:
            raise SystemExit(f"The mistake in {year}/{day} does not show on this input.")
        sizes = f"{len(text):,}{' (made up)' * (not is_real)} | {len(record['text'])}"
        print(f"| {year}/{day} | {mistake.capitalize()} | {sizes} | {seconds:.1f} |")
        print(repr(record["text"]), record["answers"], file=sys.stderr)


if __name__ == "__main__":
    main()
