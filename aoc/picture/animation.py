"""Encoding many pictures as one GIF, in bounded memory."""

import sys
from collections.abc import Iterable, Iterator
from io import BytesIO

from PIL import Image
from rich.console import Console
from rich.progress import Progress

from aoc.picture.canvas import Canvas, TooLarge, check_area
from aoc.picture.image import cell_size, render
from aoc.picture.palette import BACKGROUND

FRAME_LIMIT = 200
PIXEL_LIMIT = 80_000_000
"""The limit for all frames together. Pillow holds them, at a byte a pixel, until it writes."""
_LONGEST_SIDE = 65_535
"""The limit of the GIF format."""
_LAST_FRAME_MS = 2000


def gif(pictures: Iterable[Canvas], fps: float) -> bytes:
    """Encode the pictures as an animated GIF that pauses on its last frame."""
    console = Console(stderr=True, force_jupyter=False)
    with Progress(
        console=console, transient=True, redirect_stdout=False, disable=not sys.stderr.isatty()
    ) as progress:
        kept = _sample(progress.track(pictures, description="Drawing"))
        if not kept:
            raise ValueError("there are no pictures to save")
        frames = _frames(progress.track(kept, description="Encoding"), _box(kept))
        durations = [max(round(1000 / fps), 20)] * (len(kept) - 1) + [_LAST_FRAME_MS]
        stream = BytesIO()
        next(frames).save(
            stream, "GIF", save_all=True, append_images=frames, duration=durations, loop=0
        )
    return stream.getvalue()


def _sample(pictures: Iterable[Canvas]) -> list[Canvas]:
    """Return every nth picture and the last. The count is unknown, so n doubles as needed."""
    kept: list[Canvas] = []
    stride = 1
    last = None
    for number, last in enumerate(pictures):
        if number % stride == 0:
            kept.append(last)
            _, _, width, height = _box(kept)
            pixels = width * height * cell_size(width, height) ** 2
            while len(kept) >= max(min(FRAME_LIMIT, PIXEL_LIMIT // pixels), 2):
                kept = kept[::2]
                stride = stride * 2
    return kept if last is None or last is kept[-1] else [*kept, last]


def _box(pictures: list[Canvas]) -> tuple[int, int, int, int]:
    """Return the left, top, width and height around all the pictures, whose origins may differ."""
    left, top = min(p.origin[0] for p in pictures), min(p.origin[1] for p in pictures)
    right = max(p.origin[0] + p.width for p in pictures)
    bottom = max(p.origin[1] + p.height for p in pictures)
    width, height = right - left, bottom - top
    check_area(width, height)
    if max(width, height) > _LONGEST_SIDE:
        raise TooLarge(f"{width} x {height} is past a GIF's limit of {_LONGEST_SIDE:,} a side")
    return left, top, width, height


def _frames(pictures: Iterable[Canvas], box: tuple[int, int, int, int]) -> Iterator[Image.Image]:
    left, top, width, height = box
    size = cell_size(width, height)
    for picture in pictures:
        frame = Image.new("RGB", (width * size, height * size), BACKGROUND)
        x, y = picture.origin
        frame.paste(render(picture, size), ((x - left) * size, (y - top) * size))
        yield frame
