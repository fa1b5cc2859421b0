import pytest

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
        ([f"{FIRST}<p>Here is another example:</p>{block('6')}{SIX}"], {"6": {1: "6"}}),
        ([f"{FIRST}<p>So <em><code>6</code></em> of {result('XMAS')}.</p>"], {"1 2 3": {1: "6"}}),
        ([f"{FIRST}{SIX}<p>How many after {result(80)} days?</p>"], {"1 2 3": {1: "6"}}),
        ([f"{FIRST}<p>The example gives {result(6)}. And yours?</p>"], {"1 2 3": {1: "6"}}),
        ([f"<ul><li><code>abcde</code> gives {result(5)}.</li></ul>"], {"abcde": {1: "5"}}),
        (
            [f"{FIRST}<p>Here is an example that gives {result(2)}:</p>{block('1 1')}"],
            {"1 1": {1: "2"}},
        ),
        ([f"<p>For example:</p>{block('+-----+')}{FIRST}{SIX}"], {"1 2 3": {1: "6"}}),
        ([f"<p>Why?</p><p>Who knows.</p>{FIRST}{SIX}<p>Find yours.</p>"], {"1 2 3": {1: "6"}}),
        ([f"{FIRST}<p>You have <code>10</code> minutes.</p>"], {}),
        ([FIRST], {}),
        ([SIX], {}),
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
    assert {example.text: example.answers for example in guessed_examples(html)} == wanted
