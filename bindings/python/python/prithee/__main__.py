"""The `prithee` command."""

import os
import signal
import sys
from pathlib import Path

from prithee._native import run_command

ENGINE = Path(__file__).with_name("prithee-engine.wasm")


def main() -> int:
    # Python's handler would wait for the command to return.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if ENGINE.is_file() and not os.environ.get("PRITHEE_ENGINE"):
        os.environ["PRITHEE_ENGINE"] = str(ENGINE)
    return run_command(["prithee", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
