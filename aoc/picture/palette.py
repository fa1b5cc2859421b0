"""The colours of a picture."""

Colour = tuple[int, int, int]

# Okabe and Ito's palette, which people with the common kinds of colour blindness can tell apart.
COLOURS: list[Colour] = [
    (230, 159, 0),
    (86, 180, 233),
    (0, 158, 115),
    (240, 228, 66),
    (204, 121, 167),
    (213, 94, 0),
    (0, 114, 178),
]
BACKGROUND: Colour = (15, 15, 35)

BLANKS = ". "
MARKS = "o*+x%=~"
"""The character that each highlight colour shows on a blank cell."""


def block_colour(character: str, ink: int, dimmed: bool) -> Colour:
    """Return the colour of a cell that is drawn too small to show its character."""
    if ink:
        return COLOURS[ink - 1]
    if character in BLANKS:
        return BACKGROUND
    # Digits rise in brightness, so that a height map keeps its shape.
    level = 6 if character == "#" else (ord(character) - ord("0")) % 10
    grey = 45 + 6 * level if dimmed else 70 + 20 * level
    return grey, grey, grey
