"""Days that take many small steps, as a user would first write them, beside plain Python."""

import re
from collections import Counter
from itertools import combinations, cycle, pairwise

from measure import inputs_folder, print_ratios

from aoc.grid import Box, Direction, Field, Grid, Mask, Position
from aoc.parse import int_rows, ints

ROCKS = ["####", ".#.\n###\n.#.", "..#\n..#\n###", "#\n#\n#\n#", "##\n##"]
GLIDER = [".#.", "..#", "###"]


def tower_of_masks(data):
    shapes = cycle([Mask.endless(Grid.parse(rock).mask("#")) for rock in ROCKS])
    jets, pile = cycle(map(Direction.parse, data)), Mask.endless(Box((0, 0), (6, 0)))
    for _ in range(2022):
        rock = next(shapes)
        rock = rock.shift((2, pile.box.top - 4 - rock.box.bottom))
        while True:
            pushed = rock.shift(next(jets))
            if pushed.box.left >= 0 and pushed.box.right < 7 and not pushed & pile:
                rock = pushed
            if not (fallen := rock.shift(Direction.DOWN)).isdisjoint(pile):
                break
            rock = fallen
        pile |= rock
    return -pile.box.top


def tower_of_sets(data):
    shapes = cycle(
        [
            {
                (x, y)
                for y, row in enumerate(rock.split()[::-1])
                for x, c in enumerate(row)
                if c == "#"
            }
            for rock in ROCKS
        ]
    )
    jets, pile, top = cycle([1 if c == ">" else -1 for c in data]), {(x, 0) for x in range(7)}, 0
    for _ in range(2022):
        rock = {(x + 2, y + top + 4) for x, y in next(shapes)}
        while True:
            dx = next(jets)
            pushed = {(x + dx, y) for x, y in rock}
            if all(0 <= x < 7 for x, _ in pushed) and not pushed & pile:
                rock = pushed
            if not (fallen := {(x, y - 1) for x, y in rock}).isdisjoint(pile):
                break
            rock = fallen
        pile |= rock
        top = max(top, *(y for _, y in rock))
    return top


def claims(data):
    return [list(map(int, re.findall(r"\d+", line))) for line in data.split("\n")]


def cloth_as_field(data):
    boxes = {claim: Box.at((x, y), width, height) for claim, x, y, width, height in claims(data)}
    cloth = Field.filled(1000, 1000, 0)
    for box in boxes.values():
        cloth[box] += 1
    return len(cloth > 1), [claim for claim, box in boxes.items() if cloth[box].max() == 1]


def cloth_as_counter(data):
    cells = {
        claim: [(a, b) for a in range(x, x + width) for b in range(y, y + height)]
        for claim, x, y, width, height in claims(data)
    }
    cloth = Counter(cell for own in cells.values() for cell in own)
    alone = [claim for claim, own in cells.items() if max(cloth[cell] for cell in own) == 1]
    return sum(n > 1 for n in cloth.values()), alone


def rule_book(data):
    pairs = ([Grid(side.split("/")) for side in line.split(" => ")] for line in data.split("\n"))
    return {form.snapshot(): grown for seen, grown in pairs for form in seen.orientations()}


def art_by_subgrids(data):
    rules, art = rule_book(data), Grid(GLIDER)
    for _ in range(18):
        size = 3 if art.width % 2 else 2
        count = art.width // size
        larger = Grid.filled(count * (size + 1), count * (size + 1), ".")
        for cell in Box.at((0, 0), count, count):
            block = art.subgrid(cell * size, size, size)
            larger[Box.at(cell * (size + 1), size + 1, size + 1)] = rules[block.snapshot()]
        art = larger
    return art.count("#")


def art_by_blocks(data):
    rules, art = rule_book(data), Grid(GLIDER)
    for _ in range(18):
        art = Grid.join(art.blocks(3 if art.width % 2 else 2).map(rules.get))
    return art.count("#")


