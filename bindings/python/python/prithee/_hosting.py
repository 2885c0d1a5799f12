"""The Python side of the bridge between a story and its host."""

import json
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from prithee._native import Turn
from prithee.errors import BridgeError


def _plain(value: object) -> float | str:
    if not isinstance(value, Decimal):
        raise TypeError(f"it is of the type {type(value).__name__}")
    return float(value) if not value.is_finite() or Decimal(repr(float(value))) == value else format(value, "f")


def to_json(value: object) -> str:
    try:
        return json.dumps(value, allow_nan=False, default=_plain)
    except (TypeError, ValueError) as fault:
        raise BridgeError(f"a story cannot hold this: {fault}") from None


class Listeners:
    """One game's watchers and handlers, each with the type and name of its event."""

    def __init__(self) -> None:
        self._all: dict[object, tuple[tuple[str, str], Callable[..., Any]]] = {}

    def on(self, cue: str, handler: Callable[..., Any]) -> Callable[[], None]:
        return self._add(("cue", cue), handler, lambda _: None)

    def watch(self, name: str, watcher: Callable[..., Any], unwatch: Callable[[str], None]) -> Callable[[], None]:
        return self._add(("changed", name), watcher, unwatch)

    def _add(
        self, about: tuple[str, str], listener: Callable[..., Any], after_last: Callable[[str], None]
    ) -> Callable[[], None]:
        key = object()
        self._all[key] = about, listener

        def stop() -> None:
            if self._all.pop(key, None) and all(own != about for own, _ in self._all.values()):
                after_last(about[1])

        return stop

    def hear(self, turn: Turn) -> None:
        for event in turn.events:
            for about, listener in list(self._all.values()):
                if about != (event["type"], event.get("name")):
                    continue
                if about[0] == "cue":
                    listener(**event["values"])
                else:
                    listener(event["new"], event["old"])
