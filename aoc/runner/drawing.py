"""Asking a day for its pictures."""

from collections.abc import Iterator

from aoc.base.errors import Failure, WrongCall
from aoc.picture import Picture
from aoc.runner.cases import Case
from aoc.runner.days import Day
from aoc.runner.faults import describe_fault
from aoc.runner.params import arguments_for

_HOW_TO_ADD = """\
has no pictures. To give it some, add a function like this:

def show(data: str, part: int):
    grid = Grid.parse(data)
    yield grid.draw(grid.mask("#"))  # yield several for an animation"""


def pictures_of(day: Day, case: Case, part: int) -> Iterator[Picture]:
    drawn = False
    try:
        show = getattr(day.load(), "show", None)
        if show is None:
            raise WrongCall(f"{day.path} {_HOW_TO_ADD}")
        pictures = show(case.data, **arguments_for(show, case.params | {"part": part}))
        for picture in [pictures] if isinstance(pictures, Picture) else pictures or ():
            if not isinstance(picture, Picture):
                raise Failure(f"show yielded a {type(picture).__name__}: yield its .draw().")
            drawn = True
            yield picture
    except Failure:
        raise
    except Exception as error:
        raise Failure(describe_fault(error, case.name)) from None
    if not drawn:
        raise Failure(f"show in {day.path} yielded no picture.")
