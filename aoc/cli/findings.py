"""Formats the findings of a comparison as sentences or as JSON."""

from collections.abc import Iterator

from aoc.base.files import short
from aoc.base.terminal import shortened
from aoc.compare.finding import Finding, Piece
from aoc.runner.stack import with_stack
from aoc.workspace.days import Day

_MOST_LINES = 60
_MOST_CHARACTERS = 4000
_LINES_AT_EACH_END = 3
_COLUMNS = 70
_HIDDEN = "something else, which is not shown since it is its answer for your input"


def remarks(finding: Finding) -> Iterator[str]:
    """Yield the errors and hints that are printed on stderr, above a finding's summary."""
    if finding.obstacle and not finding.piece:
        solution, answer = finding.obstacle
        if answer.error and (finding.whole == "failed" or not finding.is_other(solution)):
            yield answer.error
        is_syntax_error = answer.fault is not None and answer.fault.cause.startswith("SyntaxError")
        if is_syntax_error and solution.path.suffix != ".py":
            yield "For a program in another language, give the line that runs it with --command."
    if finding.guessed:
        yield (
            f"The answer of {_name(finding.guessed)} was guessed from its last lines. "
            f"A label such as `Part {finding.part}:` would make it certain."
        )
        if finding.part == 1 and finding.piece:
            yield "If it prints part 2 alone, add --part 2."


def summary(finding: Finding) -> str:
    """Describe the result of checking one part, alone or against one other solution."""
    part = f"Part {finding.part}"
    if finding.piece:
        return "\n".join(_describe_piece(finding, finding.piece))
    other = _name(finding.other)
    if finding.ignores_text:
        return (
            f"{part} is not compared, since {other} gives the same answer for every text. It must "
            "read the text from stdin, or from input.txt in its working directory."
        )
    if finding.whole == "agrees":
        return f"{part} agrees with {other} on your input."
    if finding.whole == "answered":
        return f"{part} neither crashes nor hangs on your input."
    if not finding.obstacle:
        return f"{part} is not compared: the search was stopped before your input had an answer."
    who = _name(finding.obstacle[0])
    if finding.whole == "unwritten" and not finding.is_other(finding.obstacle[0]):
        return f"{part} is not written yet."
    if finding.whole == "unwritten":
        return f"{part} is not compared, since {who} gives no answer for it."
    if finding.whole == "failed":
        return f"{part} is not compared, since {who} fails on your input."
    return "\n".join(_describe_unfinished(finding))


def record(day: Day, findings: list[Finding]) -> dict[str, object]:
    """Return the JSON object that `--json` prints for one part's findings."""
    last = findings[-1]
    piece = last.piece
    symptom = None
    answers = {}
    if piece:
        symptom = "varies" if piece.unstable else piece.symptom
        answers[short(day.path)] = piece.mine.text
        if last.other:
            answers[last.other.command or short(last.other.path)] = piece.theirs
    input_outcomes = [finding.whole for finding in findings]
    return {
        **day.puzzle._asdict(),
        "part": last.part,
        "text": piece.text if piece else None,
        "symptom": symptom,
        "answers": answers,
        "error": piece.mine.error if piece else None,
        "printed": list(piece.printed) if piece else [],
        "input": last.whole if piece or "agrees" not in input_outcomes else "agrees",
        "pieces_agreed": sum(len(finding.agreed) for finding in findings),
    }


def _name(day: Day | None) -> str:
    if day is None:
        return "no other solution"
    return "the bundled day" if day.is_bundled else day.command or short(day.path)


def _time_waited(finding: Finding) -> str:
    """Return a phrase such as " within 5 s" if a solution timed out, and otherwise ""."""
    if finding.obstacle and finding.obstacle[1].timed_out:
        return f" within {finding.obstacle[1].seconds:.0f} s"
    return ""


def _why_pieces_were_tried(finding: Finding) -> str:
    assert finding.obstacle
    fact = f"{_name(finding.obstacle[0])} does not finish your whole input{_time_waited(finding)}"
    return f"Part {finding.part}: {fact}, so smaller pieces were tried."


