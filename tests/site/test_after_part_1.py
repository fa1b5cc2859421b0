"""A part 2 that counts on what part 1 leaves behind."""

import pytest

EXAMPLE = "[[example]]\npart1 = 5\ninput = 'x'"
SHARED = {
    "a global": """
        best = 7
        def part1(data):
            global best
            best = 1
            return 5
        def part2(data): return best
    """,
    "an argument": """
        seen = set()
        def walk(data, visited): visited.add(0)
        def part1(data): return walk(data, seen) or 5
        def part2(data): return 1 if seen else 7
    """,
    "a helper": """
        import helper
        def part1(data):
            helper.best = 1
            return 5
        def part2(data): return helper.best
    """,
    "too slow for a glance": """
        import time
        seen = []
        def part1(data): return time.sleep(1.2) or seen.append(0) or 5
        def part2(data): return 1 if seen else 7
    """,
    "not on the example": """
        seen = []
        def part1(data): return seen.extend(data[1:]) or 5
        def part2(data): return 1 if seen else 7
    """,
    "a file": """
        import os
        def part1(data): return open("passed", "w").write("1") and 5
        def part2(data): return 1 if os.path.exists("passed") else 7
    """,
    "no answer for the example": """
        seen = []
        def part1(data): return seen.append(0) or 5
        def part2(data): return data[9] and (1 if seen else 7)
    """,
}


@pytest.fixture(autouse=True)
def first_star(user, site):
    site.solved[2024, 1] = 1
    user.write("helper.py", "best = 7")


@pytest.mark.parametrize("examples", [EXAMPLE, None])
@pytest.mark.parametrize("kind", SHARED)
def test_it_is_held_back(user, site, kind, examples):
    user.write_day(SHARED[kind], examples)
    said = user.run("run 2024 1 --part 2 --submit", status=1).stderr
    assert "starts fresh" in said and "`solve`" in said and site.posts == []


def test_a_plain_run_says_so_and_force_sends_it(user, site):
    user.write_day(SHARED["a global"])
    assert "`solve`" in user.run("run 2024 1 --no-submit").stderr
    user.run("run 2024 1 --submit --force", status=1)
    assert site.posts == [(2, "7")]


def test_a_crash_is_explained(user):
    user.write_day(SHARED["a global"].replace("best = 7", ""))
    said = user.run("run 2024 1", status=1).stderr
    assert "NameError" in said and "`solve`" in said


def test_with_an_example_the_input_is_solved_once_and_the_trial_is_not_seen(user, site):
    code = """
        import functools, os, time
        @functools.cache
        def size(data): return print("solving", data[0]) or len(data)
        def part1(data): return size(data) and 5
        def part2(data):
            if data == "x":
                breakpoint()
            else:
                os.mkdir("ran " + str(os.getpid()))
                time.sleep(0.4)
            return size(data) and 1
    """
    user.write_day(code, EXAMPLE)
    done = user.run("run 2024 1 --part 2 --submit")
    assert done.stdout.count("solving") == 1 and "part 1" not in done.stderr
    assert site.posts == [(2, "1")] and len(list(user.folder.glob("ran *"))) == 1


def test_chance_on_the_example_is_not_blamed_on_part_1(user, site):
    code = "import random\ndef part1(data): return 5\n"
    user.write_day(
        code + "def part2(data): return 1 if data[1:] else random.getrandbits(60)", EXAMPLE
    )
    user.run("run 2024 1 --submit")
    assert site.posts == [(2, "1")]


def test_the_trial_does_not_replace_what_the_day_wrote_for_the_input(user, site):
    code = "def part1(data): return 5\ndef part2(data): open('seen', 'w').write(data[0]); return 1"
    user.write_day(code, EXAMPLE)
    user.run("run 2024 1 --submit")
    assert user.read("seen") == "X" and site.posts == [(2, "1")]
