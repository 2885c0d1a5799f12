"""Writes the English table of other words, and the English list of adjectives.

    apt-get install wordnet-base scowl
    pip install -r scripts/other-words/requirements.txt
    python scripts/other-words/generate.py

docs/languages.md describes both files.
"""

import argparse
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from closeness import Closeness
from embedding import embed
from relations import Pair, Relations
from wordnet import ARTIFACT, FOOD, OBJECT, POSSESSION, WordNet
from written import written_pairs

LANGUAGE = Path(__file__).resolve().parents[2] / "crates" / "language"
ENGLISH = LANGUAGE / "packs" / "english"
CREDIT = "# Made by scripts/other-words from WordNet 3.0{}. The notice is in WORDNET-COPYRIGHT, beside the packs.\n"
# SCOWL's levels, up to which a word is known to most readers, and is common.
KNOWN, COMMON = 60, 35
PREFIX = 3

Table = dict[str, dict[str, Closeness]]


def scowl(folder: Path, most: int) -> set[str]:
    lists = [path for kind in ("english", "american", "british") for path in folder.glob(f"{kind}-words.*")]
    return {word for path in lists if int(path.suffix[1:]) <= most for word in path.read_text("latin-1").split()}


def nouns(wordnet: WordNet, known: set[str], common: set[str]) -> Iterator[str]:
    """Each known word for something tangible, and each pair of common words for a thing that is not alive."""
    for noun in wordnet.nouns:
        senses, parts = wordnet.tangible_senses(noun), noun.split()
        is_lifeless = bool(senses) and wordnet.senses[senses[0]].file in (ARTIFACT, FOOD, OBJECT, POSSESSION)
        is_pair = len(parts) == 2 and is_lifeless and common.issuperset(parts)
        if senses and (noun in known or is_pair):
            yield noun


def joined(name: str) -> str:
    return name.replace(" ", "")


def merge(found: Iterable[Pair], written: Iterable[Pair]) -> Table:
    """What is written overrules what was found. A name also takes over what is written of its synonyms."""
    table: Table = defaultdict(dict)
    own: Table = defaultdict(dict)
    for into, pairs in ((table, found), (own, written)):
        for name, word, closeness in pairs:
            words = into[joined(name)]
            words[word] = min(closeness, words.get(word, closeness))
    for name, words in own.items():
        synonyms = [joined(word) for word, closeness in words.items() if closeness == Closeness.SAME]
        for word, closeness in (pair for synonym in synonyms for pair in own[synonym].items()):
            if closeness >= Closeness.BROADER:
                table[name].setdefault(word, closeness)
        table[name].update(words)
    return table


def table_lines(table: Table) -> Iterator[str]:
    for name, words in sorted(table.items()):
        listed = sorted((closeness, word) for word, closeness in words.items() if joined(word) != name)
        groups = groupby((it for it in listed if joined(it[1]).isalpha()), key=lambda it: it[0])
        text = "".join(closeness.mark + ",".join(word for _, word in group) for closeness, group in groups)
        if text and name.isalpha():
            yield f"{name}{text}\n"


def adjective_lines(wordnet: WordNet, common: set[str]) -> Iterator[str]:
    """The words that are adjectives sooner than nouns, less those that the pack knows by their endings."""
    grammar = tomllib.loads((ENGLISH / "grammar.toml").read_text(encoding="utf-8"))
    endings = tuple(grammar["describing"]["endings"])

    def is_adjective(word: str) -> bool:
        uses = (wordnet.uses[word, "adjective"], wordnet.adjectives[word])
        return not word.endswith(endings) and uses > (wordnet.uses[word, "noun"], len(wordnet.nouns.get(word, [])))

    words = sorted(word for word in wordnet.adjectives if word in common and word.isalpha() and is_adjective(word))
    for prefix, group in groupby(words, key=lambda word: word[:PREFIX]):
        yield f"{prefix} {' '.join(word[PREFIX:] or '-' for word in group)}\n"


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    flags.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    flags.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    flags.add_argument("--without-written", action="store_true", help="leave written.txt out, to measure what it adds")
    args = flags.parse_args()
    wordnet, common = WordNet(args.wordnet), scowl(args.scowl, COMMON)
    words = sorted(nouns(wordnet, scowl(args.scowl, KNOWN), common), key=lambda word: (len(word), word))
    table = merge(Relations(wordnet, words, embed(words)).pairs(), [] if args.without_written else written_pairs())
    credit = CREDIT.format(", all-MiniLM-L6-v2 and a model-written list")
    (LANGUAGE / "tables" / "english.txt").write_text(credit + "".join(table_lines(table)), newline="\n")
    adjectives = CREDIT.format("") + "".join(adjective_lines(wordnet, common))
    (ENGLISH / "adjectives.txt").write_text(adjectives, newline="\n")


if __name__ == "__main__":
    main()
