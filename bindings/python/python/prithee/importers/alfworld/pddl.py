"""Reads a PDDL domain and problem. Names are in lower case, as the planner has them."""

import re
from dataclasses import dataclass, field
from typing import TypeAlias

from prithee.errors import UnsupportedGame

Tree: TypeAlias = "str | list[Tree]"
Atom: TypeAlias = tuple[str, ...]
Typed: TypeAlias = dict[str, str]


@dataclass
class Action:
    name: str
    parameters: Typed
    precondition: Tree
    effect: Tree


@dataclass
class Task:
    name: str = ""
    # The types of each one's arguments.
    predicates: dict[str, list[str]] = field(default_factory=dict)
    actions: list[Action] = field(default_factory=list)
    objects: Typed = field(default_factory=dict)
    facts: list[Atom] = field(default_factory=list)
    goal: Tree = field(default_factory=list)
    # Each name with its words apart, as its capitals show them.
    words: dict[str, str] = field(default_factory=dict)


def written(tree: Tree) -> str:
    return tree if isinstance(tree, str) else f"({' '.join(map(written, tree))})"


def atom(tree: Tree) -> Atom:
    words = tuple(part for part in tree if isinstance(part, str))
    if isinstance(tree, str) or len(words) != len(tree):
        raise UnsupportedGame(f"`{written(tree)}` is not supported")
    return words


def typed(tree: Tree) -> Typed:
    """The type of each name in `a b - type c`."""
    found: Typed = {}
    waiting, words = [], iter(atom(tree))
    for word in words:
        if word != "-":
            waiting.append(word)
            continue
        found.update(dict.fromkeys(waiting, next(words, "object")))
        waiting = []
    return found | dict.fromkeys(waiting, "object")


def conjuncts(tree: Tree) -> list[Tree]:
    if not tree or tree[0] == "and":
        return [part for inner in tree[1:] for part in conjuncts(inner)]
    return [tree]


def read_task(domain: str, problem: str) -> Task:
    task = Task()
    for section in _sections(domain, "pddl_domain", task) + _sections(problem, "pddl_problem", task):
        head, rest = section[0], list(section[1:])
        if head == "problem":
            task.name = written(rest[0])
        elif head == ":types" and "-" in rest:
            raise UnsupportedGame("types with supertypes are not supported")
        elif head == ":predicates":
            task.predicates = {written(it[0]): list(typed(it[1:]).values()) for it in rest}
        elif head == ":action":
            parts = dict(zip(map(written, rest[1::2]), rest[2::2], strict=True))
            parameters = typed(parts.get(":parameters", []))
            task.actions.append(Action(written(rest[0]), parameters, parts.get(":precondition", []), parts[":effect"]))
        elif head in (":objects", ":constants"):
            task.objects |= typed(rest)
        elif head == ":init":
            # Numbers are only costs, which no command depends on.
            task.facts = sorted({atom(fact) for fact in rest if fact[0] != "="})
        elif head == ":goal":
            [task.goal] = rest
        elif head not in ("domain", ":domain", ":requirements", ":types", ":functions", ":metric"):
            raise UnsupportedGame(f"the PDDL section `{written(head)}` is not supported")
    if not task.goal:
        raise UnsupportedGame("`pddl_problem` has no goal")
    for name, *arguments in task.facts:
        if task.predicates.get(name) != [task.objects.get(argument) for argument in arguments]:
            raise UnsupportedGame(f"the fact `({name} {' '.join(arguments)})` does not fit a predicate's types")
    return task


def _sections(source: str, title: str, task: Task) -> list[Tree]:
    open_lists: list[list[Tree]] = [[]]
    for token in re.findall(r"[()]|[^\s()]+", re.sub(r";.*", "", source)):
        if token == "(":
            open_lists.append([])
        elif token != ")":
            open_lists[-1].append(token.lower())
            if token.lower() not in task.words:
                task.words[token.lower()] = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", token)
        elif len(open_lists) > 1:
            closed = open_lists.pop()
            open_lists[-1].append(closed)
        else:
            raise UnsupportedGame(f"`{title}` closes a bracket that is not open")
    if len(open_lists) != 1 or len(open_lists[0]) != 1 or open_lists[0][0][:1] != ["define"]:
        raise UnsupportedGame(f"`{title}` is not one whole `(define …)`")
    return list(open_lists[0][0][1:])
