"""Asking a day for its pictures."""

from aoc.base.errors import Failure, WrongCall
from aoc.picture import Picture
from aoc.runner.call_folder import CallFolder
from aoc.runner.messages import Reply
from aoc.runner.worker.arguments import arguments_for
from aoc.runner.worker.call import Replies
from aoc.runner.worker.load import load_day

_HOW_TO_ADD = """\
has no pictures. To give it some, add a function like this:

def show(data: str, part: int):
    grid = Grid.parse(data)
    yield grid.draw(grid.mask("#"))  # yield several for an animation"""


def pictures(call: CallFolder) -> Replies:
    """A reply for each picture that `show` gives, and then one with no value."""
    has_drawn = False
    job = call.job
    path = job.program.path
    show = getattr(load_day(call), "show", None)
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
