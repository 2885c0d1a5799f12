"""Rebuilds what was pickled. Pickles name these functions, so their names must stay."""

from weakref import WeakValueDictionary

from prithee._native import Story, Turn

_compiled: WeakValueDictionary[tuple[tuple[str, str], ...], Story] = WeakValueDictionary()
_latest: list[Story] = []


def story(sources: dict[str, str]) -> Story:
    """A worker that is sent many games of one story compiles it once."""
    key = tuple(sources.items())
    found = _compiled.get(key) or _compiled.setdefault(key, Story.from_sources(sources))
    _latest[:] = [found]
    return found


def turn(json: str) -> Turn:
    return Turn._from_json(json)
