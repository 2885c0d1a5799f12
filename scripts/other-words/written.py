"""Reads written.txt."""

from collections.abc import Iterator
from itertools import permutations, product
from pathlib import Path

from closeness import Closeness


def _words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]


def written_pairs() -> Iterator[tuple[str, str, Closeness]]:
    """Each name, with a word for it."""
    for line in Path(__file__).with_name("written.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            names, _, words = line[1:].partition(":")
            pairs = product(_words(names), _words(words)) if words else permutations(_words(names), 2)
            yield from ((name, word, Closeness.marked(line[0])) for name, word in pairs if name != word)
