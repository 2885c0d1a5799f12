"""Collects episodes of a random agent on all the workers of a Ray cluster, and writes them as JSON lines.

Each story is compiled here and sent to the workers, which need the `prithee` package but none of the files.
"""

import argparse
import json
import os
import random
import sys
import tempfile
from pathlib import Path
from typing import Any

import prithee

# A task should last much longer than it takes to send.
EPISODES_IN_TASK = 50


def play(story: prithee.Story, seed: int, most_steps: int) -> dict[str, Any]:
    game, agent = prithee.Game(story, seed), random.Random(seed)
    opening = turn = game.last_turn
    steps: list[dict[str, Any]] = []
    while len(steps) < most_steps and (commands := game.commands()):
        command = agent.choice(commands)
        turn = game.input(command)
        steps.append({"command": command, "text": turn.text, "score": turn.score})
    return {"story": story.title, "seed": seed, "opening": opening.text, "steps": steps, "ending": turn.ending}


def play_many(story: prithee.Story, seeds: range, most_steps: int) -> list[dict[str, Any]]:
    return [play(story, seed, most_steps) for seed in seeds]


def keep_to_this_machine(home: Path) -> None:
    """Stops a cluster that is started here from listening to the network or calling out. Ray reads this on import."""
    # Without this file Ray asks the clouds' metadata services where it runs, even when it is to report nothing.
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    os.environ.update(HOME=str(home), RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0")


def collect(stories: list[prithee.Story], address: str, episodes: int, most_steps: int) -> None:
    import ray

    ray.init(address=address, include_dashboard=False, log_to_driver=False)
    task, seeds = ray.remote(play_many), range(episodes)
    shares = [seeds[at : at + EPISODES_IN_TASK] for at in seeds[::EPISODES_IN_TASK]]
    results = [task.remote(story, share, most_steps) for story in map(ray.put, stories) for share in shares]
    for result in results:
        sys.stdout.writelines(json.dumps(episode) + "\n" for episode in ray.get(result))
    ray.shutdown()


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("games", nargs="+", type=Path, help="stories, TextWorld games or ALFWorld games")
    flags.add_argument("--episodes", type=int, default=200, help="for each game")
    flags.add_argument("--steps", type=int, default=50, help="the most in an episode")
    flags.add_argument("--address", default="local", help="of a running cluster; without it, one is started here")
    args = flags.parse_args()
    stories = [prithee.Story.load(path) for path in args.games]
    with tempfile.TemporaryDirectory() as home:
        if args.address == "local":
            keep_to_this_machine(Path(home))
        collect(stories, args.address, args.episodes, args.steps)


if __name__ == "__main__":
    main()
