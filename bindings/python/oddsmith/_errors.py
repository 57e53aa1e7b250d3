"""What is raised."""


class Error(ValueError):
    """Bad input, or a request that is impossible or past a limit.

    `cause` says what is wrong. `keyword`, `file`, `line` and `column` say where, if that is known.
    """

    def __init__(
        self,
        message: str,
        *,
        cause: str | None = None,
        keyword: str | None = None,
        file: str | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(message)
        self.cause = message if cause is None else cause
        self.keyword = keyword
        self.file = file
        self.line = line
        self.column = column


class FileError(Error, OSError):
    """A file or folder cannot be read or written."""


class NoExactMethod(Error):
    """Nothing is known exactly, or it would take too long. Simulate instead."""


class NoSolution(Error):
    """The question is sound, but nothing meets its target."""
