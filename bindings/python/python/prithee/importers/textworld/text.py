"""Turns a description, with Inform 7's substitutions in square brackets, into prose."""

import re

from prithee.errors import UnsupportedGame
from prithee.importers.textworld.world import World
from prithee.importers.writing import prose

_CONDITIONS = (
    (r"(?:the )?(\w+) (?:is )?(open|locked)", "{} is {}"),
    (r"(?:the )?(\w+) (?:is )?closed", "{} is not open"),
    (r"there is something (?:in|on) (?:the )?(\w+)", "{} is occupied"),
    (r"(?:the )?(\w+) has something on it", "{} is occupied"),
    (r"there is nothing (?:in|on) (?:the )?(\w+)", "{} is not occupied"),
    (r"(?:the )?(\w+) (?:contains nothing|is empty)", "{} is not occupied"),
)


def description(world: World, key: str) -> str:
    """What goes between the quotes."""
    text = re.sub(r" *\n *", "\n", re.sub(r" +", " ", world.entities[key].description)).strip()
    pieces = re.split(r"\[([^\[\]]*)\]", text)
    words, is_open = "", False
    for at, piece in enumerate(pieces):
        part = _substitution(world, key, piece) if at % 2 else prose(piece)
        # Inform's choices do not nest, and need no end.
        if at % 2 and piece.lower().startswith("if "):
            words, is_open = words + "{end}" * is_open, True
        elif at % 2 and part == "{end}":
            part, is_open = part * is_open, False
        words += part
    return words + "{end}" * is_open


def _substitution(world: World, key: str, words: str) -> str:
    plain = {"noun": "{this}", "otherwise": "{else}", "else": "{else}", "end if": "{end}", "line break": "\\n"}
    if words in plain:
        return plain[words]
    if found := re.fullmatch(r"(if|else if|otherwise if) (.+)", words, re.IGNORECASE):
        tests = [_condition(world, key, part) for part in found[2].split(" and ")]
        if all(tests):
            return f"{{{'if' if found[1].lower() == 'if' else 'else if'} {' and '.join(tests)}}}"
    found = re.fullmatch(r"(is-are )?(?:a )?list of things (?:in|on) the (\w+)", words)
    if found and found[2] in world.entities:
        holder = world.id(found[2])
        verb = f"{{if count(listed_in({holder})) > 1}}are{{else}}is{{end}} " if found[1] else ""
        return f"{verb}{{a things_in({holder})}}"
    raise UnsupportedGame(f"`[{words}]` in the description of `{key}` is not supported")


def _condition(world: World, key: str, words: str) -> str:
    words = f"{key} is {words}" if words in ("open", "closed", "locked") else words
    for pattern, test in _CONDITIONS:
        if (found := re.fullmatch(pattern, words)) and found[1] in world.entities:
            return test.format("this" if found[1] == key else world.id(found[1]), *found.groups()[1:])
    return ""
