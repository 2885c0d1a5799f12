"""Turns PDDL's conditions into the story's."""

from prithee.errors import UnsupportedGame
from prithee.importers.alfworld.pddl import Atom, Tree, Typed, atom, conjuncts, typed, written
from prithee.importers.alfworld.world import AGENT_AT, SPOT, World
from prithee.importers.writing import Ids

# What each variable stands for in the story.
Bound = dict[str, str]
_CONNECTIVES = ("and", "or", "not", "exists", "=")
_UNSUPPORTED = ("forall", "imply", "when", "<", ">", "<=", ">=")


def local_name(variable: str) -> str:
    """It differs from that of every thing, since those end in a number or are types."""
    return Ids(["spot", "house", "items", "object", "receptacle", "location"]).new(variable).replace("_2", "_")


class Conditions:
    def __init__(self, world: World) -> None:
        self.world = world

    def term(self, word: str, bound: Bound) -> str:
        if not word.startswith("?"):
            return self.world.thing(word)
        if word not in bound:
            raise UnsupportedGame(f"`{word}` is used where the command does not settle it")
        return bound[word]

    def test(self, fact: Atom, bound: Bound, is_denied: bool = False) -> str:
        """Whether a fact holds, all of whose arguments are known."""
        name, terms = fact[0], [self.term(word, bound) for word in fact[1:]]
        equals, negation = ("!=", "not ") if is_denied else ("=", "")
        if name == "=":
            return f"{terms[0]} {equals} {terms[1]}"
        declared = self.world.task.predicates.get(name.removeprefix("not_"))
        if declared is None or len(declared) != len(terms) or len(terms) not in (1, 2):
            raise UnsupportedGame(f"`{written(list(fact))}` is not supported")
        if len(terms) == 1:
            return f"{terms[0]} is {negation}{self.world.trait(name)}"
        if name == AGENT_AT:
            return f"{terms[1]} {equals} {SPOT}"
        if self.world.is_single(name):
            return f"{terms[0]}.{self.world.property(name, 0)} {equals} {terms[1]}"
        owner = 0 if terms[0] == "player" else 1
        return f"{terms[1 - owner]} {negation}in {terms[owner]}.{self.world.property(name, owner)}"

    def source(self, fact: Atom, variable: str, bound: Bound) -> tuple[str, bool] | None:
        """Where a fact gives a variable's values, if its other argument is known, and whether that is just one."""
        if len(fact) != 3 or fact[0] in _CONNECTIVES or fact[1:].count(variable) != 1:
            return None
        owner = 1 - fact[1:].index(variable)
        if fact[1 + owner].startswith("?") and fact[1 + owner] not in bound:
            return None
        if fact[0] == AGENT_AT:
            return (SPOT, True) if owner == 0 else None
        values = f"{self.term(fact[1 + owner], bound)}.{self.world.property(fact[0], owner)}"
        return values, owner == 0 and self.world.is_single(fact[0])

    def settle(self, parts: list[Tree], free: Typed, bound: Bound) -> tuple[list[Tree], Typed, Bound]:
        """Binds the variables that can have only one value, and drops the parts that said so."""
        bound = bound | {variable: "player" for variable, kind in free.items() if kind == "agent"}
        free = {variable: kind for variable, kind in free.items() if variable not in bound}
        facts = sorted(_facts(parts), key=lambda fact: fact[0] != AGENT_AT)
        for fact in facts:
            is_single = len(fact) == 3 and (fact[0] == AGENT_AT or self.world.is_single(fact[0]))
            if is_single and fact[2] in free and (found := self.source(fact, fact[2], bound)):
                return self.settle([it for it in parts if it != list(fact)], free, bound | {fact[2]: found[0]})
        return parts, free, bound

    def all_of(self, parts: list[Tree], free: Typed, bound: Bound) -> list[str]:
        """Tests that all hold just when the free variables have values for which the parts do."""
        # ALFWorld's domain has a stray comma in `location,`, which makes it a type that nothing is of.
        if any(kind not in (*self.world.kinds, "agent") for kind in free.values()):
            return ["false"]
        for part in parts:
            if part[0] == "exists":
                inner = typed(part[1])
                if inner.keys().isdisjoint([*free, *bound]) or set(inner.values()) == {"agent"}:
                    return self.all_of([it for it in parts if it is not part] + conjuncts(part[2]), free | inner, bound)
        parts, free, bound = self.settle(parts, free, bound)
        waiting = [part for part in parts if not free.keys().isdisjoint(_variables(part))]
        tests = [self._condition(part, bound) for part in parts if part not in waiting]
        if not waiting:
            return tests
        variable, values, spent = self._narrowest(waiting, free, bound)
        rest = self.all_of([it for it in waiting if it != spent], free, bound | {variable: local_name(variable)})
        return [*tests, f"(any {local_name(variable)} in {values} where {' and '.join(rest) or 'true'})"]

    def _narrowest(self, parts: list[Tree], free: Typed, bound: Bound) -> tuple[str, str, Tree]:
        """A variable to go through, its values, and the part that those make true."""
        for fact in _facts(parts):
            for variable in free:
                if found := self.source(fact, variable, bound):
                    return variable, found[0], list(fact)
        variable = next(it for it in free if any(it in _variables(part) for part in parts))
        return variable, f"every {self.world.kinds[free[variable]]}", ""

    def _condition(self, tree: Tree, bound: Bound) -> str:
        head = tree[0]
        if head in _UNSUPPORTED:
            raise UnsupportedGame(f"`{head}` in a condition is not supported")
        if head == "or":
            tests = [test for part in tree[1:] if (test := self._joined(part, bound)) != "false"]
            return f"({' or '.join(tests)})" if len(tests) > 1 else "".join(tests) or "false"
        if head == "exists":
            inner = typed(tree[1])
            outer = {variable: value for variable, value in bound.items() if variable not in inner}
            if any(local_name(variable) in value.split(".") for variable in inner for value in outer.values()):
                raise UnsupportedGame(f"`exists {written(tree[1])}` hides a variable, which is not supported")
            return f"({' and '.join(self.all_of(conjuncts(tree[2]), inner, outer)) or 'true'})"
        if head == "not" and tree[1][0] in ("and", "or", "not", "exists", *_UNSUPPORTED):
            return f"not ({self._joined(tree[1], bound)})"
        return self.test(atom(tree[1]), bound, True) if head == "not" else self.test(atom(tree), bound)

    def _joined(self, tree: Tree, bound: Bound) -> str:
        return " and ".join(self.all_of(conjuncts(tree), {}, bound)) or "true"


def _facts(parts: list[Tree]) -> list[Atom]:
    return [atom(part) for part in parts if part[0] not in (*_CONNECTIVES, *_UNSUPPORTED)]


def _variables(tree: Tree) -> set[str]:
    if isinstance(tree, str):
        return {tree} if tree.startswith("?") else set()
    return {variable for part in tree for variable in _variables(part)}
