"""Asking a day for its pictures."""

from collections.abc import Iterator

from aoc.base.errors import Failure, WrongCall
from aoc.picture import Picture
from aoc.runner.faults import describe_fault
from aoc.runner.job import Job
from aoc.runner.load import fresh_start
from aoc.runner.params import arguments_for
from aoc.runner.source import is_script

_HOW_TO_ADD = """\
has no pictures. To give it some, add a function like this:

def show(data: str, part: int):
    grid = Grid.parse(data)
    yield grid.draw(grid.mask("#"))  # yield several for an animation"""


def pictures_of(job: Job) -> Iterator[Picture]:
    drawn, path = False, job.program.path
    try:
        with fresh_start(job) as load:
            # Loading a script would run it, on none of our text and with no guard on its submits.
            show = None if is_script(job.program) else getattr(load(), "show", None)
            if show is None:
                raise WrongCall(f"{path} {_HOW_TO_ADD}")
            pictures = show(job.text, **arguments_for(show, job.params | {"part": job.parts[0]}))
            for picture in [pictures] if isinstance(pictures, Picture) else pictures or ():
                if not isinstance(picture, Picture):
                    raise Failure(f"show yielded a {type(picture).__name__}: yield its .draw().")
                drawn = True
                yield picture
    except Failure:
        raise
    except (Exception, SystemExit) as error:
        raise Failure(describe_fault(error, job.name)) from None
    if not drawn:
        raise Failure(f"show in {path} yielded no picture.")
