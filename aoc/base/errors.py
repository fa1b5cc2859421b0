"""Errors that the command shows as one message, with no traceback."""


class Failure(Exception):
    """The job could not be done."""

    exit_status = 1


class WrongCall(Failure):
    """The command line asks for something that makes no sense."""

    exit_status = 2


class Encrypted(Failure):
    """A file cannot be read until git-crypt unlocks it."""


class Interrupted(BaseException):
    """Ctrl-C stopped a day. It is no KeyboardInterrupt, whose message typer would drop."""

    def __init__(self, message: str, profile: str | None) -> None:
        super().__init__(message)
        self.profile = profile


class Refused(Failure):
    """An answer was not sent to the site."""

    def __init__(self, part: int, reason: str) -> None:
        super().__init__(f"Part {part} was not submitted: {reason}.")
