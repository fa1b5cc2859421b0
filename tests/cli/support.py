"""Driving `aoc watch`."""

FOOTER = "? help"
BOTH = "def part1(data): return 5\ndef part2(data): return 1"


def settled(terminal, text):
    """Wait for the text, and then for the footer that shows when the watch is idle."""
    terminal.expect(text)
    terminal.expect(FOOTER)


def quits(terminal):
    terminal.type("q")
    return terminal.finish() == 0


def last_run(terminal):
    """The lines below the latest heading, less the footer and any times."""
    lines = terminal.lines
    start = max(index for index, line in enumerate(lines) if line.startswith("--- "))
    return [line.partition("  (")[0] for line in lines[start + 1 : -1]]
