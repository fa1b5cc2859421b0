"""Asking a day for its pictures."""

from aoc.base.errors import Failure, WrongCall
from aoc.picture import Picture
from aoc.runner.job import Job
from aoc.runner.messages import Reply
from aoc.runner.worker.arguments import arguments_for
from aoc.runner.worker.call import Replies
from aoc.runner.worker.load import load_day
from aoc.scripts.recognition import is_script

_HOW_TO_ADD = """\
has no pictures. To give it some, add a function like this:

def show(data: str, part: int):
    grid = Grid.parse(data)
    yield grid.draw(grid.mask("#"))  # yield several for an animation"""


def pictures(job: Job) -> Replies:
    """A reply for each picture that `show` gives, and then one with no value."""
    has_drawn = False
    path = job.program.path
    # Loading a script would run it, on none of our text.
    show = None if is_script(job.program) else getattr(load_day(job.program), "show", None)
    if show is None:
        raise WrongCall(f"{path} {_HOW_TO_ADD}")
    drawn = show(job.input.text, **arguments_for(show, {**job.input.params, "part": job.parts[0]}))
    if isinstance(drawn, Picture):
        drawn = [drawn]
    for picture in drawn or ():
        if not isinstance(picture, Picture):
            raise Failure(f"show yielded a {type(picture).__name__}: yield its .draw().")
        has_drawn = True
        yield Reply(picture, has_more=True)
    if not has_drawn:
        raise Failure(f"show in {path} yielded no picture.")
    yield Reply(None)
