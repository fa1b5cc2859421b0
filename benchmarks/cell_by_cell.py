"""Loops over Positions, as users write them, now and at the baseline commit. Inputs are seeded."""

from functools import partial
from importlib import import_module
from random import Random
from statistics import geometric_mean

from measure import baseline_imports, best_times


def text(size, alphabet):
    rng = Random(size)
    return "\n".join("".join(rng.choices(alphabet, k=size)) for _ in range(size))


TREES, MIRRORS, MAZE = text(99, "0123456789"), text(110, "." * 18 + "/\\|-"), text(141, "....#")


def rays(kit):
    """Like 2022/8."""
    grid = kit.Grid.parse(TREES, int)
    return sum(
        any(all(grid[p] < height for p in grid.ray(tree, way)) for way in kit.ORTHOGONAL)
        for tree, height in grid.items()
    )


def wires(kit):
    """Like 2019/3."""
    rng, here, first_visits = Random(0), kit.Position(0, 0), {}
    for way in rng.choices(kit.ORTHOGONAL, k=200):
        for steps in range(rng.randrange(900)):
            here += way
            first_visits.setdefault(here, steps)
    return len(first_visits)


def sparse_walker(kit):
    """Like 2017/22."""
    grid, here, heading = kit.SparseGrid("."), kit.Position(0, 0), kit.Direction.UP
    for _ in range(50_000):
        is_clean = grid[here] == "."
        heading = heading.turn_left() if is_clean else heading.turn_right()
        grid[here] = "#" if is_clean else "."
        here += heading
    return len(grid)


def beams(kit):
    """Like 2023/16."""
    grid, seen = kit.Grid.parse(MIRRORS), set()
    pending = [(kit.Position(0, y), kit.Direction.RIGHT) for y in range(grid.height)]
    for here, way in pending:
        if here in grid and (here, way) not in seen:
            seen.add((here, way))
            cell, ways = grid[here], [way]
            if cell in "/\\":
                ways = [way.turn_left() if (cell == "/") == bool(way.x) else way.turn_right()]
            elif cell == ("|" if way.x else "-"):
                ways = [way.turn_left(), way.turn_right()]
            pending += [(here + onward, onward) for onward in ways]
    return len(seen)


def neighbours(kit):
    """Like 2021/9."""
    grid = kit.Grid.parse(TREES, int)
    return sum(all(grid[near] > grid[p] for near in grid.neighbours(p)) for p in grid)


def reading_a_field(kit):
    """Like 2024/20."""
    steps = kit.distances(~kit.Grid.parse(MAZE).mask("#"), [(70, 70)])
    jumps = [way * 2 for way in kit.ORTHOGONAL]
    return sum(
        p + jump in steps and steps[p + jump] > steps[p] + 2 for p in steps for jump in jumps
    )


def breadth_first(kit):
    """Like 2022/12."""
    grid = kit.Grid.parse(MAZE)
    paths = kit.bfs(
        [(70, 70)], lambda p: [near for near in grid.neighbours(p) if grid[near] != "#"]
    )
    return len(paths.distances)


def main():
    with baseline_imports():
        before = import_module("aoc.grid")
    now, ratios = import_module("aoc.grid"), []
    print("| Loop | Ours (ms) | Times as fast as the baseline |\n|---|---:|---:|")
    for loop in rays, wires, sparse_walker, beams, neighbours, reading_a_field, breadth_first:
        if loop(now) != loop(before):
            raise SystemExit(f"The answers of {loop.__name__} differ.")
        mine, old = best_times(partial(loop, now), partial(loop, before))
        ratios.append(old / mine)
        name = f"{loop.__name__.replace('_', ' ').capitalize()}. {loop.__doc__}"
        print(f"| {name} | {mine * 1e3:.0f} | {old / mine:.2f} |")
    print(f"| Geometric mean | | {geometric_mean(ratios):.2f} |")


if __name__ == "__main__":
    main()
