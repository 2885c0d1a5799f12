"""Plain values that stories and games hand out."""

from typing import Literal, NamedTuple


class Diagnostic(NamedTuple):
    """An error or a warning. Lines and columns count from 1."""

    code: str
    severity: Literal["error", "warning"]
    file: str
    line: int
    column: int
    message: str
    suggestion: str | None


class Move(NamedTuple):
    """Something that the player could do, with a line that does it. The other fields are ids in the story's source."""

    line: str
    action: str
    actor: str
    things: tuple[str, ...]
