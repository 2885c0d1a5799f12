"""Plays games in their own engine and in Prithee, checks that the two agree, and compares their speed.

A game is what `tw-make` wrote, or an ALFWorld `.tw-pddl`. Its first episode follows the winning plan. The others follow
part of it, and then wander. This needs `pip install textworld fast-downward-textworld alfworld`.
"""

import argparse
import json
import random
import sys
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import textworld

import prithee

WANDERING_STEPS = 30
# Prithee plays each episode this often, so that its time is long enough to measure.
ROUNDS = 20


@dataclass(frozen=True)
class Outcome:
    score: int
    ending: str | None
    commands: list[str]
    # Only ALFWorld's files hold their own replies.
    text: str | None


@dataclass
class Tally:
    games: int = 0
    steps: int = 0
    differing: int = 0
    their_seconds: float = 0
    our_seconds: float = 0


Episode = list[tuple[str, Outcome]]


def is_alfworld(path: Path) -> bool:
    return path.suffix == ".tw-pddl"


def original(path: Path, **infos: bool) -> Any:
    if not is_alfworld(path):
        return textworld.start(str(path.with_suffix(".z8")), textworld.EnvInfos(**infos))
    from alfworld.agents.environment.alfred_tw_env import AlfredDemangler

    return textworld.start(str(path), textworld.EnvInfos(**infos), wrappers=[AlfredDemangler])


def winning_plan(path: Path) -> list[str]:
    if is_alfworld(path):
        return list(original(path, policy_commands=True).reset().policy_commands)
    game = json.loads(path.with_suffix(".json").read_bytes())
    return list(game["metadata"].get("walkthrough") or game["quests"][0]["commands"])


def wander(commands: list[str], agent: random.Random) -> str:
    """The verb is drawn first, or nearly every step would be GO or EXAMINE."""
    verb = agent.choice(sorted({command.split()[0] for command in commands}))
    return agent.choice([command for command in commands if command.split()[0] == verb])


def record(path: Path, count: int, tally: Tally) -> list[Episode]:
    agent, plan, episodes = random.Random(path.name), winning_plan(path), []
    engine = original(path, admissible_commands=True)
    for number in range(count):
        state, episode = engine.reset(), []
        planned = plan[: agent.randrange(len(plan))] if number else plan
        for step in range(len(planned) + WANDERING_STEPS):
            command = planned[step] if step < len(planned) else wander(state.admissible_commands, agent)
            start = time.process_time()
            state, score, is_over = engine.step(command)
            tally.their_seconds += time.process_time() - start
            ending = "won" if state.won else "lost" if state.lost else None
            text = state.feedback.strip() if is_alfworld(path) else None
            episode.append((command, Outcome(score, ending, [] if is_over else state.admissible_commands, text)))
            if is_over:
                break
        episodes.append(episode)
    return episodes


def agrees(path: Path, game: prithee.Game, episode: Episode) -> bool:
    for command, theirs in episode:
        turn = game.input(command)
        ours = Outcome(turn.score, turn.ending, sorted(game.commands()), turn.text if is_alfworld(path) else None)
        if ours != theirs:
            print(f"{path}, after {command!r}:\n  theirs: {theirs}\n  ours:   {ours}")
            return False
    return True


def measure(path: Path, count: int, tally: Tally) -> None:
    story, episodes = prithee.Story.load(path), record(path, count, tally)
    tally.games += 1
    tally.steps += sum(map(len, episodes))
    tally.differing += sum(not agrees(path, prithee.Game(story), episode) for episode in episodes)
    for episode in episodes * ROUNDS:
        game, start = prithee.Game(story), time.process_time()
        for command, _ in episode:
            _step = game.input(command).text, game.commands()
        tally.our_seconds += (time.process_time() - start) / ROUNDS


def main() -> int:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("games", nargs="+", type=Path)
    flags.add_argument("--episodes", type=int, default=4, help="for each game")
    args = flags.parse_args()
    tallies: dict[str, Tally] = defaultdict(Tally)
    for path in args.games:
        measure(path, args.episodes, tallies["ALFWorld" if is_alfworld(path) else "TextWorld"])
    for name, it in tallies.items():
        print(f"{name}: {it.games} games, {it.steps:,} steps, {it.differing} episodes differ")
        print(f"  {it.steps / it.their_seconds:,.1f} steps a second there, and {it.steps / it.our_seconds:,.0f} here")
        print(f"  {it.their_seconds / it.our_seconds:,.0f} times as fast")
    return int(any(it.differing for it in tallies.values()))


if __name__ == "__main__":
    sys.exit(main())
