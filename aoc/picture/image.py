"""Rendering pictures as images, with Pillow."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from aoc.picture.canvas import Canvas
from aoc.picture.palette import BACKGROUND, COLOURS, Colour, block_colour

_LONGEST_SIDE = 840
_LARGEST_CELL = 32
_SMALLEST_LETTER = 12


def cell_size(width: int, height: int) -> int:
    """Return the side of one cell, in pixels, for a grid of this size."""
    return max(1, min(_LONGEST_SIDE // max(width, height), _LARGEST_CELL))


def png(picture: Canvas) -> bytes:
    """Encode the picture as a PNG."""
    stream = BytesIO()
    render(picture, cell_size(picture.width, picture.height)).save(stream, "PNG")
    return stream.getvalue()


def render(picture: Canvas, size: int) -> Image.Image:
    """Draw the picture with `size` pixels a side for each cell. Small cells are plain blocks."""
    shape = picture.width * size, picture.height * size
    if size < _SMALLEST_LETTER:
        plain = [block_colour(chr(code), ink=0, dimmed=picture.dimmed) for code in range(256)]
        blocks = _paletted(picture, picture.text.encode("latin-1", "replace"), plain)
        inks = _paletted(picture, picture.inks, [BACKGROUND, *COLOURS])
        is_inked = Image.frombytes("L", inks.size, picture.inks).point([0] + [255] * 255)
        return Image.composite(inks, blocks, is_inked).resize(shape, Image.Resampling.NEAREST)
    image = Image.new("RGB", shape)
    for index, (character, ink) in enumerate(zip(picture.text, picture.inks, strict=True)):
        y, x = divmod(index, picture.width)
        image.paste(_tile(character, ink, picture.dimmed, size), (x * size, y * size))
    return image


def _paletted(picture: Canvas, codes: bytes | bytearray, colours: list[Colour]) -> Image.Image:
    image = Image.frombytes("P", (picture.width, picture.height), codes)
    image.putpalette([level for colour in colours for level in colour])
    return image.convert("RGB")


@lru_cache(maxsize=1024)
def _tile(character: str, ink: int, dimmed: bool, size: int) -> Image.Image:
    """Draw one cell's character. `ink` is 0, or a highlight's colour counted from 1."""
    tile = Image.new("RGB", (size, size), COLOURS[ink - 1] if ink else BACKGROUND)
    if ink:
        text_colour = BACKGROUND
    elif dimmed:
        text_colour = 120, 120, 135
    else:
        text_colour = 220, 220, 220
    font = ImageFont.load_default(size * 0.8)
    ImageDraw.Draw(tile).text((size / 2, size / 2), character, text_colour, font, anchor="mm")
    return tile
