"""Turns TextWorld and ALFWorld games into story source, which any Prithee plays."""

import json
from os import PathLike
from pathlib import Path
from typing import Any

from prithee.errors import UnsupportedGame
from prithee.importers import alfworld, textworld

_IMPORTERS = {".json": textworld.to_source, ".tw-pddl": alfworld.to_source}
# What `tw-make` compiles, beside the JSON that is read in its place.
_COMPILED = (".z8", ".ulx")


def can_import(path: str | PathLike[str]) -> bool:
    """Whether the path is that of a file which `to_source` is for."""
    return Path(path).suffix.lower() in (*_IMPORTERS, *_COMPILED) and not Path(path).is_dir()


def game_file(path: str | PathLike[str]) -> Path:
    """The file that holds a game's logic."""
    path = Path(path)
    if path.suffix.lower() not in _COMPILED:
        return path
    if path.exists() and not path.with_suffix(".json").exists():
        raise UnsupportedGame(f"{path}: compiled games are not read, and tw-make's {path.stem}.json is not beside it")
    return path.with_suffix(".json")


def read(path: str | PathLike[str]) -> dict[str, Any]:
    """The JSON object that either sort of game is kept in."""
    path = game_file(path)
    try:
        data = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as fault:
        raise UnsupportedGame(f"{path}: this is not JSON: {fault}") from None
    if not isinstance(data, dict):
        raise UnsupportedGame(f"{path}: this is no TextWorld or ALFWorld game, as it holds no JSON object")
    return data


def to_source(path: str | PathLike[str]) -> str:
    """The story for a TextWorld `.json` or an ALFWorld `.tw-pddl`."""
    path = game_file(path)
    if path.suffix.lower() not in _IMPORTERS:
        raise UnsupportedGame(f"{path}: only TextWorld's .json and ALFWorld's .tw-pddl can be imported")
    data = read(path)
    try:
        return _IMPORTERS[path.suffix.lower()](data)
    except UnsupportedGame as refusal:
        raise UnsupportedGame(f"{path}: {refusal}") from None
    except KeyError as fault:
        raise UnsupportedGame(f"{path}: this is damaged or is no such game, as it lacks {fault}") from fault
    except (TypeError, ValueError, IndexError, AttributeError, OverflowError, RecursionError) as fault:
        raise UnsupportedGame(f"{path}: this is damaged or is no such game: {fault}") from fault
