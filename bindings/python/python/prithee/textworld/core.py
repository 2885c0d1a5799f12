"""`start`, `reset` and `step`, as TextWorld has them."""

import copy
import functools
import itertools
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from os import PathLike
from typing import Any

from prithee import Game, Story, Turn, importers
from prithee.importers.textworld import objective
from prithee.importers.textworld.logic import PARENTS, WAYS, read_logic
from prithee.textworld.facts import Facts

# ALFWorld's names are always demangled here, and the path of its file is always at hand.
_NEEDLESS_WRAPPERS = ("AlfredDemangler", "AlfredInfos")


@dataclass(init=False)
class EnvInfos:
    """What a state should hold, besides the feedback, the score and the ending."""

    admissible_commands: bool = False
    command_templates: bool = False
    description: bool = False
    entities: bool = False
    facts: bool = False
    fail_facts: bool = False
    feedback: bool = False
    inventory: bool = False
    last_command: bool = False
    location: bool = False
    lost: bool = False
    max_score: bool = False
    moves: bool = False
    objective: bool = False
    possible_admissible_commands: bool = False
    score: bool = False
    typed_entities: bool = False
    verbs: bool = False
    win_facts: bool = False
    won: bool = False
    extras: list[str] = field(default_factory=list)

    def __init__(self, extras: Sequence[str] = (), **wanted: bool) -> None:
        self.extras = list(extras)
        for name, is_wanted in wanted.items():
            setattr(self, name, is_wanted)

    def __setattr__(self, name: str, value: Any) -> None:
        if value and name not in (it.name for it in fields(self)):
            raise NotImplementedError(
                f"`{name}` is not supported; there are {', '.join(it.name for it in fields(self))}"
            )
        super().__setattr__(name, value)

    def wanted(self) -> list[str]:
        """The keys of a state that have been asked for."""
        basics = [it.name for it in fields(self) if it.name != "extras" and getattr(self, it.name)]
        return basics + [f"extra.{name}" for name in self.extras]


class GameState(dict[str, Any]):
    """Its keys can be read as attributes, which give `None` for what was not asked for."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self.get(name)

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value


@dataclass(frozen=True)
class _Loaded:
    story: Story
    is_alfworld: bool
    # What is the same in every state.
    lasting: dict[str, Any]
    # None where they would not be exactly TextWorld's.
    facts: Facts | None


def _is_a(kind: str, wanted: str) -> bool:
    return bool(kind) and (kind == wanted or _is_a(PARENTS.get(kind, ""), wanted))


def _all_commands(templates: list[str], entities: list[tuple[str, str]]) -> list[str]:
    """Each template with all the things that are of its slots' types."""
    commands = set()
    for template in templates:
        pools = [[name for name, kind in entities if _is_a(kind, it)] for it in re.findall(r"\{(\w+)", template)]
        shape = re.sub(r"\{.*?\}", "{}", template)
        commands |= {shape.format(*names) for names in itertools.product(*pools)}
    return sorted(commands)


@functools.lru_cache(maxsize=256)
def _load(path: str, _modified: int) -> _Loaded:
    story = Story.load(path)
    game = importers.read(path) if importers.can_import(path) else {}
    lasting: dict[str, Any] = {"max_score": story.max_score, "objective": story.blurb, "extra.gamefile": path}
    facts = None
    if "KB" in game:
        logic = read_logic(game["KB"]["logic"])
        templates, facts = sorted({rule.command for rule in logic.rules.values()}), Facts(game, logic)
        typed = [(info["name"], info["type"]) for _, info in game["infos"] if info["name"] and info["type"] != "r"]
        lasting |= {"objective": objective(game), "command_templates": templates, "typed_entities": typed}
        lasting["entities"] = [*(name for name, _ in typed), *WAYS]
        lasting["possible_admissible_commands"] = _all_commands(templates, typed)
        lasting |= {"win_facts": facts.of_quests("win_events"), "fail_facts": facts.of_quests("fail_events")}
        # TextWorld numbers the slots that limit carrying, and the story only counts them.
        facts = None if logic.limits_carrying else facts
        lasting["verbs"] = sorted({template.split()[0] for template in templates})
        lasting |= {f"extra.{name}": value for name, value in game.get("metadata", {}).items()}
    elif "walkthrough" in game:
        lasting["extra.walkthrough"] = game["walkthrough"]
    return _Loaded(story, "pddl_problem" in game, lasting, facts)


