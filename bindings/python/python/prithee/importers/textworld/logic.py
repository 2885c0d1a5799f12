"""Reads a TextWorld game's logic, and refuses any that the story's actions would not follow."""

import hashlib
import re
from dataclasses import dataclass

from prithee.errors import UnsupportedGame


@dataclass(frozen=True)
class Rule:
    """A command, the facts that it needs and leaves be, those that it uses up, and those that it makes true."""

    command: str
    keeps: str
    loses: str = ""
    gains: str = ""

    def meaning(self) -> tuple[str, frozenset[str], frozenset[str], frozenset[str]]:
        return self.command, frozenset(self.keeps.split()), frozenset(self.loses.split()), frozenset(self.gains.split())


HERE = "at(P,r)"
WAYS = ("north", "south", "east", "west")
CUTS = {"slice": "sliced", "dice": "diced", "chop": "chopped"}
HEATS = {"oven": "roasted", "stove": "fried", "toaster": "grilled"}
MOST_INGREDIENTS = 5


def _known_rules() -> dict[str, list[Rule]]:
    """What each of the story's actions does, in TextWorld's terms. The limit on carrying is left aside."""
    at_box, at_shelf, passage = f"{HERE} at(c,r) open(c)", f"{HERE} at(s,r)", "free(r,r') free(r',r)"
    rules = {
        "look": [Rule("look", HERE)],
        "inventory": [Rule("inventory", HERE)],
        "examine/t": [Rule("examine {t}", f"{HERE} at(t,r)")],
        "examine/d": [Rule("examine {d}", f"{HERE} link(r,d,r')")],
        "examine/c": [Rule("examine {o}", f"{at_box} in(o,c)")],
        "examine/s": [Rule("examine {o}", f"{at_shelf} on(o,s)")],
        # The second, which cooking games have, never applies.
        "examine/I": [Rule("examine {o}", "in(o,I)"), Rule("examine {o}", "at(o,I)")],
        "take": [Rule("take {o}", HERE, "at(o,r)", "in(o,I)")],
        "drop": [Rule("drop {o}", HERE, "in(o,I)", "at(o,r)")],
        "take/c": [Rule("take {o} from {c}", at_box, "in(o,c)", "in(o,I)")],
        "take/s": [Rule("take {o} from {s}", at_shelf, "on(o,s)", "in(o,I)")],
        "insert": [Rule("insert {o} into {c}", at_box, "in(o,I)", "in(o,c)")],
        "put": [Rule("put {o} on {s}", at_shelf, "in(o,I)", "on(o,s)")],
        "eat": [Rule("eat {f}", "", "in(f,I)", "eaten(f)"), Rule("eat {f}", "", "in(f,I) edible(f)", "consumed(f)")],
        "drink": [Rule("drink {f}", "", "in(f,I) drinkable(f)", "consumed(f)")],
    }
    for way in WAYS:
        rules[f"go/{way}"] = [Rule(f"go {way}", f"{way}_of(r',r) {passage}", HERE, "at(P,r')")]
    for it, near, clear in (("c", f"{HERE} at(c,r)", ""), ("d", f"{HERE} link(r,d,r') link(r',d,r)", passage)):
        keyed, shut = f"{near} in(k,I) match(k,{it})", f"closed({it})"
        rules[f"open/{it}"] = [Rule(f"open {{{it}}}", near, shut, f"open({it}) {clear}")]
        rules[f"close/{it}"] = [Rule(f"close {{{it}}}", near, f"open({it}) {clear}", shut)]
        rules[f"lock/{it}"] = [Rule(f"lock {{{it}}} with {{k}}", keyed, shut, f"locked({it})")]
        rules[f"unlock/{it}"] = [Rule(f"unlock {{{it}}} with {{k}}", keyed, f"locked({it})", shut)]
    for verb, state in CUTS.items():
        rules[verb] = [Rule(f"{verb} {{f}} with {{o}}", "in(f,I) in(o,I) sharp(o)", "uncut(f)", f"{state}(f)")]
    for heat, state in HEATS.items():
        command, near, done = f"cook {{f}} with {{{heat}}}", f"{HERE} at({heat},r) in(f,I)", f"{state}(f) cooked(f)"
        rules[f"cook/{heat}/burned"] = [Rule(command, near, "cooked(f) edible(f)", "burned(f) inedible(f)")]
        rules[f"cook/{heat}/cooked/raw"] = [Rule(command, near, "raw(f)", done)]
        rules[f"cook/{heat}/cooked/needs_cooking"] = [
            Rule(command, near, "needs_cooking(f) inedible(f)", f"{done} edible(f)")
        ]
    for count in range(1, MOST_INGREDIENTS + 1):
        foods = ["f" + "'" * at for at in range(count)]
        listed = " ".join(f"ingredient_{at}({food})" for at, food in enumerate(foods, 1))
        held, used = (" ".join(fact.format(food) for food in foods) for fact in ("in({},I)", "used({})"))
        keeps = f"player_in_cooking_location(P,r) out(meal,RECIPE) {listed}"
        rules[f"make/recipe/{count}"] = [Rule("prepare meal", keeps, held, f"in(meal,I) edible(meal) raw(meal) {used}")]
    return rules


