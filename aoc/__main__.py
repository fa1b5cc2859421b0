"""`python -m aoc`, which is the same as the command."""

from aoc.cli import main

if __name__ == "__main__":
    main()
