"""`register_games` and `make`, as `textworld.gym` has them."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any

from prithee.textworld.core import EnvInfos, Environment, GameState, start

Path = str | PathLike[str]
Infos = dict[str, list[Any]]


@dataclass(frozen=True)
class _Registered:
    gamefiles: list[Path]
    request_infos: EnvInfos
    batch_size: int | None
    auto_reset: bool
    max_episode_steps: int | None
    wrappers: Sequence[Callable[..., Any]]


_registry: dict[str, _Registered] = {}


def register_games(
    gamefiles: Sequence[Path],
    request_infos: EnvInfos | None = None,
    batch_size: int | None = None,
    auto_reset: bool = False,
    max_episode_steps: int | None = 50,
    asynchronous: bool = True,
    name: str = "",
    wrappers: Sequence[Callable[..., Any]] = (),
) -> str:
    """An id for `make`. `asynchronous` changes nothing, since a step costs less than a message to another process."""
    if not gamefiles:
        raise ValueError("there must be at least one game")
    key = f"tw-{name}-v{len(_registry)}" if name else f"tw-v{len(_registry)}"
    infos = request_infos or EnvInfos()
    _registry[key] = _Registered(list(gamefiles), infos, batch_size, auto_reset, max_episode_steps, wrappers)
    return key


def register_game(gamefile: Path, *arguments: Any, **options: Any) -> str:
    return register_games([gamefile], *arguments, **options)


def make(key: str) -> Any:
    """A `BatchEnv` if a batch size was given, and otherwise a `SingleEnv`."""
    batch = BatchEnv(_registry[key])
    return batch if _registry[key].batch_size else SingleEnv(batch)


class BatchEnv:
    """Goes through its games in a shuffled order, several at a time."""

    def __init__(self, registered: _Registered) -> None:
        self._registered = registered
        self.batch_size = registered.batch_size or 1
        self._environments: list[Environment] = []
        self._steps: list[int] = []
        self._dones: list[bool] = []
        self.seed(1234)

    def seed(self, seed: int | None = None) -> list[int | None]:
        self._random = random.Random(seed)
        self._waiting: list[Path] = []
        return [seed]

    def skip(self, nb_games: int = 1) -> None:
        for _ in range(nb_games):
            self._next_file()

    def _next_file(self) -> Path:
        files = self._registered.gamefiles
        self._waiting = self._waiting or self._random.sample(files, len(files))
        return self._waiting.pop()

    def reset(self) -> tuple[list[str], Infos]:
        infos, wrappers = self._registered.request_infos, self._registered.wrappers
        self._environments = [start(self._next_file(), infos, wrappers) for _ in range(self.batch_size)]
        self._steps, self._dones = [0] * self.batch_size, [False] * self.batch_size
        states = [environment.reset() for environment in self._environments]
        return [state["feedback"] for state in states], self._infos(states)

    def step(self, commands: Sequence[str]) -> tuple[list[str], list[int], list[bool], Infos]:
        """A game that is over stays as it is, or with `auto_reset` starts again."""
        if len(commands) != len(self._environments):
            raise ValueError(f"there are {len(commands)} commands for the {len(self._environments)} games of `reset`")
        for at, (environment, command) in enumerate(zip(self._environments, commands, strict=True)):
            if not self._dones[at]:
                self._steps[at] += 1
                self._dones[at] = environment.step(command)[2] or self._steps[at] == self._registered.max_episode_steps
            elif self._registered.auto_reset:
                environment.reset()
                self._steps[at], self._dones[at] = 0, False
        states = [environment.state for environment in self._environments]
        return [it["feedback"] for it in states], [it["score"] for it in states], list(self._dones), self._infos(states)

    def _infos(self, states: list[GameState]) -> Infos:
        return {key: [state.get(key) for state in states] for key in self._registered.request_infos.wanted()}

    def render(self, mode: str = "human") -> str | None:
        return "\n".join(filter(None, [environment.render(mode) for environment in self._environments])) or None

    def close(self) -> None:
        self._environments = []


class SingleEnv:
    """A batch of one, without the lists."""

    def __init__(self, batch: BatchEnv) -> None:
        self._batch = batch
        self.seed, self.skip, self.render, self.close = batch.seed, batch.skip, batch.render, batch.close

    def reset(self) -> tuple[str, dict[str, Any]]:
        [text], infos = self._batch.reset()
        return text, {key: value for key, [value] in infos.items()}

    def step(self, command: str) -> tuple[str, int, bool, dict[str, Any]]:
        [text], [score], [done], infos = self._batch.step([command])
        return text, score, done, {key: value for key, [value] in infos.items()}
