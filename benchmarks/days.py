"""The 2024 days, from text to both answers, beside the baseline commit and advent-of-code-wim."""

from functools import partial
from importlib import import_module
from statistics import geometric_mean

import aoc_wim
from measure import baseline_imports, best_times, both_answers, inputs_folder, read_input

DAYS = 4, 6, 8, 10, 12, 14, 15, 16, 18, 20, 25


def modules():
    return [import_module(f"aoc.days.y2024.day{day:02}") for day in DAYS]


def main():
    folder, rows = inputs_folder(__doc__), []
    with baseline_imports():
        before = modules()
    print("| Day | Ours (ms) | Of the baseline's time | Peer (ms) | Times as fast as the peer |")
    print("|---:|---:|---:|---:|---:|")
    for day, *versions in zip(DAYS, modules(), before, strict=True):
        data = read_input(folder, 2024, day)
        ours, baseline = (partial(both_answers, module, data) for module in versions)
        peer = partial(aoc_wim.plugin, 2024, day, data)
        if not ours() == baseline() == [answer for answer in peer() if answer is not None]:
            raise SystemExit(f"The answers to day {day} differ.")
        (mine, old), [theirs] = best_times(ours, baseline), best_times(peer, seconds=1)
        rows.append((mine, old, theirs / mine))
        peers = f"{theirs * 1e3:.1f} | {theirs / mine:.1f}"
        print(f"| {day} | {mine * 1e3:.2f} | {mine / old:.2f} | {peers} |")
    mine, old, ratios = zip(*rows, strict=True)
    mean = f"{geometric_mean(ratios):.0f} (geometric mean)"
    print(f"| All | {sum(mine) * 1e3:.0f} | {sum(mine) / sum(old):.2f} | | {mean} |")


if __name__ == "__main__":
    main()
