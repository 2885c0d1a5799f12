"""The limit on carrying, which `tw-make` sets with `--drop`.

TextWorld's logic counts slots, and its compiled game counts things. They disagree in a game that starts with more
things carried than there are slots: the list of commands then follows the slots, and what happens follows the things.
A thing that the compiled game no longer has in hand, but that the logic goes on listing, is `phantom`.
"""

import re

from prithee.errors import UnsupportedGame
from prithee.importers.textworld.logic import Logic
from prithee.importers.textworld.world import World

_PHANTOM = 'if item is phantom: refuse "You are not carrying {the item}."'
_FULL = 'if count(things_in(player)) >= slots: refuse "You cannot carry any more."'
_TAKE_BACK = """
instead take any phantom when item.left_in = here
  %s
  now item is not phantom
  "You take {the item}."
"""
_DROP_UNSEEN = """if free_hands = slots
      now item is phantom
      now item.left_in = here
      return"""


class Carrying:
    def __init__(self, logic: Logic, world: World) -> None:
        self._free, used = (sum(world.types[it[0]] == "slot" for it in world.all(name)) for name in ("free", "used"))
        self._slots, self._is_limited = self._free + used, logic.limits_carrying
        self.is_overloaded = self._is_limited and len(world.contents["I"]) > used
        if self._is_limited and len(world.contents["I"]) < used:
            raise UnsupportedGame("more `used` slots than things carried are not supported")

    def declarations(self) -> list[str]:
        lines = [f"var free_hands = {self._free}"] if self._is_limited else []
        if self.is_overloaded:
            lines += [f"var slots = {self._slots}", "trait phantom", "property left_in: thing"]
        shown = (
            "each item in listed_in(holder) where item is not phantom" if self.is_overloaded else "listed_in(holder)"
        )
        return [*lines, f"function things_in(holder) gives list of thing = annotated({shown})"]

    def fitted(self, name: str, body: str) -> str:
        """An action's block, which is written for a game that has the limit and keeps to it."""
        if not self._is_limited:
            return re.sub(r".*free_hands.*\n", "", body)
        if not self.is_overloaded:
            return body
        first = [_FULL] if "free_hands -= 1" in body else [_PHANTOM] if "check item in player" in body else []
        first += [_PHANTOM.replace("item", "tool")] if "tool in player" in body else []
        first += [_DROP_UNSEEN] if name == "drop" else []
        if "free_hands += 1\n" in body and name != "prepare_meal":
            body = body.replace("  check", "  offer free_hands < slots\n  check", 1)
        body = body.replace("  do\n", "  do\n" + "".join(f"    {line}\n" for line in first), 1)
        return body + "\n" + (_TAKE_BACK % _FULL).rstrip() if name == "take" else body

    def is_missing(self, food: str) -> str:
        return f"{food} not in player or {food} is phantom" if self.is_overloaded else f"{food} not in player"

    def use_up(self, foods: list[str]) -> list[str]:
        """The logic takes the first ingredient, and as many of the rest as it has further slots in use."""
        if not self.is_overloaded:
            return [*(f"remove {food}" for food in foods), f"now free_hands += {len(foods) - 1}"]
        lines = [f"remove {foods[0]}"]
        for count, food in enumerate(foods[1:], 2):
            lines += ["if slots - free_hands > 1", f"  remove {food}", "  now free_hands += 1"]
            # Its rule for four ingredients asks for only three slots.
            lines += [f"else if {foods[2]} is not phantom", f"  remove {food}"] if count == 4 else []
            lines += ["else", f"  now {food} is phantom", f"  now {food}.left_in = nothing"]
        return lines
