"""Turns a game's own wording into functions that give text."""

import json
import re
from dataclasses import dataclass

from prithee.errors import UnsupportedGame
from prithee.importers.alfworld.conditions import Bound, Conditions, local_name
from prithee.importers.alfworld.pddl import Atom, Tree, Typed
from prithee.importers.writing import indented, prose

_PIECE = re.compile(r"\[\{([^{}|]+)\|([^{}]+)\}\]|\{([^{}|]+)\}|#([^#]+)#|([^;|\"<>\[\]#{}]+)")
_TOKEN = re.compile(r'\s*(?:#[^\n]*|(""".*?"""|"[^"]*"|[\w/-]+|::|[{};]))', re.DOTALL)


@dataclass
class Wording:
    template: str = ""
    feedback: str = ""


class Grammar:
    def __init__(self, source: str) -> None:
        self.actions: dict[str, Wording] = {}
        self.rules: dict[str, list[dict[str, str]]] = {}
        if stray := _TOKEN.sub("", source).split():
            raise UnsupportedGame(f"`{stray[0]}` in the grammar is not supported")
        tokens, wording = [token for token in _TOKEN.findall(source) if token], Wording()
        for at, token in enumerate(tokens[:-2]):
            value = tokens[at + 2]
            if token == "action" and value == "{":
                wording = self.actions[tokens[at + 1].lower()] = Wording()
            elif tokens[at + 1] != "::":
                continue
            elif token == "grammar":
                self.rules |= json.loads(re.sub(r"(?m)^\s*#.*$", "", value[3:-3]))
            elif token in ("template", "feedback"):
                setattr(wording, token, value[1:-1])
            else:
                raise UnsupportedGame(f"`{token} ::` in the grammar is not supported")

    def denied(self) -> set[str]:
        """The predicates of which it asks whether they have ceased to hold."""
        return set(re.findall(r"\bnot_(\w+)\(", json.dumps(self.rules)))


