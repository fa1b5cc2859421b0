def part2(data):
    rules, messages = {}, []
    for line in data.splitlines():
        if ":" in line:
            name, body = line.replace('"', "").split(":")
            rules[name] = [option.split() for option in body.split("|")]
        elif line:
            messages.append(line)
    rules["8"] = [["42"], ["42", "8"]]
    rules["11"] = [["42", "31"], ["42", "11", "31"]]

    def valid(message):
        stack = [(0, ["0"])]
        while stack:
            i, symbols = stack.pop()
            if not symbols or i == len(message):
                if not symbols and i == len(message):
                    return True
            elif symbols[0] in rules:
                rest = symbols[1:]
                for option in rules[symbols[0]]:
                    stack.append((i, option + rest))
            elif symbols[0] == message[i]:
                stack.append((i + 1, symbols[1:]))
        return False

    return sum(map(valid, messages))
