"""Finds the words for each name. WordNet proposes them, and the embeddings weed out those of a rare sense."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from closeness import Closeness
from wordnet import ARTIFACT, WordNet

# The least similarity for each relation, by how many likelier senses the two words have between them.
LEAST = {
    Closeness.SAME: (0.15, 0.38, 0.50),
    Closeness.NARROWER: (0.40, 0.50),
    Closeness.BROADER: (0.08, 0.26, 0.42),
}
# For things that WordNet only puts in one family.
LEAST_NEAR, LEAST_ALIKE = 0.76, 0.56
# For the last part of a compound: a teapot is a pot, but a mushroom is no room.
LEAST_TAIL, SHORTEST_PART = 0.50, 3
MOST_NARROWER, MOST_ALIKE = 10, 4
# These cover too much to pick anything out.
VAGUE = {
    "artefact", "artifact", "article", "being", "body", "commodity", "construction", "covering", "creation", "entity",
    "good", "goods", "individual", "instrumentality", "instrumentation", "item", "life", "location", "material",
    "matter", "mortal", "object", "organism", "part", "piece", "portion", "product", "region", "solid", "somebody",
    "someone", "soul", "structure", "stuff", "substance", "surface", "system", "thing", "unit", "whole", "work",
}  # fmt: skip

Pair = tuple[str, str, Closeness]


class Relations:
    def __init__(self, wordnet: WordNet, words: Sequence[str], vectors: NDArray[np.float32]) -> None:
        self.wordnet, self.words, self.vectors = wordnet, words, vectors
        self.rows = {word: row for row, word in enumerate(words)}
        self.senses = {word: wordnet.tangible_senses(word) for word in words}
        self.children: dict[str, list[str]] = defaultdict(list)
        for at, sense in wordnet.senses.items():
            for parent in sense.parents:
                self.children[parent].append(at)

    def pairs(self) -> Iterator[Pair]:
        for name in self.words:
            alike = self.vectors @ self.vectors[self.rows[name]]
            found = [*self._by_wordnet(name, alike), *self._by_embedding(name, alike), *self._tails(name, alike)]
            # "Wooden spoon" is a spoon by its own last word.
            others = [(word, closeness) for word, closeness in found if word.split()[-1] != name.split()[-1]]
            best: dict[str, Closeness] = {}
            for word, closeness in sorted(others, key=lambda it: (it[1], -alike[self.rows[it[0]]])):
                best.setdefault(word, closeness)
            room = {Closeness.NARROWER: MOST_NARROWER, Closeness.ALIKE: MOST_ALIKE}
            for word, closeness in best.items():
                room[closeness] = room.get(closeness, len(best)) - 1
                if room[closeness] >= 0 and word not in VAGUE:
                    yield name, word, closeness

    def _by_wordnet(self, name: str, alike: NDArray[np.float32]) -> Iterator[tuple[str, Closeness]]:
        for rank, own in enumerate(self.senses[name][:3]):
            related = {
                Closeness.SAME: [own],
                Closeness.NARROWER: self.children[own],
                Closeness.BROADER: list(self.wordnet.ancestors(own)),
            }
            for closeness, senses in related.items():
                for sense in senses:
                    for word in filter(self.rows.__contains__, self.wordnet.senses[sense].words):
                        rarity = rank + [*self.senses[word], sense].index(sense)
                        is_likely = sense in self.senses[word] and rarity < len(LEAST[closeness])
                        if is_likely and alike[self.rows[word]] >= LEAST[closeness][rarity]:
                            yield word, closeness

    def _by_embedding(self, name: str, alike: NDArray[np.float32]) -> Iterator[tuple[str, Closeness]]:
        for row in np.flatnonzero(alike >= LEAST_ALIKE):
            word = self.words[int(row)]
            if not _is_spelt_alike(name, word) and self._family(name) & self._family(word):
                yield word, Closeness.NEAR if alike[row] >= LEAST_NEAR else Closeness.ALIKE

    def _tails(self, name: str, alike: NDArray[np.float32]) -> Iterator[tuple[str, Closeness]]:
        for cut in range(SHORTEST_PART, len(name) - SHORTEST_PART + 1):
            is_compound = name[:cut] in self.wordnet.nouns and name[cut:] in self.rows
            if is_compound and alike[self.rows[name[cut:]]] >= LEAST_TAIL:
                yield name[cut:], Closeness.BROADER

    def _family(self, word: str) -> set[str]:
        """Its likeliest sense and those up to two steps above. Only made things, since a cat is never a dog."""
        own = [at for at in self.senses[word][:1] if self.wordnet.senses[at].file == ARTIFACT]
        return {*own, *(up for at in own for up, steps in self.wordnet.ancestors(at).items() if steps <= 2)}


def _is_spelt_alike(name: str, word: str) -> bool:
    """The model rates words that share letters as alike, whatever they mean: "spoon" and "spoonbill"."""
    return any(part[:4] in word for part in name.split()) or any(part[:4] in name for part in word.split())
