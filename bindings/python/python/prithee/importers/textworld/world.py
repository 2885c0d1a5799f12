"""A TextWorld game's things and facts."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from prithee.errors import UnsupportedGame
from prithee.importers.textworld.logic import MOST_INGREDIENTS, WAYS
from prithee.importers.writing import Ids

Fact = tuple[str, ...]

# The kind of each of TextWorld's types. The others are not things.
KINDS = {
    "r": "room",
    "t": "fixture",
    "c": "box",
    "s": "surface",
    "d": "doorway",
    "o": "article",
    "k": "article",
    "f": "food",
    "meal": "food",
    "oven": "oven",
    "stove": "stove",
    "toaster": "grill",
}
COOKINGS = ("fried", "grilled", "roasted")
CUTTINGS = ("uncut", "sliced", "diced", "chopped")
# Predicates that are traits of the same name. The first are the story's own, and the others the library's.
OWN_TRAITS = (*COOKINGS, *CUTTINGS, "raw", "needs_cooking", "cooked", "burned", "consumed", "sharp")
TRAITS = (*OWN_TRAITS, "open", "locked", "edible", "drinkable")
PLACINGS = ("at", "in", "on")
# What only says how the map is joined or how much can be carried. A quest's conditions pass over them.
UNTESTED = ("free", "link", "used", *(f"ingredient_{at}" for at in range(1, MOST_INGREDIENTS + 1)))
MAPPINGS = tuple(f"{way}_of" for way in WAYS)
OTHERS = ("closed", "inedible", "match", "base", "out", "cooking_location", "cookable", "cuttable")
# What no command can hold: a mark that ends the command, a comma after a word that then starts a list, or no word.
_UNTYPABLE = re.compile(r"[;!?…]|^(an?|the|some|all|it|them|one|two|three)\s*[,:]|^\W*$", re.IGNORECASE)
# The names that the story's own code uses.
LOCAL_NAMES = (
    "item",
    "holder",
    "tool",
    "way",
    "heat",
    "free_hands",
    "slots",
    "objective",
    "things",
    "loose",
    "before",
    *WAYS,
)


@dataclass(frozen=True)
class Entity:
    id: str
    type: str
    name: str
    description: str
    synonyms: list[str]
    article: str | None


def fact_of(written: dict[str, Any]) -> Fact:
    return (written["name"], *(argument["name"] for argument in written["arguments"]))


def shown(fact: Fact) -> str:
    return f"{fact[0]}({', '.join(fact[1:])})"


class World:
    def __init__(self, game: dict[str, Any]) -> None:
        self.facts = dict.fromkeys(map(fact_of, game["world"]))
        self._by_name: dict[str, list[Fact]] = defaultdict(list)
        for fact in self.facts:
            if fact[0] not in (*TRAITS, *PLACINGS, *UNTESTED, *MAPPINGS, *OTHERS):
                raise UnsupportedGame(f"the fact `{shown(fact)}` is not supported")
            self._by_name[fact[0]].append(fact[1:])
        self.types = {key: info["type"] for key, info in game["infos"]}
        ids = Ids(LOCAL_NAMES)
        self.entities: dict[str, Entity] = {}
        for key, info in game["infos"]:
            if info["type"] in KINDS:
                if not info.get("name"):
                    raise UnsupportedGame(f"`{key}` has no name")
                if info["type"] != "r" and _UNTYPABLE.search(info["name"]):
                    raise UnsupportedGame(f"no command could name `{key}`, as it is called {info['name']!r}")
                details = info.get("desc") or "", info.get("synonyms") or [], info.get("indefinite")
                self.entities[key] = Entity(ids.new(info["name"]), info["type"], info["name"], *details)
        self.contents: dict[str, list[str]] = defaultdict(list)
        self.holders: dict[str, str] = {}
        for thing, holder in (fact for name in PLACINGS for fact in self.all(name)):
            if self.holders.setdefault(thing, holder) != holder:
                raise UnsupportedGame(f"`{thing}` is in two places")
            self.contents[holder].append(thing)
        placed = [key for key in self.contents if key not in self.holders]
        for key in placed:
            placed += self.contents.get(key, [])
        if ringed := sorted(self.holders.keys() - placed):
            raise UnsupportedGame(f"`{ringed[0]}` is inside itself, or inside something that is")

    def all(self, predicate: str) -> list[Fact]:
        """The arguments of each fact of this name."""
        return self._by_name[predicate]

    def holds(self, *fact: str) -> bool:
        return fact in self.facts

    def id(self, key: str) -> str:
        return "player" if key in ("P", "I") else self.entities[key].id

    def test(self, fact: Fact) -> str | None:
        """The condition that TextWorld's compiled game tests for a fact of a quest, if it tests one."""
        name, *arguments = fact
        if name in UNTESTED:
            return None
        if name in (*MAPPINGS, "match"):
            return None if fact in self.facts else "false"
        first = self.id(arguments[0])
        if name in PLACINGS:
            return f"{first} in {self.id(arguments[1])}"
        if name in TRAITS and name != "raw":
            return f"{first} is {name}"
        if name == "raw":
            return " and ".join(f"{first} is not {cooking}" for cooking in COOKINGS)
        if name == "closed":
            return f"{first} is not open and {first} is not locked"
        if name == "inedible":
            return f"{first} is not edible"
        if name == "eaten":
            return f"holder_of({first}) = nothing"
        raise UnsupportedGame(f"the condition `{shown(fact)}` of a quest is not supported")