KNOWN = _known_rules()
# A game has all of a group's rules or none, since one action stands for them.
GROUPS = ("go/", "open/", "close/", "lock/", "unlock/", "cook/", "make/")
PARENTS = {
    **dict.fromkeys(("t", "r", "P", "I", "slot", "RECIPE", "object"), ""),
    **dict.fromkeys(("o", "c", "s", "d", "ingredient"), "t"),
    "k": "o",
    "f": "o",
    "meal": "f",
    "oven": "c",
    "toaster": "c",
    "stove": "s",
}
TAKES_SLOT = ("take", "take/c", "take/s")
FREES_SLOT = ("drop", "insert", "put", "eat", "drink")
# Digests of the Inform 7 code in cooking games, whose behaviour the story has too.
KNOWN_CODE = {"3284f9718f6c", "8ab10f9109ff", "b53bc800941c"}
# The `wording_digests` of TextWorld's own logics. Its compiled game builds the world and tests quests by those words.
KNOWN_WORDINGS = """
00d1928a 034dad37 0423f484 0a018d8f 0bdab113 0edc252c 0fda88b5 1037864c 1239a0ad 14eea250 2137606e 214ee77b 22200073
2a031241 322e89a1 322f9319 374e46c7 38d4c9d1 3c98e65e 3ee2d814 3ff91662 46766e36 469d6346 4b5f7e00 4d620f2c 4dc5855a
512a0edd 536e0f62 543bd87a 5a52516c 5b48bcd1 622913c3 668e6030 6883e4f7 6a5aac74 72bf0e1c 72f08abb 73c5c75b 74161347
78c92b99 7b23f559 810b112b 84a42c8c 85a99997 86f285fb 8a253386 94e0d87d 968d81b7 96fb712c 97922296 9884a18f 9bbb206b
a055da44 a1bd003b a7cf8d1e a8797986 a8816296 aaa8fab1 ac366eff ac36cda2 acd01818 ae780a10 b0493b1d b43ac4c7 b75c4476
b882aa5a bcf133b6 bf7cd065 c31fb64a c3b31de4 c75dd06c c8245665 ca9b97c6 d3f86306 d65a6cc6 d6684a13 d6c46975 d72789c0
d86bf816 d8c2d43c d9a33b62 df892f08 e0b04e22 e665471e eaba44ae ec266f25 ece1e9d6 ef61fbfd f0a830d6 f3ffa792 fc3a6f0b
fccab619
""".split()


@dataclass(frozen=True)
class Logic:
    rules: dict[str, Rule]
    limits_carrying: bool

    def has(self, name: str, variant: int = 0) -> bool:
        return name in self.rules and self.rules[name].meaning() == KNOWN[name][variant].meaning()


def code_digests(source: str) -> list[str]:
    blocks = re.findall(r'"""(.*?)"""', source, re.DOTALL)
    return [_digest(" ".join(code.split())) for code in blocks if code.strip()]


def wording_digests(bare: str) -> list[tuple[str, str]]:
    """Each predicate, `kind` and `definition` that is put into Inform 7, with a digest of it and its words."""
    found = re.findall(r'(\b[\w/]+\([^()]*\)|\bkind|\bdefinition)\s*::\s*"([^"]*)"', bare)
    return [(name, _digest("".join(f"{name}::{words}".split()))[:8]) for name, words in found]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def read_logic(source: str) -> Logic:
    bare = re.sub(r'""".*?"""|("[^"\n]*")|#[^\n]*', lambda found: found[1] or "", source, flags=re.DOTALL)
    for name, parent in re.findall(r"\btype\s+(\w+)\s*(?::([\w\s,]+))?\{", bare):
        if PARENTS.get(name) != parent.strip():
            raise UnsupportedGame(f"the type `{name}` is not supported")
    commands = dict(re.findall(r'([\w/-]+)\s*::\s*"([^"]*)"\s*::', bare))
    rules, slots = {}, {}
    for block in re.findall(r"(?<![\w/])rules\s*\{([^}]*)\}", bare):
        for text in filter(str.strip, block.split(";")):
            name, _, body = (part.strip() for part in text.partition("::"))
            rules[name], slots[name] = _read_rule(commands.get(name, ""), body)
            if name not in KNOWN:
                raise UnsupportedGame(f"the rule `{name}` is not supported")
            if all(rules[name].meaning() != known.meaning() for known in KNOWN[name]):
                raise UnsupportedGame(f"the rule `{name}` is not supported, as it differs from TextWorld's own")
    if "look" not in rules:
        raise UnsupportedGame("logic without the rule `look` is not supported")
    for name in KNOWN:
        if name not in rules and any(
            name.startswith(group) and own.startswith(group) for group in GROUPS for own in rules
        ):
            raise UnsupportedGame(f"logic without the rule `{name}` is not supported")
    limits_carrying = any(slots.values())
    for name, change in slots.items():
        expected = (
            "free(slot) used(slot)" if name in TAKES_SLOT else "used(slot) free(slot)" if name in FREES_SLOT else ""
        )
        if limits_carrying and change != expected and not name.startswith("make/"):
            raise UnsupportedGame(f"the rule `{name}` is not supported, as it uses slots in another way")
    if not KNOWN_CODE.issuperset(code_digests(source)):
        raise UnsupportedGame("logic with Inform 7 `code` of its own is not supported")
    for name, digest in wording_digests(bare):
        if digest not in KNOWN_WORDINGS:
            raise UnsupportedGame(f"the Inform 7 for `{name}` is not supported, as it differs from TextWorld's own")
    return Logic(rules, limits_carrying)


def _read_rule(command: str, body: str) -> tuple[Rule, str]:
    """The rule, and apart from it what it says of slots."""
    before, _, after = re.sub(r"\s", "", body).partition("->")
    needed, given = before.split("&"), after.split("&")
    slots = [fact for fact in needed + given if "(slot" in fact]
    needs = {fact.lstrip("$") for fact in needed if fact not in slots}
    leaves = {fact.lstrip("$") for fact in given + [fact for fact in needed if fact[:1] == "$"] if fact not in slots}
    return Rule(command, *(" ".join(facts) for facts in (needs & leaves, needs - leaves, leaves - needs))), " ".join(
        slots
    )
