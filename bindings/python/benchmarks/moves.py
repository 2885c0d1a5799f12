"""Measures the list of commands at each step of a story's walkthrough: its length, its use and its cost."""

import argparse
import statistics
import time
from pathlib import Path

import prithee

ROUNDS = 21


def is_carried_out(turn: prithee.Turn) -> bool:
    """An answer to a question may come to no action."""
    actions = (event for event in turn.events if event["type"] == "action" and not event["implicit"])
    return bool(next(actions, {"done": True})["done"])


def cost(story: prithee.Story, lines: list[str]) -> float:
    """The time to list the commands, over the time to play a turn."""
    game, listing, playing = prithee.Game(story), 0.0, 0.0
    for line in lines:
        start = time.process_time()
        game.commands()
        middle = time.process_time()
        game.input(line)
        listing, playing = listing + middle - start, playing + time.process_time() - middle
    return listing / playing


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("story", type=Path, help="a folder with a walkthrough.regtest")
    folder = flags.parse_args().story
    script = (folder / "walkthrough.regtest").read_text("utf-8").splitlines()
    lines = [command for line in script if line.startswith("> ") for command in line[2:].split(". ")]
    story = prithee.Story.load(folder)
    first, *later = (cost(story, lines) for _ in range(ROUNDS))
    game, lengths, carried_out = prithee.Game(story), [], 0
    for line in lines:
        lengths.append(len(commands := game.commands()))
        carried_out += sum(is_carried_out(game.fork().input(command)) for command in commands)
        game.input(line)
    print(f"{statistics.mean(lengths):.0f} lines on average, and {max(lengths)} at most")
    print(f"{carried_out / sum(lengths):.1%} carried out")
    print(f"a list costs {first:.1f} turns in the story's first game, and {statistics.median(later):.1f} in later ones")


if __name__ == "__main__":
    main()
