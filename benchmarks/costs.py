"""How each small operation grows when its container has 100 times the cells. The limit is 15.

Each is timed alone, and alternating with a small write. It stops if the toolkit has a public name
that is neither timed here nor listed as working on every cell. Words given as arguments choose the
operations whose text has one of them.
"""

import gc
import re
import sys
from random import Random
from time import perf_counter

import aoc.grid
from aoc.grid import Box, Field, Grid, Mask, Patrol, Position, SparseGrid, distances, regions
from aoc.ranges import Ranges

LIMIT, SIZES = 15, (140, 1400)
EVERY_CONTAINER = """
it[p]; it.get(p); p in it; len(it); bool(it); next(iter(it)); next(it.keys()); it.neighbours(p)
it.neighbours(p, Direction); it.box; it.width; it.height; it.corners
"""
GRIDS = """
it[box]; it[p.x : p.x + 3, p.y]; next(it.values()); next(it.items()); it[p] = "."; it[box] = "."
it[few] = "."; it[box] = tile; next(iter(it.ray(p, (1, 0))), None)
"""
MASKS = """
it & box; it & {p, far}; it & few; few & it; few - it; it | few; it | box; it | {p, far}; it - few
it ^ few; it.isdisjoint(few); few <= it; it >= box; it == few; it.slide(p, (1, 0))
next(it.values()); next(it.items()); flood(it, room); distances(it, room); next(layers(it, p))
list(layers(it, room)); cheapest_paths(it, p, p + (1, 1)); bfs(room, it.neighbours)
cheapest_paths(it, room, it, turn_cost=1); dijkstra(p, lambda q: [(q + (1, 0), 1)], it)
longest_path(room, lambda q: [(n, 1) for n in it.neighbours(q)], it)
"""
SMALL = """
list(it); list(it.items()); it.rotate(); it.transpose(); it.flip_left_right(); it.flip_up_down()
it.orientations(); it.shift((1, 1)); it.where(bool); it.mask(1); it.find_all(1); it.count(1)
regions(it); find_word(it, [1, 1]); count_word(it, [1, 0]); SparseGrid(0, it)
"""
SMALL_MASK = """
it.grow(); it.grow(2, Direction); it.grow(-1); it.grow() - it; it.shift((9, 9), wrap=True); hash(it)
it.pad(1); (it & {room}).find(); junctions(it); Mask.endless(it); find_pattern(it, "#.")
count_pattern(it, "##"); read_letters(it, or_picture=True); Mask.of(size, size, [p, far])
"""
PIECE = """
it + 1; it - field; field * it; it // 2; it % 2; it + walls; -it; abs(it); it.map(abs)
it.clip(1, 2); it > 1; it == field; it.between(1, 2); it.sum(); it.min(); it.max(); it.copy()
it.snapshot(); it.rows(); it.columns(); it.border; it.cells; it.draw(); Grid.of(it)
"""
FIELDS = """
it[box]; it[few]; it[box].max(); list(it[box].values()); it[p] = 1; it[p] = it.get(p, 0) + 1
it[box] = 1; it[few] = 1; it[box] += 1; it[box] = it[other_box]; it.cells
"""
WRITE_FIELD = "it[p] = 3; it[other_box] = 2"

# The container, the small write that is alternated with each operation, and the operations.
GROUPS = {
    "Grid": ("grid", "it[p] = 'o'", EVERY_CONTAINER + GRIDS + "it.subgrid(p, 3, 3); it.wrap(-p)"),
    "Grid of costs": ("costs", "it[p] = 2", "cheapest_paths(it, p, p + (2, 1)).path(); it.border"),
    "SparseGrid": ("sparse", "it[p] = '#.'[n % 2]", EVERY_CONTAINER + GRIDS + "it.bounds"),
    "SparseGrid, at its edge": ("sparse", "it[-1, -1] = '#.'[n % 2]", "it.box; it[0:2, :2]"),
    "Mask": ("floor", "it ^= {far}", EVERY_CONTAINER + MASKS + "hash(it)"),
    "Endless mask": ("Mask.endless(floor)", "it ^= {far}", EVERY_CONTAINER + MASKS),
    "Endless mask, at its edge": ("Mask.endless(floor)", "it ^= {(size, size)}", "it.box; ~it"),
    "Small mask": ("floor & room_box", "it ^= {room + (1, 0)}", SMALL + SMALL_MASK),
    "Mask of a rare value": ("grid.mask('S')", "", "it.shift((1, 0)) & floor; it.grow(); list(it)"),
    "Region": ("region", "", SMALL + "it.box; it.area; it.perimeter; it.sides; it.rows(); str(it)"),
    "Field": ("field.copy()", WRITE_FIELD, EVERY_CONTAINER + FIELDS),
    "Field with gaps": ("steps.copy()", WRITE_FIELD, FIELDS + "it.get(p); len(it); p in it"),
    "Endless field": ("Field.of(Mask.endless(floor))", WRITE_FIELD, EVERY_CONTAINER + FIELDS),
    "Piece of a field": ("field[room_box]", "it[room] = 1", SMALL + PIECE),
    "Patrol": ("Patrol(floor, room, Direction.UP)", "", "it.loops_with(room + (1, 0)); it.loops"),
    "Ranges": (
        "Ranges.inclusive((9 * n, 9 * n + 3) for n in range(size * size // 100))",
        "it ^= range(p.x * size // 12, p.x * size // 12 + 2)",
        """p.x in it; it.size; len(it); it.min(); it.max(); next(iter(it)); it | range(p.x, p.x + 9)
        it & range(p.x, p.x + 9); it - range(p.x, p.x + 9); range(5, 7) <= it; it.split(20)
        it == range(3)""",
    ),
}

