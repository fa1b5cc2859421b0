"""Runs the `aoc` command for `python -m aoc`."""

from aoc.cli import main

if __name__ == "__main__":
    main()
