"""Scanners report the beacons around them, each from its own place and facing its own way.

Turned the right way, a report lies on a placed one at a single offset, where the scanner stands. So
each pair of a placed beacon and a turned one votes for an offset, and twelve votes settle it. No
turn changes the distances between beacons, so reports that share too few of those need no vote.
"""

from collections import Counter
from itertools import combinations
from math import comb

from aoc.parse import InputError, int_rows, sections
from aoc.points import Point, orientations

Cloud = list[Point]


def reports(data: str) -> list[Cloud]:
    found = []
    for section in sections(data):
        _, *beacons = int_rows(section)
        if {len(beacon) for beacon in beacons} != {3}:
            raise InputError.at(section, 0, 0, "expected a scanner's name, and then lines of x,y,z")
        found.append([Point(*beacon) for beacon in beacons])
    if not found:
        raise InputError("expected a scanner's report")
    return found


def gaps(beacons: Cloud) -> Counter[int]:
    return Counter(one.manhattan(other) for one, other in combinations(beacons, 2))


def locate(report: Cloud, known: Cloud, shared: int) -> tuple[Point, Cloud] | None:
    """Return where a scanner and its beacons are, or None if it shares too few with `known`."""
    if (gaps(report) & gaps(known)).total() < comb(shared, 2):
        return None
    for turned in orientations(report):
        offsets = Counter(placed - seen for placed in known for seen in turned)
        [(scanner, votes)] = offsets.most_common(1)
        if votes >= shared:
            return scanner, [scanner + seen for seen in turned]
    return None


def solve(data: str, *, shared: int = 12) -> tuple[int, int]:
    first, *lost = reports(data)
    scanners, clouds = [Point(0, 0, 0)], [first]
    for known in clouds:
        for report in lost.copy():
            if found := locate(report, known, shared):
                scanner, beacons = found
                scanners.append(scanner)
                clouds.append(beacons)
                lost.remove(report)
    if lost:
        raise InputError(f"{len(lost)} scanners share too few beacons with the others")
    farthest = max(one.manhattan(other) for one in scanners for other in scanners)
    return len({beacon for cloud in clouds for beacon in cloud}), farthest
