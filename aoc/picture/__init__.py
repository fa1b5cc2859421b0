"""Pictures of grids: in the terminal, in a notebook, as a PNG or as an animated GIF."""

from aoc.picture.canvas import Rest
from aoc.picture.picture import Picture, play, save_gif

__all__ = ["Picture", "Rest", "play", "save_gif"]
