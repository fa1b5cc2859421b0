import pytest

from aoc.site.likeness import Likeness
from aoc.site.page_examples import guessed_examples
from tests.stand_in import block, result

FIRST = f"<p>For example:</p>{block('1 2 3')}"
SIX = f"<p>It gives {result(6)}.</p>"


@pytest.mark.parametrize(
    ("articles", "wanted"),
    [
        ([FIRST + SIX], {"1 2 3": {1: "6"}}),
        ([f"<p>A key:</p>{block('# is a wall')}{FIRST}{SIX}"], {"1 2 3": {1: "6"}}),
        (
            [f"{FIRST}<p>In this example, it becomes:</p>{block('1 2 3 4')}{SIX}"],
            {"1 2 3": {1: "6"}},
        ),
        ([f"{FIRST}<p>For example:</p>{block('After 1 step: 1')}{SIX}"], {"1 2 3": {1: "6"}}),
        ([f"{FIRST}<p>Here is another example:</p>{block('6 0')}{SIX}"], {"6 0": {1: "6"}}),
        ([f"{FIRST}<p>So <em><code>6</code></em> of {result('XMAS')}.</p>"], {"1 2 3": {1: "6"}}),
        ([f"{FIRST}{SIX}<p>How many after {result(80)} days?</p>"], {"1 2 3": {1: "6"}}),
        ([f"{FIRST}<p>The example gives {result(6)}. And yours?</p>"], {"1 2 3": {1: "6"}}),
        ([f"<ul><li><code>4 5 6</code> gives {result(5)}.</li></ul>"], {"4 5 6": {1: "5"}}),
        (
            [f"{FIRST}<p>Here is an example that gives {result(2)}:</p>{block('1 1')}"],
            {"1 1": {1: "2"}},
        ),
        ([f"<p>For example:</p>{block('+-----+')}{FIRST}{SIX}"], {"1 2 3": {1: "6"}}),
        ([f"<p>Why?</p><p>Who knows.</p>{FIRST}{SIX}<p>Find yours.</p>"], {"1 2 3": {1: "6"}}),
        ([f"{FIRST}<p>You have <code>10</code> minutes.</p>"], {}),
        ([FIRST], {}),
        ([SIX], {"": {1: "6"}}),
        (
            [f"<p>For example, drawn:</p>{block('#.# 1')}<p>Listed:</p>{block('1 2')}{SIX}"],
            {"1 2": {1: "6"}},
        ),
        (
            [f"<p>For example, one of them is:</p>{block('1')}<p>All:</p>{block('1 2')}{SIX}"],
            {"1 2": {1: "6"}},
        ),
        (
            [f"<p>For example, take <code>1 2 3</code> (see <code>notes</code>).</p>{SIX}"],
            {"1 2 3": {1: "6"}},
        ),
        (
            [f"{FIRST}{SIX}<ul><li><code>12345</code> gives {result(5)}.</li></ul>"],
            {"1 2 3": {1: "6"}},
        ),
        ([f"<p>For example:</p>{block('..#..')}{SIX}"], {"": {1: "6"}}),
        ([f"{FIRST}<p>It becomes <code>1,<em>5</em>,3</code>.</p>"], {}),
        ([f"{FIRST}<p>So <code>1 + 5 = <em>6</em></code>.</p>"], {"1 2 3": {1: "6"}}),
        ([f"{SIX}<p>For example, <code>1 2 3</code> is valid.</p>"], {"": {1: "6"}}),
        (
            [f"<ul><li>{result(6)}, by <code>2 1 0</code>:{block('1 2 3')}</li></ul>", SIX],
            {"1 2 3": {1: "6", 2: "6"}},
        ),
        ([FIRST + SIX, f"<p>Now {result(7)}.</p>"], {"1 2 3": {1: "6", 2: "7"}}),
        ([FIRST + SIX, f"<p>For example:</p>{block('#->#')}{SIX}"], {"1 2 3": {1: "6", 2: "6"}}),
        (
            [FIRST + SIX, f"<p>For example:</p>{block('4 2')}{SIX}"],
            {"1 2 3": {1: "6"}, "4 2": {2: "6"}},
        ),
    ],
)
def test_reading_a_page(articles, wanted):
    html = "".join(f"<article>{article}</article>" for article in articles)
    assert {
        example.text: example.answers for example in guessed_examples(html, "70 8 19 4")
    } == wanted


@pytest.mark.parametrize(
    ("text", "share", "coverage"),
    [("Ab 7,8", 1, 1), ("Xyz 123,4\nQ 0", 7 / 8, 1), ("12,3", 3 / 4, 3 / 7), ("#..#", 0, 0)],
)
def test_likeness(text, share, coverage):
    likeness = Likeness("Move 10,20")
    assert (likeness.share(text), likeness.coverage(text)) == pytest.approx(
        (share, coverage), abs=0.1
    )
