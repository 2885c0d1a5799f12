"""The pieces of story source that both importers write."""

import re
from collections.abc import Iterable

from prithee.errors import UnsupportedGame

WIDTH = 120
# No imported game uses these. Leaving them out halves the time to compile, and keeps UNDO and RESTART from an agent.
OMITTED = (
    "locks, devices, eating, conversation, characters, using, senses, handling, violence, gestures, shifting, liquids, "
    "tinkering, pastimes, dealings, settings, system"
)
# Words that would mean something else in some place where an importer puts an id.
TAKEN = (
    "a all an and any actor by create described description doing each else end every false first has here if in is "
    "key line message mod no not nothing on or order player quietly random room score steps the them their they thing "
    "this to true try verb when where within words does cycle"
)


class Ids:
    """Gives out ids, each once."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {*TAKEN.split(), *taken}

    def new(self, words: str) -> str:
        stem = re.sub(r"[^a-z0-9]+", "_", words.lower().replace("'", "")).strip("_")[:100]
        stem = stem if stem[:1].isalpha() else f"the_{stem}"
        found, count = stem, 1
        while found in self._taken:
            count += 1
            found = f"{stem}_{count}"
        self._taken.add(found)
        return found


def prose(text: str) -> str:
    """Text as it is written inside a string, so that none of it is taken for markup."""
    return re.sub(r'[\\{}*"“”„«»]|(?<= ) ', r"\\\g<0>", text).replace("\r", "").replace("\n", "\\n")


def quoted(name: str) -> str:
    """A name, or any other string that is not prose."""
    if re.search(r"[\x00-\x1f]", name):
        raise UnsupportedGame(f"the name {name!r} has a control character")
    return '"' + re.sub(r'[\\"]', r"\\\g<0>", name) + '"'


def folded(start: str, pieces: list[str], joiner: str, end: str = "") -> str:
    """A line of pieces, which goes on in further lines where it is long. The joiner is `, `, ` and ` or ` or `."""
    indent = " " * (len(start) - len(start.lstrip()) + 2)
    lines = [start + "".join(pieces[:1])]
    for piece in pieces[1:]:
        if len(lines[-1] + joiner + piece) < WIDTH:
            lines[-1] += joiner + piece
        elif joiner == ", ":
            lines[-1] += ","
            lines.append(indent + piece)
        else:
            lines.append(indent + joiner.lstrip() + piece)
    return "\n".join(lines) + end


def indented(lines: Iterable[str]) -> list[str]:
    return ["  " + line.replace("\n", "\n  ") for line in lines]