WHOLE = """
apply_rule blocks columns copy count count_pattern count_word draw filled find find_all find_pattern
find_word from_function join junctions map mask neighbour_counts of parse regions rotate rows
snapshot spans tile where inclusive
"""
"""These make or read every cell of a large container."""
NO_CONTAINER = """
Box Cycle DIAGONAL Direction Field HEXAGONAL Mask ORTHOGONAL Paths Picture Position Region
Unreachable ball boundary_points find_cycle hex_distance hex_steps interior_points polygon_area
reading_order segment state_after until_stable
"""


def surroundings(size):
    """The names that the operations use. A fifth of the cells are walls, and one room is shut."""
    rng, room = Random(0), Position(size // 2, size // 2)
    grid = Grid("".join(rng.choices("....#", k=size)) for _ in range(size))
    room_box = Box(room, room).grow(2)
    grid[room_box.grow()], grid[room_box], grid[Box((0, 0), (9, 9))] = "#", ".", "."
    # The operations go round a few spots, with open ground about each.
    spots = [Position(size * n // 12, size * (n * 3 % 10 + 1) // 12 + 5) for n in (1, 2, 3, 9, 10)]
    for spot in spots:
        grid[Box(spot, spot).grow(3)], grid[spot + Position(4, 0)] = ".", "#"
    grid[room] = "S"
    floor, costs = ~grid.mask("#"), grid.map(ord)
    return vars(aoc.grid) | {
        "Ranges": Ranges,
        "size": size,
        "grid": grid,
        "costs": costs,
        "sparse": SparseGrid(".", dict.fromkeys(~floor, "#")),
        "floor": floor,
        "walls": ~floor,
        "field": Field.of(costs),
        "steps": distances(floor, (0, 0)),
        "region": regions(floor & room_box)[0],
        "room": room,
        "room_box": room_box,
        "far": Position(size - 2, size - 2),
        "tile": Grid.filled(4, 4, "."),
        "other_box": Box.at((2, 2), 4, 4),
        "rounds": [(p, Box.at(p, 4, 4), Mask.of(size, size, Box.at(p, 2, 2))) for p in spots] * 8,
    }


def seconds(names, container, write, operation):
    """The least time of a round, once the caches of the container are warm."""
    source = f"""def run(it):
        for n, (p, box, few) in enumerate(rounds):
            {write}
            {operation}
        return it"""
    exec(source, names)
    container, times = names["run"](container), []
    while len(times) < 3 or sum(times) < 0.01:
        started = perf_counter()
        container = names["run"](container)
        times.append(perf_counter() - started)
    return min(times) / len(names["rounds"])


def check_complete():
    kinds = Grid, SparseGrid, Mask, Field, aoc.grid.Region, Patrol, Ranges
    public = {*aoc.grid.__all__, *(name for kind in kinds for name in dir(kind) if name[0] != "_")}
    if missing := public - set(
        re.findall(r"\w+", f"{GROUPS} {WHOLE} {NO_CONTAINER}".replace("\\n", " "))
    ):
        raise SystemExit(f"These are neither timed nor listed: {sorted(missing)}")


def main():
    check_complete()
    worlds, rows = [surroundings(size) for size in SIZES], []
    gc.freeze()  # Otherwise each collection would go through the large containers.
    print("| Container | Timings | Slowest (µs) | Greatest growth | Of |\n|---|---:|---:|---:|---|")
    for group, (make, write, text) in GROUPS.items():
        operations = [part.strip() for part in re.split("[;\n]", text) if part.strip()]
        chosen = [o for o in operations if any(w in f"{group} {o}" for w in sys.argv[1:] or [""])]
        containers, own = [eval(make, names) for names in worlds], []
        for operation, between in ((o, w) for o in chosen for w in dict.fromkeys(["", write])):
            pairs = zip(worlds, containers, strict=True)
            usual, large = (seconds(names, it, between, operation) for names, it in pairs)
            own.append((large / usual, large, f"`{operation}`" + ", with writes" * bool(between)))
            if sys.argv[1:]:
                print(f"{own[-1][2]}: {usual * 1e6:.1f} to {large * 1e6:.1f} µs", file=sys.stderr)
        if own:
            (growth, _, worst), slowest = max(own), max(large for _, large, _ in own) * 1e6
            worst = worst.replace("|", "\\|")
            print(f"| {group} | {len(own)} | {slowest:.0f} | {growth:.1f} | {worst} |")
        rows += [(growth, f"{group}: {name}") for growth, _, name in own]
    if over := [f"{name} grows {growth:.0f} times" for growth, name in rows if growth > LIMIT]:
        raise SystemExit("\n".join(over))


if __name__ == "__main__":
    main()