class Speech:
    """Writes a function for each of the grammar's symbols that has a choice or a list in it."""

    def __init__(self, grammar: Grammar, conditions: Conditions) -> None:
        self._rules, self._conditions, self._world = grammar.rules, conditions, conditions.world
        self._functions: dict[tuple[str, tuple[str, ...]], str] = {}
        self._within: list[str] = []
        self.written: list[str] = []

    def prose(self, text: str, bound: Bound, types: Typed) -> str:
        """What goes between the quotes. `types` has all the variables that have values, even unknown ones."""
        if stray := _PIECE.sub("", text):
            raise UnsupportedGame(f"`{stray[0]}` in the wording {text!r} is not supported")
        words = ""
        for item, query, value, symbol, literal in _PIECE.findall(text):
            if literal:
                words += prose(literal.replace("\\n", "\n"))
            elif query:
                words += self._call(f"[{item.strip()}|{query}]", bound, types)
            else:
                words += self._item(f"#{symbol}#" if symbol else value, bound, types)
        return words

    def _item(self, text: str, bound: Bound, types: Typed) -> str:
        if symbol := re.fullmatch(r"\s*#(.+)#\s*", text):
            return self._symbol(symbol[1], bound, types)
        words = ""
        # Nothing lacks a name, so `or` never comes to its other side.
        for part in re.sub(r"(\w+\.name) or \w+\.id", r"\1", text).split("+"):
            if found := re.fullmatch(r"\s*'([^'\\]*)'\s*", part):
                words += prose(found[1])
            elif found := re.fullmatch(r"\s*(\w+)\.(name|indefinite|definite)\s*", part):
                name = f"{{{self._conditions.term('?' + found[1], bound)}}}"
                words += {"indefinite": "a", "definite": "the"}.get(found[2], name)
            else:
                raise UnsupportedGame(f"`{{{text}}}` in the wording is not supported")
        return words

    def _symbol(self, symbol: str, bound: Bound, types: Typed) -> str:
        if not self._rules.get(symbol) or symbol in self._within:
            raise UnsupportedGame(f"the symbol `#{symbol}#` is not in the grammar, or is used within itself")
        self._within.append(symbol)
        first = self._rules[symbol][0]
        words = self._call(symbol, bound, types) if first.get("condition") else self.prose(first["rhs"], bound, types)
        self._within.pop()
        return words

    def _mentions(self, text: str, seen: set[str]) -> set[str]:
        """The variables in some wording, and in all that it uses."""
        found = {"?" + name for name in re.findall(r"\b(\w+)(?:\.\w|:\s*\w)", text)}
        for symbol in set(re.findall(r"#([^#]+)#", text)) - seen:
            seen.add(symbol)
            for rule in self._rules.get(symbol, []):
                found |= self._mentions(f"{rule.get('condition', '')} {rule['rhs']}", seen)
        return found

    def _call(self, what: str, bound: Bound, types: Typed) -> str:
        is_list = what.startswith("[")
        used = sorted(types.keys() & self._mentions(what if is_list else f"#{what}#", set()))
        passed = [variable for variable in used if types[variable] != "agent"]
        if (what, tuple(used)) not in self._functions:
            own = {variable: local_name(variable) if variable in passed else "player" for variable in used}
            own_types = {variable: types[variable] for variable in used}
            title = f"list for {self._within[-1] if self._within else 'reply'}" if is_list else what
            name = self._functions[what, tuple(used)] = self._world.ids.new(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title))
            body = self._list(what, own, own_types) if is_list else self._choice(what, own, own_types)
            head = f"function {name}({', '.join(map(local_name, passed))}) gives text"
            self.written.append("\n".join([head, *indented(body)]))
        arguments = ", ".join(self._conditions.term(variable, bound) for variable in passed)
        return f"{{{self._functions[what, tuple(used)]}({arguments})}}"

    def _choice(self, symbol: str, bound: Bound, types: Typed) -> list[str]:
        lines: list[str] = []
        for rule in self._rules[symbol]:
            reply = f'return "{self.prose(rule["rhs"], bound, types)}"'
            if not rule.get("condition"):
                return [*lines, reply]
            facts, free = self._query(rule["condition"], types)
            parts: list[Tree] = [list(fact) for fact in facts]
            parts += [["not", ["=", *pair]] for pair in _distinct(free, types)]
            lines.append(f"if {' and '.join(self._conditions.all_of(parts, free, bound)) or 'true'}: {reply}")
        raise UnsupportedGame(f"the symbol `#{symbol}#` has no last wording without a condition")

    def _list(self, what: str, bound: Bound, types: Typed) -> list[str]:
        """Goes through the facts in the order written, as TextWorld does."""
        item, _, query = what[1:-1].partition("|")
        facts, free = self._query(query, types)
        bound = bound | {variable: "player" for variable, kind in free.items() if kind == "agent"}
        heads = []
        for fact in facts:
            is_tested = False
            for variable in (variable for variable in fact[1:] if variable not in bound):
                source = self._conditions.source(fact, variable, bound)
                values, is_single = source or (f"every {self._world.kinds[free[variable]]}", False)
                heads += [] if is_single else [f"for {local_name(variable)} in {values}"]
                bound[variable], is_tested = values if is_single else local_name(variable), source is not None
            heads += [] if is_tested else [f"if {self._conditions.test(fact, bound)}"]
        heads += [f"if {bound[first]} != {bound[second]}" for first, second in _distinct(free, types)]
        lines = [f'now items += "{self._item(item, bound, types | free)}"']
        for head in reversed(heads):
            lines = [head, *indented(lines)]
        empty, comma, last = (self._symbol(f"list_{it}", {}, {}) for it in ("empty", "separator", "last_separator"))
        return [
            "let items: list of text = []",
            *lines,
            f'if count(items) = 0: return "{empty}"',
            "if count(items) = 1: return items[1]",
            f'return joined(slice(items, 1, count(items) - 1), "{comma}") + "{last}" + last_of(items)',
        ]

    def _query(self, text: str, types: Typed) -> tuple[list[Atom], Typed]:
        """Its facts, and the variables that are new in it."""
        facts: list[Atom] = []
        free: Typed = {}
        for part in text.split("&"):
            found = re.fullmatch(r"(\w+)\((\w+:\w+(?:,\w+:\w+)*)\)", re.sub(r"\s", "", part))
            if not found:
                raise UnsupportedGame(f"`{part.strip()}` in the grammar is not supported")
            arguments = [("?" + name, kind) for name, kind in (it.split(":") for it in found[2].split(","))]
            declared = self._world.task.predicates.get(found[1].removeprefix("not_"))
            if declared != [kind for _, kind in arguments] or any(
                types.get(it, kind) != kind for it, kind in arguments
            ):
                raise UnsupportedGame(f"`{part.strip()}` in the grammar does not fit a predicate's types")
            facts.append((found[1], *(name for name, _ in arguments)))
            free |= {name: kind for name, kind in arguments if name not in types}
        return facts, free


def _distinct(free: Typed, types: Typed) -> list[tuple[str, str]]:
    """TextWorld gives no two variables of a query the same value."""
    every = list((types | free).items())
    return [
        (it, other) for at, (it, kind) in enumerate(every) if it in free for other, own in every[:at] if own == kind
    ]