def _describe_unfinished(finding: Finding) -> Iterator[str]:
    """Yield the summary for an input that a solution did not finish, when no piece was found."""
    part = f"Part {finding.part}"
    assert finding.obstacle
    if finding.is_other(finding.obstacle[0]):
        yield _why_pieces_were_tried(finding)
    elif finding.stopped_by:
        yield f"{part} had not finished your input when the search was stopped."
    else:
        yield f"{part} does not finish your input{_time_waited(finding)}, and no small piece hangs."
    if sizes := finding.agreed:
        yield (
            f"{part} agrees with {_name(finding.other)} on the {len(sizes)} pieces that both "
            f"answered, of {min(sizes):,} to {max(sizes):,} characters. "
            "That says nothing of the whole input."
        )
    elif finding.other:
        yield f"{part} is not compared: nothing got an answer from both."


def _describe_piece(finding: Finding, piece: Piece) -> Iterator[str]:
    yield from _heading(finding, piece)
    yield from (f"    {line}".rstrip() for line in _shown_lines(piece.text))
    if piece.printed:
        yield "On that, your day prints:"
        yield from (f"| {line}".rstrip() for line in piece.printed)
    if piece.unstable:
        yield "The usual causes are the order of a set of strings, random numbers and the clock."
        return
    other = _name(finding.other)
    if piece.symptom == "differs":
        yield f"Yours gives {piece.mine.text}, and {other} gives {piece.theirs or _HIDDEN}."
    else:
        yield _traceback(piece)
        if piece.theirs is not None:
            yield f"On that piece, {other} gives {piece.theirs}."
    if piece.is_whole:
        yield "That is your whole input: no smaller piece showed the same problem."
    elif not piece.example:
        yield "Check that it is a valid input: a piece may break the puzzle's rules."


def _shown_lines(text: str) -> list[str]:
    """Return the lines of a piece to print, leaving out the middle of a long piece.

    The end is kept, since the earlier lines are often needed only to reach the last one.
    """
    lines = text.split("\n")
    if len(lines) <= _MOST_LINES and len(text) <= _MOST_CHARACTERS:
        return lines
    if len(lines) > 2 * _LINES_AT_EACH_END:
        lines[_LINES_AT_EACH_END:-_LINES_AT_EACH_END] = [f"... ({len(lines):,} lines)"]
    cut = [shortened(line, _COLUMNS) for line in lines]
    return [*cut, f"({len(text):,} characters; --json has all of them)"]


def _traceback(piece: Piece) -> str:
    """Return the traceback, shortened for a RecursionError so that the piece stays on screen."""
    fault = piece.mine.fault
    assert fault
    if fault.cause.startswith("RecursionError"):
        return with_stack(fault.cause, list(fault.stack))
    return fault.message


def _heading(finding: Finding, piece: Piece) -> Iterator[str]:
    part = f"Part {finding.part}"
    piece_label = "The smallest piece so far" if finding.stopped_by else "A piece of it"
    if piece.unstable:
        who = _name(piece.unstable) if finding.is_other(piece.unstable) else "your day"
        yield f"{part} is not compared, since {who} gives varying answers for this text:"
    elif piece.example:
        yield f"{part} differs on example {piece.example}:"
    elif piece.symptom == "crashes":
        yield f"{part} fails on your input. {piece_label} that fails in the same way:"
    elif piece.symptom == "hangs" and finding.stopped_by:
        yield f"{part} does not finish your input. The search was stopped, so it may only be slow."
        yield f"{piece_label} that times out:"
    elif piece.symptom == "hangs":
        waited = _time_waited(finding)
        yield f"{part} does not finish your input{waited}. {piece_label} that still hangs:"
    elif finding.obstacle:
        yield _why_pieces_were_tried(finding)
        yield f"{part} differs on a piece of your input. {piece_label} that shows this:"
    else:
        yield f"{part} differs on your input. {piece_label} that shows this:"
