import pytest

from aoc.grid import Grid
from aoc.parse import InputError, graph_of, int_rows, ints, sections
from aoc.search import bfs


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2-4,6-8", [2, 4, 6, 8]),
        ("p=0,4 v=3,-3", [0, 4, 3, -3]),
        ("x=-5..-1", [-5, -1]),
        ("-3--1", [-3, -1]),
        ("room-12 +7", [12, 7]),
        ("none", []),
    ],
)
def test_ints(text, expected):
    assert ints(text) == expected


@pytest.mark.parametrize("end", ["", "\n", "\r\n \r\n"])
def test_int_rows_without_a_count_has_a_row_for_each_line(end):
    assert int_rows(f"1 2\r\nnone\r\n3{end}") == [[1, 2], [], [3]]


def test_int_rows_names_the_line():
    with pytest.raises(InputError, match="line 2, column 1: expected 2 integers, found 1"):
        int_rows("1,2\n3\n4,5", 2)


def test_sections_keep_spaces_and_take_any_blank_gap():
    assert sections("  a \nb\n \n\nc\r\n\r\nd\n") == ["  a \nb", "c", "d"]
    assert sections("") == []
    with pytest.raises(InputError, match="expected 2 sections"):
        sections("a\nb", 2)


def test_an_error_in_a_section_names_the_line_of_the_whole_text():
    _, second = sections("..\n..\n\n..\n.x")
    with pytest.raises(InputError, match="line 5, column 2"):
        Grid.parse(second, alphabet=".")


@pytest.mark.parametrize(
    "links", ["a-b\r\nb-c\r\n\r\n", ["b <-> a, c", "a: b"], ["a)b", ("b", "c")]]
)
def test_a_graph_has_each_link_once_in_both_ways(links):
    assert graph_of(links, both_ways=True) == {"a": ["b"], "b": ["a", "c"], "c": ["b"]}


def test_a_cost_is_not_taken_for_a_node():
    with pytest.raises(ValueError, match="pair of nodes"):
        graph_of([("a", "b", 5)])


def test_a_one_way_graph_keeps_its_repeats_and_a_dict_is_refused():
    assert graph_of("AAA = (BBB, BBB)") == {"AAA": ["BBB", "BBB"], "BBB": []}
    with pytest.raises(TypeError, match="as pairs"):
        graph_of({"a": ["b"]}, both_ways=True)


def test_a_number_is_not_taken_for_a_dead_end_in_a_graph_of_text():
    graph = graph_of("0 <-> 1")
    assert len(bfs("0", graph.get).distances) == 2 and graph.get("2") is None
    with pytest.raises(TypeError, match="write '0'"):
        bfs(0, graph.get)
