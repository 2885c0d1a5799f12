"""Plays parser interactive fiction: Prithee's own stories, and TextWorld and ALFWorld games.

>>> story = Story.from_source("room hall\\n  thing lamp")
>>> game = Game(story, seed=0)
>>> game.input("take lamp").text
'You take the lamp.'
>>> "drop lamp" in game.commands()
True
"""

from prithee._native import Game, Story, Turn, __version__, play_all
from prithee.errors import (
    BridgeError,
    GrammarError,
    PritheeError,
    QueryError,
    RestoreError,
    StoryError,
    UnsupportedGame,
)
from prithee.records import Diagnostic, Move

__all__ = [
    "BridgeError",
    "Diagnostic",
    "Game",
    "GrammarError",
    "Move",
    "PritheeError",
    "QueryError",
    "RestoreError",
    "Story",
    "StoryError",
    "Turn",
    "UnsupportedGame",
    "__version__",
    "play_all",
]
