"""Gymnasium environments. An observation is a reply, an action is a typed line, and a reward is the change in score.

Importing this module registers `prithee/Story-v0`.
"""

import string
from collections.abc import Sequence
from os import PathLike
from typing import Any, NoReturn

import gymnasium
import numpy as np
from gymnasium.spaces import Text
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space, create_shared_memory
from numpy.typing import NDArray

from prithee import Game, Story, Turn, play_all

__all__ = ["AnyText", "StoryEnv", "StoryVectorEnv"]

Source = Story | str | PathLike[str]
Info = dict[str, Any]


class AnyText(Text):
    """Every string belongs, since a story may print any character. Samples and flattening keep to the `charset`."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


@create_shared_memory.register(AnyText)
def _refuse_shared_memory(space: AnyText, n: int = 1, ctx: object = None) -> NoReturn:
    """Gymnasium reads shared text only once, before any has been written."""
    raise ValueError(
        "replies cannot go through shared memory: leave out `vectorization_mode` to step the games on threads, "
        'or pass `vector_kwargs={"shared_memory": False}`'
    )


def _spaces() -> tuple[AnyText, AnyText]:
    """For observations, and for actions."""
    replies = AnyText(10_000, min_length=0, charset=string.printable)
    return replies, AnyText(200, min_length=0, charset=string.ascii_letters + string.digits + " ,.'-/")


def _stories(sources: Source | Sequence[Source]) -> list[Story]:
    listed = [sources] if isinstance(sources, Story | str | PathLike) else sources
    if not listed:
        raise ValueError("an environment needs at least one story")
    return [it if isinstance(it, Story) else Story.load(it) for it in listed]


def _new_game(stories: list[Story], random: np.random.Generator) -> Game:
    return Game(stories[random.integers(len(stories))], seed=int(random.integers(2**63)))


class StoryEnv(gymnasium.Env[str, str]):
    """Plays one game at a time. Of several stories, each episode draws one."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, story: Source | Sequence[Source], commands: bool = True, render_mode: str | None = None) -> None:
        self.stories = _stories(story)
        self.observation_space, self.action_space = _spaces()
        self.render_mode = render_mode
        self._lists_commands = commands
        self._game: Game | None = None
        self._score = 0

    @property
    def game(self) -> Game:
        """The game of this episode, for its facts or a fork."""
        if self._game is None:
            raise gymnasium.error.ResetNeeded("call `reset` before anything else")
        return self._game

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[str, Info]:
        super().reset(seed=int(seed) if isinstance(seed, np.integer) else seed)
        self._game = _new_game(self.stories, self.np_random)
        turn = self._game.last_turn
        self._score = turn.score
        return turn.text, self._info(turn)

    def step(self, action: str) -> tuple[str, float, bool, bool, Info]:
        turn = self.game.input(action)
        reward, self._score = turn.score - self._score, turn.score
        return turn.text, float(reward), turn.ending is not None, False, self._info(turn)

    def render(self) -> Any:
        return self.game.last_turn.text if self.render_mode == "ansi" else None

    def _info(self, turn: Turn) -> Info:
        info: Info = {"score": turn.score, "won": turn.ending == "won", "lost": turn.ending == "lost"}
        return info | {"commands": self.game.commands()} if self._lists_commands else info


class StoryVectorEnv(VectorEnv[tuple[str, ...], Sequence[str], NDArray[Any]]):
    """Steps many games in one call, on several threads and outside Python's lock.

    A game that has ended starts again at the next step, whose action for it is passed over.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}

    def __init__(
        self,
        story: Source | Sequence[Source],
        num_envs: int = 1,
        max_episode_steps: int | None = None,
        commands: bool = True,
        threads: int | None = None,
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"`num_envs` must be at least 1, not {num_envs}")
        self.stories = _stories(story)
        self.num_envs = num_envs
        self.single_observation_space, self.single_action_space = _spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.games: list[Game] = []
        self._limit, self._lists_commands, self._threads = max_episode_steps, commands, threads
        self._randoms = [np.random.default_rng() for _ in range(num_envs)]
        self._scores = np.zeros(num_envs, np.int64)
        self._steps = np.zeros(num_envs, np.int64)
        self._is_over = np.zeros(num_envs, np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[tuple[str, ...], Info]:
        """With one seed, each game plays as a `StoryEnv` would with that seed plus its position.

        With the option `reset_mask`, only the games that it marks start again.
        """
        if isinstance(seed, int | np.integer):
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else seed
        if len(seeds) != self.num_envs:
            raise ValueError(f"there are {len(seeds)} seeds for {self.num_envs} games")
        mask = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs))
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise ValueError(f"`reset_mask` must be an array of {self.num_envs} booleans")
        if not self.games and not mask.all():
            raise gymnasium.error.ResetNeeded("the first `reset` must be of all the games")
        for at in np.flatnonzero(mask).tolist():
            self._randoms[at] = self._randoms[at] if seeds[at] is None else np.random.default_rng(seeds[at])
        self.games = [
            _new_game(self.stories, it) if mask[at] else self.games[at] for at, it in enumerate(self._randoms)
        ]
        self._steps[mask], self._is_over[mask] = 0, False
        return self._observe([self._latest(game) for game in self.games])

    def step(self, actions: Sequence[str]) -> tuple[tuple[str, ...], NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        if not self.games:
            raise gymnasium.error.ResetNeeded("call `reset` before `step`")
        steps = play_all(self.games, actions, commands=self._lists_commands, threads=self._threads)
        for at in np.flatnonzero(self._is_over):
            self.games[at] = _new_game(self.stories, self._randoms[at])
            steps[at] = self._latest(self.games[at])
        earlier = self._scores
        texts, info = self._observe(steps)
        rewards = np.where(self._is_over, 0.0, self._scores - earlier)
        self._steps = np.where(self._is_over, 0, self._steps + 1)
        ended = (info["won"] | info["lost"]) & ~self._is_over
        cut_short = self._steps >= (self._limit or np.inf)
        self._is_over = ended | cut_short
        return texts, rewards, ended, cut_short, info

    def _latest(self, game: Game) -> tuple[Turn, list[str]]:
        return game.last_turn, game.commands() if self._lists_commands else []

    def _observe(self, steps: list[tuple[Turn, list[str]]]) -> tuple[tuple[str, ...], Info]:
        self._scores = np.array([turn.score for turn, _ in steps], np.int64)
        info: Info = {"score": self._scores.copy()}
        endings = [turn.ending for turn, _ in steps]
        info |= {ending: np.array([it == ending for it in endings]) for ending in ("won", "lost")}
        if self._lists_commands:
            info["commands"] = np.fromiter((commands for _, commands in steps), object, self.num_envs)
        info |= {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}
        return tuple(turn.text for turn, _ in steps), info


gymnasium.register("prithee/Story-v0", f"{__name__}:StoryEnv", vector_entry_point=f"{__name__}:StoryVectorEnv")
