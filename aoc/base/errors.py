"""Errors that the command shows as one message, with no traceback."""


class Failure(Exception):
    """An error that a user can run into, such as a missing file or an expired token."""

    exit_status = 1


class WrongCall(Failure):
    """A usage error: the command's arguments are invalid."""

    exit_status = 2


class Encrypted(Failure):
    """A file cannot be read until git-crypt unlocks it."""


class Interrupted(BaseException):
    """Ctrl-C stopped a day. Not a KeyboardInterrupt, because typer would drop the message."""

    def __init__(self, message: str, profile: str | None) -> None:
        super().__init__(message)
        self.profile = profile


class Refused(Failure):
    """An answer was not sent to the site."""

    def __init__(self, part: int, reason: str) -> None:
        super().__init__(f"Part {part} was not submitted: {reason}.")
