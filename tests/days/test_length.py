import ast
from pathlib import Path

import pytest

import aoc.days


@pytest.mark.parametrize(
    "path",
    sorted(Path(aoc.days.__file__).parent.glob("*/day*.py")),
    ids=lambda path: f"{path.parent.name}-{path.stem}",
)
def test_a_day_has_at_most_35_lines_of_code(path):
    source, left_out = path.read_text(encoding="utf-8"), set()
    for node in ast.walk(ast.parse(source)):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_show = isinstance(node, ast.FunctionDef) and node.name == "show"
        if is_docstring or is_show or isinstance(node, ast.Import | ast.ImportFrom):
            left_out.update(range(node.lineno, node.end_lineno + 1))
    lines = [line for n, line in enumerate(source.split("\n"), 1) if n not in left_out]
    assert sum(bool(line.strip()) for line in lines) <= 35
