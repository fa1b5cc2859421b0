"""Lines that define a name, as the nodes of a graph do, and the lines that refer to it."""

from collections import defaultdict
from collections.abc import Sequence

from aoc.compare.pieces.lines import LineStructure
from aoc.compare.pieces.structure import TextSection


def without_dangling(
    sections: Sequence[TextSection], defined: frozenset[str]
) -> list[TextSection] | None:
    """Remove each reference to a `defined` name whose own line is gone.

    A list loses the item. Any other line is removed, and then so are the references to its name.
    Return the remaining sections, or None if one would be empty.
    """
    lines = {
        (number, row): line
        for number, section in enumerate(sections)
        for row, line in enumerate(section.lines)
    }
    mentions = defaultdict[str, list[tuple[int, int]]](list)
    missing = set(defined)
    for place, line in lines.items():
        structure = sections[place[0]].line_structure
        missing.discard(structure.name_defined_by(line) or "")
        for name in structure.names_in(line):
            mentions[name].append(place)
    pending = sorted(missing)
    while pending:
        for place in mentions[pending.pop()]:
            if place not in lines:
                continue
            structure = sections[place[0]].line_structure
            if shorter := _without_names(structure, lines[place], missing):
                lines[place] = shorter
            elif lost := structure.name_defined_by(lines.pop(place)):
                missing.add(lost)
                pending.append(lost)
    kept: list[list[str]] = [[] for _ in sections]
    for (number, _), line in lines.items():
        kept[number].append(line)
    if not all(kept):
        return None
    return [old._replace(lines=tuple(new)) for old, new in zip(sections, kept, strict=True)]


def _without_names(structure: LineStructure, line: str, names: set[str]) -> str | None:
    """Return the line without the list items that use the names, or None if it needs them."""
    if names.isdisjoint(structure.names_in(line)):
        return line
    for found in structure.lists_in(line):
        items = [item for item in found.items if names.isdisjoint(structure.names_in(item))]
        shorter = found.line_with(line, items)
        is_free = names.isdisjoint(structure.names_in(shorter))
        if is_free and len(items) >= structure.count_of(found).least and structure.allows(shorter):
            return shorter
    return None
