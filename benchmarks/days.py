"""The 2024 days, from text to both answers, beside advent-of-code-wim in the same process."""

from functools import partial
from importlib import import_module

import aoc_wim
from measure import best_times, inputs_folder


def ours(module, data):
    return [
        str(getattr(module, part)(data)) for part in ("part1", "part2") if hasattr(module, part)
    ]


def main():
    folder, our_total, peer_total = inputs_folder(__doc__), 0, 0
    print("| Day | Ours (ms) | Peer (ms) | Ratio |\n|---:|---:|---:|---:|")
    for day in 4, 6, 8, 10, 12, 14, 15, 16, 18, 20, 25:
        data = (folder / f"2024/{day:02}.txt").read_text(encoding="utf-8").rstrip("\n")
        solve = partial(ours, import_module(f"aoc.days.y2024.day{day:02}"), data)
        peer = partial(aoc_wim.plugin, 2024, day, data)
        if solve() != [answer for answer in peer() if answer is not None]:
            raise SystemExit(f"The answers to day {day} differ from the peer's.")
        [mine], [theirs] = best_times(solve, seconds=1), best_times(peer, seconds=1)
        our_total, peer_total = our_total + mine, peer_total + theirs
        print(f"| {day} | {mine * 1e3:.2f} | {theirs * 1e3:.1f} | {theirs / mine:.1f} |")
    ratio = peer_total / our_total
    print(f"| All | {our_total * 1e3:.0f} | {peer_total * 1e3:.0f} | {ratio:.1f} |")


if __name__ == "__main__":
    main()
