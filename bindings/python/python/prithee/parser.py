"""The parser alone, for a game that has its own world and rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from prithee import _native

__all__ = ["Action", "Ask", "Do", "Fit", "Grammar", "Parser", "Quality", "Say", "Slot", "Thing", "World"]

Slot = Literal["thing", "direction", "number", "text"]
Fit = Literal["absurd", "possible", "likely"]
Quality = Literal[
    "container", "supporter", "person", "fixed", "scenery", "worn", "part", "proper", "plural", "he", "she", "they"
]


@dataclass(frozen=True)
class Thing:
    """A thing as it is now. In a state, `|` separates other words for it: `"closed|shut"`."""

    name: str
    _: KW_ONLY
    also: Sequence[str] = ()
    within: int | None = None
    states: Sequence[str] = ()
    qualities: Sequence[Quality] = ()


class World(ABC):
    """A game's world, whose things go by the game's own numbers. It is read afresh for each command."""

    @abstractmethod
    def player(self) -> int:
        """The thing that "me" stands for."""

    @abstractmethod
    def scope(self) -> Iterable[int]:
        """Everything that the player can perceive."""

    @abstractmethod
    def describe(self, thing: int) -> Thing:
        """The player, a thing in scope, or what holds one of those."""

    def fit(self, action: str, slot: str, thing: int) -> Fit:
        """How much sense a thing makes in a slot. The best fit is chosen without a question."""
        return "possible"

    def default_for(self, action: str, slot: str) -> int | None:
        """What fills a slot that the player left out, in place of a question."""
        return None


@dataclass(frozen=True)
class Action:
    """Something that a player can ask to do.

    It has its own `patterns`, written as in a story, and those of the library actions that it `borrows` from. With
    neither, it borrows from the library action that has its id.
    """

    id: str
    slots: Mapping[str, Slot] = field(default_factory=dict)
    _: KW_ONLY
    optional: Mapping[str, Slot] = field(default_factory=dict)
    patterns: Sequence[str] = ()
    borrows: Sequence[str] = ()
    risky: bool = False
    glance: bool = False
    examines: bool = False

    @property
    def _slots(self) -> list[tuple[str, Slot, bool]]:
        return [(*slot, False) for slot in self.slots.items()] + [(*slot, True) for slot in self.optional.items()]

    @property
    def _borrowed(self) -> Sequence[str]:
        return self.borrows if self.borrows or self.patterns else [self.id]


class Grammar:
    """A language, with a game's actions and directions. A direction is an id, or an id with more words for it."""

    def __init__(
        self,
        actions: Iterable[Action],
        directions: Iterable[str] | Mapping[str, Sequence[str]] = (),
        language: str = "english",
    ) -> None:
        ways = dict(directions) if isinstance(directions, Mapping) else dict.fromkeys(directions, ())
        self._arguments = list(actions), ways, language
        self._native = _native.Grammar(language, list(ways.items()), self._arguments[0])

    def __reduce__(self) -> tuple[Any, ...]:
        return Grammar, self._arguments


@dataclass(frozen=True)
class Do:
    """A command to carry out. A filled slot holds a list of things, a direction's id, a number or text."""

    action: str
    actor: int
    slots: dict[str, Any]


@dataclass(frozen=True)
class Say:
    """Something to show the player: a repair, a choice that was made, or why a line was not understood."""

    id: str
    text: str


@dataclass(frozen=True)
class Ask:
    """A question to show the player, which the next line may answer. `query` is as the JSON protocol shows it."""

    text: str
    query: dict[str, Any]


class Parser:
    """One player's conversation with the parser: pronouns, learnt choices, things seen and any open question."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self._native = _native.Parser(grammar._native)

    def input(self, line: str, world: World) -> Iterator[Do | Say | Ask]:
        """What to do about a line. Each command of a chain is understood in the world that the last one left."""
        self._native.input(line)
        return self._steps(world)

    def choose(self, index: int, world: World) -> Iterator[Do | Say | Ask]:
        """Answers the open question with one of its options, counted from 0."""
        self._native.choose(index)
        return self._steps(world)

    def _steps(self, world: World) -> Iterator[Do | Say | Ask]:
        while step := self._native.step(world):
            if command := step.get("do"):
                slots = {name: value for name, filling in command["slots"].items() for value in filling.values()}
                yield Do(command["action"], command["actor"], slots)
            elif remark := step.get("say"):
                yield Say(remark["id"], remark["text"])
            elif query := step.get("ask"):
                yield Ask(query["message"], query)

    @property
    def query(self) -> dict[str, Any] | None:
        """The question that awaits an answer."""
        return self._native.query()

    def cancel(self) -> None:
        """Closes the open question, and drops the commands that waited for it."""
        self._native.cancel()

    def stop(self) -> None:
        """Drops the rest of the chain, because a command has failed."""
        self._native.stop()

    def forget(self, thing: int) -> None:
        """Forgets a thing that is gone for good."""
        self._native.forget(thing)

    def save(self) -> str:
        """All that the parser remembers, as JSON to keep with the game's own save."""
        return self._native.save()

    def restore(self, save: str) -> None:
        """Returns to a save. Things must have the same numbers."""
        self._native.restore(save)

    def __reduce__(self) -> tuple[Any, ...]:
        return Parser, (self.grammar,), self.save()

    def __setstate__(self, save: str) -> None:
        self.restore(save)
