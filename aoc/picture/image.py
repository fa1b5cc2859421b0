"""Pictures as pixels."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from aoc.picture.palette import BACKGROUND, COLOURS, block_colour
from aoc.picture.picture import Picture

_LONGEST_SIDE = 840
_LARGEST_CELL = 32
_SMALLEST_LETTER = 12


def cell_size(width: int, height: int) -> int:
    """Pixels a side for each cell of a grid of that shape."""
    return max(1, min(_LONGEST_SIDE // max(width, height), _LARGEST_CELL))


def png(picture: Picture) -> bytes:
    stream = BytesIO()
    render(picture, cell_size(picture.width, picture.height)).save(stream, "PNG")
    return stream.getvalue()


def render(picture: Picture, size: int) -> Image.Image:
    shape = picture.width * size, picture.height * size
    cells = zip(picture.text, picture.inks, strict=True)
    if size < _SMALLEST_LETTER:
        kinds = set(zip(picture.text, picture.inks, strict=True))
        colours = {kind: bytes(block_colour(*kind, picture.dimmed)) for kind in kinds}
        pixels = bytearray()
        for cell in cells:
            pixels += colours[cell]
        blocks = Image.frombytes("RGB", (picture.width, picture.height), pixels)
        return blocks.resize(shape, Image.Resampling.NEAREST)
    image = Image.new("RGB", shape)
    for index, (character, ink) in enumerate(cells):
        y, x = divmod(index, picture.width)
        image.paste(_tile(character, ink, picture.dimmed, size), (x * size, y * size))
    return image


@lru_cache(maxsize=1024)
def _tile(character: str, ink: int, dimmed: bool, size: int) -> Image.Image:
    tile = Image.new("RGB", (size, size), COLOURS[ink - 1] if ink else BACKGROUND)
    pen = BACKGROUND if ink else (120, 120, 135) if dimmed else (220, 220, 220)
    font = ImageFont.load_default(size * 0.8)
    ImageDraw.Draw(tile).text((size / 2, size / 2), character, pen, font, anchor="mm")
    return tile
