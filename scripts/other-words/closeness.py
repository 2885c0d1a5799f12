"""What a word is to a name."""

from enum import IntEnum

MARKS = "=~><?"


class Closeness(IntEnum):
    """The closest comes first."""

    SAME = 0
    NEAR = 1
    NARROWER = 2
    BROADER = 3
    ALIKE = 4

    @classmethod
    def marked(cls, mark: str) -> "Closeness":
        return cls(MARKS.index(mark))

    @property
    def mark(self) -> str:
        return MARKS[self]
