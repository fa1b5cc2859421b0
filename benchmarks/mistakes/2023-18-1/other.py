def part1(data):
    x = y = twice_area = perimeter = 0
    for line in data.splitlines():
        heading, metres = line.split()[:2]
        n = int(metres)
        nx = x + n * ((heading == "R") - (heading == "L"))
        ny = y + n * ((heading == "D") - (heading == "U"))
        twice_area += x * ny - nx * y
        perimeter += n
        x, y = nx, ny
    return (abs(twice_area) + perimeter) // 2 + 1
