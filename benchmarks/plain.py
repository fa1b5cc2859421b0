"""Days that use the whole-grid operations, beside plain Python in the same process."""

from functools import partial
from importlib import import_module
from pathlib import Path
from runpy import run_path

from measure import best_times, both_answers, inputs_folder, read_input

PLAIN = run_path(str(Path(__file__).parents[1] / "tests/days/plain.py"))


def main():
    folder = inputs_folder(__doc__)
    print("| Day | Toolkit (ms) | Plain (ms) | Times as fast |\n|---|---:|---:|---:|")
    for year, day in (2015, 6), (2020, 24), (2021, 15), (2021, 20), (2023, 17), (2023, 23):
        data = read_input(folder, year, day)
        ours = partial(both_answers, import_module(f"aoc.days.y{year}.day{day:02}"), data)
        plain = partial(PLAIN[f"y{year}_{day:02}"], data)
        if ours() != list(map(str, plain())):
            raise SystemExit(f"The answers to {year}/{day} differ.")
        mine, theirs = best_times(ours, plain)
        print(f"| {year}/{day} | {mine * 1e3:.0f} | {theirs * 1e3:.0f} | {theirs / mine:.1f} |")


if __name__ == "__main__":
    main()
