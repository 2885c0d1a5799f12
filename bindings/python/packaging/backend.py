"""Builds the wheel with maturin, and puts the browser engine in it.

Only the `prithee` command can build the engine. So the wheel is built once to get that command, and again, with
nothing left to compile, to take the engine in.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import maturin
from maturin import (  # noqa: F401
    build_editable,
    build_sdist,
    get_requires_for_build_editable,
    get_requires_for_build_sdist,
    get_requires_for_build_wheel,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)

ENGINE = Path("python/prithee/prithee-engine.wasm").absolute()


def build_wheel(
    wheel_directory: str, config_settings: dict[str, Any] | None = None, metadata_directory: str | None = None
) -> str:
    """`PRITHEE_ENGINE` may name an engine that was built from the same source, or be `none`."""
    given = os.environ.get("PRITHEE_ENGINE")
    try:
        if not given:
            build_engine(config_settings)
        elif given != "none":
            shutil.copyfile(given, ENGINE)
        return str(maturin.build_wheel(wheel_directory, config_settings, metadata_directory))
    finally:
        ENGINE.unlink(missing_ok=True)


def build_engine(config_settings: dict[str, Any] | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(Path(folder, maturin.build_wheel(folder, config_settings)), folder, "zip")
        command = [sys.executable, "-m", "prithee", "build-engine", "--install"]
        if subprocess.call(command, cwd=folder, env={**os.environ, "PRITHEE_ENGINE": str(ENGINE)}):
            print("warning: the wheel has no browser engine, so `prithee publish` will ask for one", file=sys.stderr)
