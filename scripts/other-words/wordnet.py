"""Reads what the table needs from WordNet's database files."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# WordNet's files of nouns for what a story might hold, by their numbers.
TOPS, ANIMAL, ARTIFACT, BODY, COMMUNICATION, FOOD, GROUP, LOCATION = 3, 5, 6, 8, 10, 13, 14, 15
OBJECT, PERSON, PHENOMENON, PLANT, POSSESSION, SUBSTANCE = 17, 18, 19, 20, 21, 27
SOLID = {TOPS, ANIMAL, ARTIFACT, BODY, FOOD, OBJECT, PERSON, PLANT, SUBSTANCE}
TANGIBLE = SOLID | {COMMUNICATION, GROUP, LOCATION, PHENOMENON, POSSESSION}

# By the digit that opens a sense's key.
PARTS_OF_SPEECH = {"1": "noun", "3": "adjective", "5": "adjective"}
LONGEST_ACRONYM = 3


@dataclass(frozen=True)
class Sense:
    file: int
    words: tuple[str, ...]
    parents: tuple[str, ...]
    is_plain: bool
    """It is no proper name, and WordNet does not mark it as slang, a slur or the like."""


def _rows(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.partition(" | ")[0].split() for line in lines if not line.startswith(" "))


def _spelt(lemma: str) -> str:
    return lemma.lower().replace("_", " ").replace("-", " ")


def _sense(row: list[str]) -> Sense:
    count = int(row[3], 16)
    lemmas, pointers = row[4 : 4 + 2 * count : 2], row[5 + 2 * count :]
    links = [(pointers[at], pointers[at + 1], pointers[at + 3]) for at in range(0, len(pointers), 4)]
    marked = {int(ends[:2], 16) for symbol, _, ends in links if symbol in (";u", "@i")}
    common = (
        word
        for place, word in enumerate(lemmas, 1)
        if place not in marked and (word.islower() or word.isupper() and len(word) <= LONGEST_ACRONYM)
    )
    parents = tuple(target for symbol, target, _ in links if symbol == "@")
    return Sense(int(row[1]), tuple(map(_spelt, common)), parents, is_plain=0 not in marked)


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses = {row[0]: _sense(row) for row in _rows(folder / "data.noun")}
        self.nouns = {_spelt(row[0]): row[-int(row[2]) :] for row in _rows(folder / "index.noun")}
        """The senses of each noun, the commonest first."""
        self.adjectives = {_spelt(row[0]): int(row[2]) for row in _rows(folder / "index.adj")}
        """How many senses each adjective has."""
        self.uses: Counter[tuple[str, str]] = Counter()
        """How often each word was met in WordNet's corpus as a "noun", an "adjective" or an "other"."""
        for key, _, count in _rows(folder / "cntlist.rev"):
            word, _, place = key.partition("%")
            self.uses[_spelt(word), PARTS_OF_SPEECH.get(place[0], "other")] += int(count)

    def tangible_senses(self, word: str) -> list[str]:
        """The senses in which a story may use the word for a thing, the likeliest first."""
        own = [(at, self.senses[at]) for at in self.nouns.get(word, [])]
        kept = [(at, it) for at, it in own if it.file in TANGIBLE and it.is_plain and word in it.words]
        return [at for at, it in sorted(kept, key=lambda pair: pair[1].file not in SOLID)]

    def ancestors(self, sense: str) -> dict[str, int]:
        """Each broader sense, with the number of steps up to it."""
        found: dict[str, int] = {}
        level, steps = list(self.senses[sense].parents), 1
        while level:
            for at in level:
                found.setdefault(at, steps)
            level, steps = [up for at in level for up in self.senses[at].parents], steps + 1
        return found