def art_by_strings(data):
    rules, art = {}, GLIDER
    for line in data.split("\n"):
        seen, grown = (side.split("/") for side in line.split(" => "))
        for _ in range(4):
            seen = ["".join(column) for column in zip(*seen[::-1], strict=True)]
            rules[tuple(seen)] = rules[tuple(seen[::-1])] = grown
    for _ in range(18):
        size, larger = 3 if len(art) % 2 else 2, []
        for y in range(0, len(art), size):
            band = art[y : y + size]
            starts = range(0, len(art), size)
            blocks = [rules[tuple([row[x : x + size] for row in band])] for x in starts]
            larger += map("".join, zip(*blocks, strict=True))
        art = larger
    return sum(row.count("#") for row in art)


def carpet_of_boxes(data):
    tiles = int_rows(data, 2)
    edges = [Box(a, b) for a, b in pairwise(tiles + tiles[:1])]
    for box in sorted((Box(a, b) for a, b in combinations(tiles, 2)), key=len, reverse=True):
        if not any(map(box.grow(-1).overlap, edges)):
            return box.area


def carpet_of_tuples(data):
    def box_of(a, b):
        return min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])

    def area(box):
        return (box[2] - box[0] + 1) * (box[3] - box[1] + 1)

    tiles = int_rows(data, 2)
    edges = [box_of(a, b) for a, b in pairwise(tiles + tiles[:1])]
    for box in sorted((box_of(a, b) for a, b in combinations(tiles, 2)), key=area, reverse=True):
        left, top, right, bottom = box
        for x0, y0, x1, y1 in edges:
            if x0 < right and left < x1 and y0 < bottom and top < y1:
                break
        else:
            return area(box)


def traps_as_mask(data):
    traps, safe = Grid.parse(data).mask("^"), 0
    for _ in range(400_000):
        safe += len(data) - len(traps)
        traps = traps.shift(Direction.LEFT) ^ traps.shift(Direction.RIGHT)
    return safe


def traps_as_int(data):
    traps, safe = int(data.replace("^", "1").replace(".", "0"), 2), 0
    row = (1 << len(data)) - 1
    for _ in range(400_000):
        safe += len(data) - traps.bit_count()
        traps = (traps << 1 ^ traps >> 1) & row
    return safe


def probe_on_positions(data):
    left, right, low, high = ints(data)
    target, hits = Box((left, low), (right, high)), 0
    for velocity in Box((1, low), (right, -low)):
        probe = Position(0, 0)
        while probe.x <= right and probe.y >= low:
            probe += velocity
            velocity -= (velocity.sign().x, 1)
            if probe in target:
                hits += 1
                break
    return hits


def probe_on_ints(data):
    left, right, low, high = ints(data)
    hits = 0
    for first_dy in range(low, 1 - low):
        for first_dx in range(1, right + 1):
            x, y, dx, dy = 0, 0, first_dx, first_dy
            while x <= right and y >= low:
                x, y = x + dx, y + dy
                dx, dy = dx - 1 if dx else 0, dy - 1
                if left <= x <= right and low <= y <= high:
                    hits += 1
                    break
    return hits


CASES = [
    (2022, 17, "a rock and the pile as endless masks", tower_of_masks, tower_of_sets),
    (2018, 3, "boxes of a Field", cloth_as_field, cloth_as_counter),
    (2017, 21, "`subgrid`, `snapshot` and a paste", art_by_subgrids, art_by_strings),
    (2017, 21, "`blocks` and `join`", art_by_blocks, art_by_strings),
    (2025, 9, "`any(map(box.overlap, edges))`", carpet_of_boxes, carpet_of_tuples),
    (2016, 18, "a mask of one row, stepped 400,000 times", traps_as_mask, traps_as_int),
    (2021, 17, "a probe and its velocity as Positions", probe_on_positions, probe_on_ints),
]


if __name__ == "__main__":
    print_ratios(CASES, inputs_folder(__doc__))
