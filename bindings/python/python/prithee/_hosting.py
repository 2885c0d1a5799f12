"""The Python side of the bridge between a story and its host."""

import json
import threading
from collections import deque
from collections.abc import Callable
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

from prithee._native import Turn
from prithee.errors import BridgeError

_WHOLE = range(-(2**63), 2**63)
# Listeners that go on answering changes with changes would never let the call return.
_MOST_ECHOES = 10_000


def _plain(value: Any) -> Any:
    """What JSON can hold. A number that it would round goes as its digits."""
    if value is None or isinstance(value, str | float):
        return value
    if isinstance(value, int):
        return value if int(value) in _WHOLE else _plain(Decimal(value))
    if isinstance(value, Decimal):
        if not value.is_finite():
            return float(value)
        if _WHOLE.start <= value < _WHOLE.stop and value == int(value):
            return int(value)
        return float(value) if Decimal(repr(float(value))) == value else format(value, "f")
    if isinstance(value, dict):
        return {_plain(key): _plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple) or getattr(value, "ndim", 0) > 0:
        return [_plain(item) for item in value]
    if getattr(value, "ndim", None) == 0:
        # One of NumPy's scalars. A narrow float is taken as its own shortest digits.
        return float(str(value)) if isinstance(value, Real) and not isinstance(value, Integral) else value.item()
    raise TypeError(f"it is of the type {type(value).__name__}")


def to_json(value: object) -> str:
    try:
        return json.dumps(_plain(value), allow_nan=False)
    except (TypeError, ValueError, RecursionError) as fault:
        raise BridgeError(f"a story cannot hold this: {fault}") from None


class _Untold(threading.local):
    """The events of this thread's calls that are yet to be heard, each with the key of its listener."""

    def __init__(self) -> None:
        self.events: deque[tuple[object, dict[str, Any]]] = deque()
        self.is_telling = False


class Listeners:
    """One game's watchers and handlers, each with the type and name of its event."""

    def __init__(self) -> None:
        self._all: dict[object, tuple[tuple[str, str], Callable[..., Any]]] = {}
        self._untold = _Untold()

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

    def note(self, turn: Turn) -> None:
        listeners = list(self._all.items())
        for event in turn.events:
            about = event["type"], event.get("name")
            self._untold.events.extend((key, event) for key, (own, _) in listeners if own == about)

    def tell(self) -> None:
        """The events of a listener's own calls wait their turn. All are told before the first exception is raised."""
        untold = self._untold
        if untold.is_telling:
            return
        untold.is_telling, echoes = True, 0
        faults: list[Exception] = []
        try:
            while untold.events:
                key, event = untold.events.popleft()
                waiting = len(untold.events)
                try:
                    self._call(key, event)
                except Exception as fault:
                    faults.append(fault)
                echoes += len(untold.events) > waiting
                if echoes > _MOST_ECHOES:
                    raise RecursionError(f"watchers and handlers keep setting each other off, at `{event['name']}`")
        finally:
            untold.events.clear()
            untold.is_telling = False
        if faults:
            raise faults[0]

    def _call(self, key: object, event: dict[str, Any]) -> None:
        match self._all.get(key):
            case ("cue", _), handler:
                handler(**event["values"])
            case _, watcher:
                watcher(event["new"], event["old"])