class Environment:
    """One game, which `reset` starts."""

    def __init__(self, request_infos: EnvInfos | None = None) -> None:
        self.request_infos = request_infos or EnvInfos()
        self.state = GameState()
        self._loaded: _Loaded | None = None
        self._game: Game | None = None
        self._commands: list[str] = []
        self._seed = self._moves = 0

    def load(self, path: str | PathLike[str]) -> None:
        self._loaded, self._game = _load(os.fspath(path), importers.game_file(path).stat().st_mtime_ns), None

    def seed(self, seed: int | None = None) -> None:
        self._seed = seed or 0

    def reset(self) -> GameState:
        if self._loaded is None:
            raise RuntimeError("call `load` before `reset`")
        self._game, self._moves, self.state = Game(self._loaded.story, self._seed), 0, GameState()
        return self._observe(self._loaded, self._game, self._game.last_turn, None)

    def step(self, command: str) -> tuple[GameState, int, bool]:
        """The new state, the score so far, and whether the game is over."""
        if self._loaded is None or self._game is None:
            raise RuntimeError("call `reset` before `step`")
        command = command.strip()
        # ALFWorld takes a command only exactly as it is listed.
        if self._loaded.is_alfworld and command not in self._commands:
            self._pass_over(command, "Nothing happens.")
        elif self.state["done"]:
            self._pass_over(command, "The game is over.")
        else:
            self._moves += 1
            self._observe(self._loaded, self._game, self._game.input(command), command)
        return self.state, self.state["score"], self.state["done"]

    def _pass_over(self, command: str, reply: str) -> None:
        self.state = GameState(self.state, feedback=reply, raw=reply, last_command=command)

    def _observe(self, loaded: _Loaded, game: Game, turn: Turn, command: str | None) -> GameState:
        wanted, text, ending, earlier = self.request_infos, turn.text, turn.ending, self.state
        state = self.state = GameState(loaded.lasting, feedback=text, raw=text, last_command=command, score=turn.score)
        state.update(
            won=ending == "won", lost=ending == "lost", done=ending is not None, location=turn.room.strip("-= ")
        )
        state["moves"] = self._moves if loaded.is_alfworld else turn.turns
        if wanted.admissible_commands or loaded.is_alfworld:
            self._commands = game.commands()
            state["admissible_commands"] = sorted(self._commands)
        if wanted.facts:
            if loaded.facts is None:
                raise NotImplementedError("`facts` is supported only for TextWorld's games that have no `--drop`")
            state["facts"] = loaded.facts.of_state(game)
        # A game that has ended gives neither, and TextWorld then keeps those of the step before.
        if wanted.description:
            state["description"] = earlier.description if ending else game.fork().input("look").text
        if wanted.inventory:
            state["inventory"] = earlier.inventory if ending else game.fork().input("inventory").text
        return state

    def copy(self) -> "Environment":
        """One that plays on by itself from here."""
        other = copy.copy(self)
        other._game = self._game and self._game.fork()
        return other

    def render(self, mode: str = "human") -> str | None:
        typed = f"> {self.state.last_command}\n" if self.state.last_command else ""
        if mode != "human":
            return f"{typed}{self.state.feedback}\n"
        print(f"{typed}{self.state.feedback}\n")
        return None

    def close(self) -> None:
        self._game = None


def start(
    path: str | PathLike[str], request_infos: EnvInfos | None = None, wrappers: Sequence[Callable[..., Any]] = ()
) -> Environment:
    """Loads what `tw-make` wrote, an ALFWorld game or a story."""
    for wrapper in wrappers:
        name = getattr(wrapper, "__name__", type(wrapper).__name__)
        if name not in _NEEDLESS_WRAPPERS or vars(wrapper).get("shuffle"):
            raise NotImplementedError(f"the wrapper `{name}` is not supported, or not with these options")
    environment = Environment(request_infos)
    environment.load(path)
    return environment
