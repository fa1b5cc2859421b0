from fractions import Fraction


def part1(data):
    # Clip each forward path to the test area, then count the segments that cross.
    low, high = 2 * 10**14, 4 * 10**14
    segments = []
    for line in data.splitlines():
        (x, y, _), (dx, dy, _) = (map(int, half.split(",")) for half in line.split("@"))
        enter, leave = 0, 10**30
        for p, v in (x, dx), (y, dy):
            if v:
                first, last = sorted((Fraction(low - p, v), Fraction(high - p, v)))
                enter, leave = max(enter, first), min(leave, last)
            elif not low <= p <= high:
                leave = -1
        if enter <= leave:
            ends = [(x + dx * t, y + dy * t) for t in (enter, leave)]
            segments.append(((dy, -dx, dx * y - dy * x), ends))

    def straddles(line, ends):
        a, b, c = line
        p, q = (a * x + b * y + c for x, y in ends)
        return p != q and p * q <= 0

    return sum(
        straddles(line, other_ends) and straddles(other_line, ends)
        for i, (line, ends) in enumerate(segments)
        for other_line, other_ends in segments[:i]
    )
