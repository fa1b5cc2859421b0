"""Runs every day's examples."""

import pytest

from aoc.testing import check_example, example_params


@pytest.mark.parametrize("example", example_params(__file__))
def test_example(example):
    check_example(example)
