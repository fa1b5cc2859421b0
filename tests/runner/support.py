"""Small repositories of scripts, with their answers already accepted."""

import hashlib
import json

TEXT, EXAMPLE = "11\n22\n33", "[[example]]\npart1 = 5\npart2 = 6\ninput = '''\n2\n3'''"
SOLVE = (
    "\nimport math\nrows = list(map(int, text.split()))\none, two = sum(rows), math.prod(rows)\n"
)
PRINT = SOLVE + "print(one)\nprint(two)"
CORRECT = [("66", "correct"), ("7986", "correct")]
WITH_EXAMPLE = [("5", "correct"), ("6", "correct"), *CORRECT]


def repository(user, files, *, settings="", is_accepted=True, days=(1,)):
    """Write the files and run `aoc init`. Returns what that says."""
    user.log_out()
    for name, content in files.items():
        user.write(name, content)
    for day in days:
        user.write(f"inputs/2020/{day:02}.txt", TEXT + "\n")
        accepted = {hashlib.sha256(TEXT.encode()).hexdigest(): {"1": "66", "2": "7986"}}
        record = {"format": 1, "accepted": accepted if is_accepted else {}}
        user.write(f"inputs/2020/{day:02}.json", json.dumps(record))
    said = user.run("init").stdout
    user.write("pyproject.toml", user.read("pyproject.toml") + settings)
    return said


def script(user, code, files=None, **options):
    repository(
        user, {"2020/day01/sol.py": code, "2020/day01/sol.toml": EXAMPLE} | (files or {}), **options
    )


def verdicts(user, line="run 2020 1", **options):
    return [(record["answer"], record["verdict"]) for record in user.json(line, **options)]
