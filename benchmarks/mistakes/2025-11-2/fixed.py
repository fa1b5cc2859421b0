"""The same code, with the mistake mended."""


def part2(data):
    outputs = {}
    for line in data.splitlines():
        name, targets = line.split(": ")
        outputs[name] = targets.split()
    memo = {}

    def paths(device, dac, fft):
        if device == "out":
            return int(dac and fft)
        dac, fft = dac or device == "dac", fft or device == "fft"
        key = device, dac, fft
        if key not in memo:
            memo[key] = sum(paths(target, dac, fft) for target in outputs[device])
        return memo[key]

    return paths("svr", False, False)
