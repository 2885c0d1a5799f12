"""The `prithee-import` command."""

import argparse
import sys
from pathlib import Path

from prithee.errors import UnsupportedGame
from prithee.importers import to_source


def main() -> int:
    flags = argparse.ArgumentParser("prithee-import", description="Write a TextWorld or ALFWorld game as a story.")
    flags.add_argument("game", type=Path, help="a .json from tw-make, or a .tw-pddl")
    flags.add_argument("story", type=Path, nargs="?", help="a new .story file; without one, standard output")
    args = flags.parse_args()
    try:
        source = to_source(args.game).encode()
        if args.story is None:
            sys.stdout.buffer.write(source)
        else:
            with args.story.open("xb") as file:
                file.write(source)
    except (UnsupportedGame, OSError) as fault:
        print(f"error: {fault}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
