"""What can go wrong. A file that cannot be read raises the usual `OSError`."""

from collections.abc import Sequence

from prithee.records import Diagnostic


class PritheeError(Exception):
    """The base of this package's exceptions."""


class StoryError(PritheeError):
    """A story does not compile. The message shows each error in its line."""

    def __init__(self, message: str, diagnostics: Sequence[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.diagnostics = list(diagnostics)


class UnsupportedGame(StoryError):
    """A TextWorld or ALFWorld file is damaged, or uses something that would not play as it does there."""


class RestoreError(PritheeError):
    """A save or a recording is damaged, or does not fit the story or this release. Nothing has changed."""


class QueryError(PritheeError):
    """An answer does not fit the question, or there is no question. Nothing has changed."""


class BridgeError(PritheeError):
    """A name or a value does not fit the story. Nothing has changed."""


class GrammarError(PritheeError):
    """A language, action or pattern of the parser alone cannot be used."""
