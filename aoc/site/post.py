"""Posting one answer and recording the outcome. The caller decides whether to send it."""

import time
from contextlib import suppress

from bs4 import BeautifulSoup

from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure
from aoc.site import client
from aoc.site.account import Account
from aoc.site.guesses import JUDGED, verdict_in, wait_in
from aoc.site.ledger import Ledger, guess_key


def post_answer(account: Account, puzzle: Puzzle, part: int, answer: str) -> str | None:
    """Send the answer and return the text of the verdict, or None if a cooldown is running.

    The cooldown is saved in the ledger. The caller must hold the account's submit lock.
    """
    ledger = Ledger.read(account.folder)
    guess = guess_key(puzzle, part, answer)
    # Saved first, so that a kill during the POST counts as a lost reply too.
    ledger.unanswered.add(guess)
    ledger.save()
    reply = _post(account, puzzle, part, answer)
    ledger.unanswered.remove(guess)
    try:
        article = BeautifulSoup(client.checked_text(reply, account.token), "html.parser").article
        text = " ".join(article.text.split()) if article else ""
        if wait := wait_in(text):
            ledger.wait_until = time.time() + wait
        if verdict_in(text) in JUDGED:
            try:
                _record(account, puzzle, part, answer, text)
            except Failure:  # The verdict is still returned, but a repeat now needs consent.
                ledger.unanswered.add(guess)
            return text
    finally:
        with suppress(Failure):
            ledger.save()
    if wait:
        return None
    excerpt = text.replace(account.token.secret, "...")[:300] or "nothing readable"
    raise Failure(f"The site did not judge the answer. It said: {excerpt}")


def _post(account: Account, puzzle: Puzzle, part: int, answer: str) -> client.Response:
    """Send the POST request, and raise Failure if its outcome is unknown."""
    path = f"/{puzzle.year}/day/{puzzle.day}/answer"
    try:
        reply = client.post(path, account.token, {"level": str(part), "answer": answer})
        if reply.status >= 500:
            raise client.NoReply(f"The site failed while judging the answer (HTTP {reply.status}).")
    except client.NoReply as error:
        hint = "The outcome is unknown; the next submit learns it from the puzzle page."
        raise Failure(f"{error} {hint}") from None
    return reply


def _record(account: Account, puzzle: Puzzle, part: int, answer: str, text: str) -> None:
    cache = account.cache(puzzle)
    cache.save_guess(part, answer, text)
    if verdict_in(text) == "right":
        cache.save_accepted(part, answer)
