from io import BytesIO

import pytest
from PIL import Image

from aoc.grid import Grid, Mask, SparseGrid, regions
from aoc.picture import animation, save_gif
from aoc.picture.palette import BACKGROUND, COLOURS


def test_plain_text(capsys):
    grid = Grid([[0, 10], ["\x1b", None]])
    grid.draw([(1, 1), (5, 5)]).show()
    assert capsys.readouterr().out == "0#\n?o\n"
    assert str(Mask.of(3, 1, [(0, 0)]).draw([(1, 0)], [(2, 0)])) == "#o*"
    assert str(SparseGrid(".", {(-1, -1): "#"}).draw([(1, 0)])) == "#..\n..o"
    with pytest.raises(ValueError, match="dim"):
        grid.draw(rest="hide")


@pytest.mark.parametrize("width", [3, 300])
def test_each_set_has_its_colour_in_the_image(width):
    picture = Grid.filled(width, 2, ".").draw([(0, 0)], [(2, 1)])
    with Image.open(BytesIO(picture._repr_png_())) as image:
        size = image.width // width
        corners = [image.getpixel((x * size, y * size)) for x, y in [(0, 0), (2, 1), (1, 0)]]
    assert corners == [COLOURS[0], COLOURS[1], BACKGROUND]


def test_touching_sets_differ_after_the_colours_run_out():
    grid = Grid.parse("ABCDEFG\nHIJKLMN")
    inks = grid.draw(*regions(grid)).inks
    assert all(inks[x] != inks[x + 7] for x in range(7))


def walker(steps):
    return (SparseGrid(".", {(-step, 0): "#"}).draw([(-step, 0)]) for step in range(steps))


def test_a_long_animation_is_sampled_and_keeps_its_ends(tmp_path):
    save_gif(walker(840), tmp_path / "walk.gif")
    with Image.open(tmp_path / "walk.gif") as gif:
        assert 100 <= gif.n_frames <= animation.FRAME_LIMIT
        assert gif.convert("RGB").getpixel((839, 0)) == COLOURS[0]
        gif.seek(gif.n_frames - 1)
        assert gif.convert("RGB").getpixel((0, 0)) == COLOURS[0]


def test_large_frames_lower_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(animation, "PIXEL_LIMIT", 8400)
    save_gif(walker(840), tmp_path / "walk.gif")
    with Image.open(tmp_path / "walk.gif") as gif:
        assert 2 <= gif.n_frames <= 10
    with pytest.raises(ValueError, match="no pictures"):
        save_gif([], tmp_path / "none.gif")


@pytest.mark.parametrize("corners", [[(0, 0), (70_000, 0)], [(0, 0), (9000, 9000)]])
def test_a_gif_that_drifts_too_far_is_refused(tmp_path, corners):
    pictures = (SparseGrid(".", {corner: "#"}).draw() for corner in corners)
    with pytest.raises(ValueError, match="limit"):
        save_gif(pictures, tmp_path / "drift.gif")
    assert not list(tmp_path.iterdir())
