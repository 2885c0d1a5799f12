"""An imported game's state, as the facts of TextWorld's logic."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from prithee import Game
from prithee.importers.textworld.logic import Logic
from prithee.importers.textworld.world import KINDS, PLACINGS, TRAITS, Fact, World, fact_of

# The predicates that play can change, where they are said of a thing.
_CHANGING = (*PLACINGS, *TRAITS, "closed", "inedible")
_PLACING_BY_KIND = {"room": "at", "surface": "on", "stove": "on"}


class Variable(NamedTuple):
    name: str
    type: str

    def __str__(self) -> str:
        return self.name if self.name == self.type else f"{self.name}: {self.type}"


class Proposition(NamedTuple):
    name: str
    arguments: tuple[Variable, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(argument.name for argument in self.arguments)

    @property
    def types(self) -> tuple[str, ...]:
        return tuple(argument.type for argument in self.arguments)

    def __str__(self) -> str:
        return f"{self.name}({', '.join(map(str, self.arguments))})"

    def serialize(self) -> dict[str, Any]:
        return {"name": self.name, "arguments": [argument._asdict() for argument in self.arguments]}


class Facts:
    def __init__(self, game: dict[str, Any], logic: Logic) -> None:
        self._world = world = World(game)
        self._quests, self._eaten = game["quests"], "eaten" if logic.has("eat") else "consumed"
        self._variables = {key: Variable(info["name"] or key, info["type"]) for key, info in game["infos"]}
        self._keys = {entity.id: key for key, entity in world.entities.items()}
        doorways = {("free", here, there) for here, _, there in world.all("link")}
        self._fixed = [
            fact
            for fact in world.facts
            if fact not in doorways and not (fact[0] in _CHANGING and fact[1] in (*world.entities, "P"))
        ]

    def of_quests(self, sort: str) -> list[list[tuple[Proposition, ...]]]:
        """The conditions of each quest's `win_events` or `fail_events`."""
        return [
            [tuple(self._named(fact_of(it)) for it in event["condition"]["preconditions"]) for event in quest[sort]]
            for quest in self._quests
        ]

    def of_state(self, game: Game) -> list[Proposition]:
        holders: dict[str, str] = {}
        traits: dict[str, set[str]] = {key: set() for key in self._world.entities}
        for name, *ids in game.facts():
            if name == "in":
                holders[self._keys.get(ids[0], "P")] = self._keys.get(ids[1], "I")
            elif len(ids) == 1 and ids[0] in self._keys:
                traits[self._keys[ids[0]]].add(name)
        facts = [*self._fixed, ("at", "P", holders["P"])]
        facts += [("free", here, there) for here, door, there in self._world.all("link") if "open" in traits[door]]
        facts += [fact for key, own in traits.items() for fact in self._of_thing(key, holders.get(key), own)]
        return sorted(map(self._named, facts))

    def _of_thing(self, key: str, holder: str | None, traits: set[str]) -> Iterator[Fact]:
        world, states = self._world, traits.intersection(TRAITS)
        if holder and world.types[key] != "d":
            yield ("in" if holder == "I" else _PLACING_BY_KIND.get(KINDS[world.types[holder]], "in"), key, holder)
        if "openable" in traits and states.isdisjoint(("open", "locked")):
            states.add("closed")
        if "burned" in states:
            states.discard("cooked")
        if "burned" in states or world.holds("inedible", key) and "edible" not in states:
            states.add("inedible")
        if "consumed" in states:
            states.remove("consumed")
            # Only a cooking game's rules use up what made it fit to swallow.
            states -= {"edible", "drinkable"} if self._eaten == "consumed" else set()
            states.add(self._eaten)
        elif holder is None and key in world.holders:
            states.add("used")
        yield from ((state, key) for state in states)

    def _named(self, fact: Fact) -> Proposition:
        return Proposition(fact[0], tuple(self._variables.get(key, Variable(key, key)) for key in fact[1:]))
