"""Solutions with a common mistake, each beside a right one. The constant MISTAKE chooses which.

Three puzzles have a function that makes an input of the usual size, in place of a real one.
"""

SOLUTIONS = {
    (2023, 1, 2, "overlapping digit words"): """
        def part2(data):
            for n, word in enumerate("one two three four five six seven eight nine".split(), 1):
                data = data.replace(word, str(n) if MISTAKE else f"{word}{n}{word}")
            rows = [[c for c in line if c.isdigit()] for line in data.split()]
            return sum(int(row[0] + row[-1]) for row in rows)
    """,
    (2024, 2, 2, "never dropping the first level"): """
        def is_safe(row):
            steps = {b - a for a, b in zip(row, row[1:])}
            return steps <= {1, 2, 3} or steps <= {-1, -2, -3}
        def part2(data):
            rows = [list(map(int, line.split())) for line in data.splitlines()]
            return sum(
                any(is_safe(row[:i] + row[i + 1 :]) for i in range(MISTAKE, len(row) + 1))
                for row in rows
            )
    """,
    (2023, 3, 1, "a number at a row's end"): r"""
        import re
        def part1(data):
            rows, total = data.splitlines(), 0
            for y, row in enumerate(rows):
                for found in re.finditer(r"\d+(?=\D)" if MISTAKE else r"\d+", row):
                    span = slice(max(found.start() - 1, 0), found.end() + 1)
                    near = "".join(line[span] for line in rows[max(y - 1, 0) : y + 2])
                    total += int(found[0]) * bool(re.search(r"[^\d.]", near))
            return total
    """,
    (2024, 4, 1, "a negative index"): """
        def part1(data):
            rows = data.splitlines()
            def at(x, y):
                if MISTAKE or min(x, y) >= 0:
                    try: return rows[y][x]
                    except IndexError: pass
            return sum(
                all(at(x + i * dx, y + i * dy) == c for i, c in enumerate("XMAS"))
                for y, row in enumerate(rows) for x, first in enumerate(row) if first == "X"
                for dx in (-1, 0, 1) for dy in (-1, 0, 1)
            )
    """,
    (2024, 9, 1, "file numbers as single characters"): """
        def part1(data):
            disk = []
            for i, size in enumerate(map(int, data)):
                file = list(map(int, str(i // 2))) if MISTAKE else [i // 2]
                disk += ([None] if i % 2 else file) * size
            files = [n for n in disk if n is not None]
            packed = [files.pop() if n is None else n for n in disk[: len(files)]]
            return sum(i * n for i, n in enumerate(packed))
    """,
    (2024, 19, 1, "a greedy match"): """
        from functools import cache
        def part1(data):
            head, designs = data.split("\\n\\n")
            towels = set(head.split(", "))
            @cache
            def can(rest):
                sizes = [n for n in range(min(8, len(rest)), 0, -1) if rest[:n] in towels]
                return not rest or any(can(rest[n:]) for n in (sizes[:1] if MISTAKE else sizes))
            return sum(map(can, designs.split()))
    """,
    (2020, 2, 2, "either place, and not exactly one"): r"""
        import re
        def part2(data):
            rules = [re.fullmatch(r"(\d+)-(\d+) (\w): (\w+)", s).groups() for s in data.split("\n")]
            hits = [(w[int(a) - 1] == c) + (w[int(b) - 1] == c) for a, b, c, w in rules]
            return sum(n > 0 if MISTAKE else n == 1 for n in hits)
    """,
    (2020, 6, 2, "the first answers, and not everyone's"): """
        def part2(data):
            groups = [list(map(set, block.split())) for block in data.split("\\n\\n")]
            return sum(len(set.intersection(*group[: 3 if MISTAKE else None])) for group in groups)
    """,
    (2021, 9, 1, "a tie as a low point"): """
        from aoc.grid import Grid
        def part1(data):
            grid = Grid.parse(data, int)
            lows = [p for p in grid if all(grid[p] < grid[n] + MISTAKE for n in grid.neighbours(p))]
            return sum(grid[p] + 1 for p in lows)
    """,
    (2023, 7, 1, "cards in the order of their letters"): """
        from collections import Counter
        def part1(data):
            def rank(line):
                cards = line[:5] if MISTAKE else list(map("23456789TJQKA".index, line[:5]))
                return sorted(Counter(line[:5]).values())[::-1], cards
            hands = sorted(data.splitlines(), key=rank)
            return sum(n * int(line.split()[1]) for n, line in enumerate(hands, 1))
    """,
    (2024, 7, 1, "stopping early at the total"): """
        from aoc.parse import ints
        def part1(data):
            def can(total, now, rest):
                if not rest or (MISTAKE and now == total): return now == total
                return can(total, now + rest[0], rest[1:]) or can(total, now * rest[0], rest[1:])
            rows = list(map(ints, data.splitlines()))
            return sum(row[0] for row in rows if can(row[0], row[1], row[2:]))
    """,
    (2024, 16, 1, "the wrong heading at the start"): """
        from aoc.grid import Direction, Grid, cheapest_paths
        def part1(data):
            maze = Grid.parse(data)
            heading = Direction.UP if MISTAKE else Direction.RIGHT
            places = ~maze.mask("#"), maze.find("S"), maze.find("E")
            return cheapest_paths(*places, heading=heading, turn_cost=1000).distance()
    """,
}


def reports(rng):
    def report():
        levels, sign = [rng.randint(30, 70)], rng.choice([-1, 1])
        for _ in range(rng.randint(4, 7)):
            levels.append(levels[-1] + sign * rng.choice([1, 2, 3] * 4 + [0, -2, 5]))
        return " ".join(map(str, levels))

    return "\n".join(report() for _ in range(1000))


def disk_map(rng):
    return "".join(str(rng.randint(1 - n % 2, 9)) for n in range(19_999))


def towels(rng):
    sizes = [1] * 4 + [2] * 24 + [3] * 130 + [4, 5, 6, 7, 8] * 65
    kinds = dict.fromkeys("".join(rng.choices("wubrg", k=size)) for size in sizes)
    kinds = rng.sample([kind for kind in kinds if kind != "r"], k=len(kinds) - ("r" in kinds))
    designs = ("".join(rng.choices("wubrg", k=rng.randint(40, 60))) for _ in range(400))
    return ", ".join(kinds) + "\n\n" + "\n".join(designs)


MADE_UP = {(2024, 2): reports, (2024, 9): disk_map, (2024, 19): towels}
