"""Pure functions that merge an example from the puzzle's page into the user's examples."""

from collections.abc import Collection, Sequence

from aoc.workspace.cases import Case


def same_text(one: str, other: str) -> bool:
    """Return whether two texts are equal, but for the trailing spaces that an editor trims."""
    return _trimmed(one) == _trimmed(other)


def is_among(text: str, others: Collection[str]) -> bool:
    """Return whether the text equals one of the others, but for trailing spaces."""
    return _trimmed(text) in map(_trimmed, others)


def merge(
    existing: Sequence[Case], new: Case, *, is_choice: bool = False, replaces: Case | None = None
) -> list[Case]:
    """Return the examples with `new`, a text and one part's answer, merged in.

    An existing answer changes only if `is_choice` says that the user chose `new`. `replaces` is the
    entry that then loses that part's answer. Entries keep their numbers, and a new one has none.
    """
    [part] = new.expected
    same_input = [case for case in existing if same_text(case.data, new.data)]
    if not is_choice and any(part in case.expected for case in same_input):
        return list(existing)
    # Part 2's answer rests on part 1's block, so it moves with that; never the other way round.
    movable = [replaces] if replaces and (part == 1 or 1 not in replaces.expected) else []
    same_input.sort(key=lambda case: part not in case.expected)
    target = next((case for case in same_input + movable if _can_share(case, new)), None)
    merged = []
    for case in existing:
        if case is target:
            merged.append(_combined(case, new, is_choice))
        elif case is replaces or (is_choice and case in same_input and part in case.expected):
            rest = {other: answer for other, answer in case.expected.items() if other != part}
            if rest:
                is_guessed = case.is_guessed and (part == 1 or case.is_retired)
                merged.append(case._replace(expected=rest, is_guessed=is_guessed))
        else:
            merged.append(case)
    if target is None:
        inherited = same_input[0].params if same_input and is_choice else {}
        merged.append(new._replace(params=inherited | new.params))
    return merged


def retire(
    existing: Sequence[Case], numbers: Collection[int | None], part: int, reason: str
) -> list[Case]:
    """Return the examples, with the part's answer skipped in those that have the `numbers`.

    A `skip` holds for a whole entry, so an answer that shares its entry moves to a new one.
    """
    kept = []
    moved = []
    for case in existing:
        remaining = {other: answer for other, answer in case.expected.items() if other != part}
        if case.number not in numbers or not case.parts_among([part]):
            kept.append(case)
        elif remaining:
            kept.append(case._replace(expected=remaining))
            retired = {part: case.expected[part]}
            moved.append(case._replace(expected=retired, number=None, skip=reason))
        else:
            kept.append(case._replace(skip=reason))
    return kept + moved


def aim_part_2(
    found: Case, existing: Sequence[Case], part_1_texts: Collection[str], *, is_only: bool
) -> Case | None:
    """Return part 2's example with the text it belongs to, or None if the user deleted that.

    `part_1_texts` are those of part 1's article. Any other text is a new example, and stays. If
    `is_only`, part 2 has no other example, so its answer can follow the block that the user chose.
    """
    if found.data and not is_among(found.data, part_1_texts):
        return found
    on_page = [
        case for case in existing if is_among(case.data, part_1_texts) and not case.is_retired
    ]
    chosen = [case for case in on_page if 1 in case.expected and not case.is_guessed]
    kept = [case for case in on_page if same_text(case.data, found.data)]
    if any(1 in case.expected or not chosen for case in kept):
        return found
    substitute = next(iter(chosen + on_page), None) if is_only else None
    return substitute and found._replace(data=substitute.data)


def _can_share(case: Case, new: Case) -> bool:
    """Return whether `new` can join the entry, whose parameters would apply to both parts."""
    if case.is_retired:
        return False
    is_second = 2 in new.expected and 1 in case.expected
    return not is_second or case.params | new.params == case.params


def _combined(case: Case, new: Case, is_choice: bool) -> Case:
    # A choice confirms the entry, but for an answer to part 2 that has only moved with its block.
    is_unconfirmed = not is_choice or (1 in new.expected and 2 in case.expected)
    return case._replace(
        data=case.data if same_text(case.data, new.data) else new.data,
        expected=case.expected | new.expected,
        params=case.params | new.params,
        skip=None if is_choice else case.skip,
        is_guessed=new.is_guessed or (case.is_guessed and is_unconfirmed),
    )


def _trimmed(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().split("\n")]
