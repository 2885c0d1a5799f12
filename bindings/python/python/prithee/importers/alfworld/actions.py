"""Turns a domain's actions, with their wording, into the story's."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from prithee.errors import UnsupportedGame
from prithee.importers.alfworld.conditions import Bound, Conditions
from prithee.importers.alfworld.grammar import Grammar, Speech
from prithee.importers.alfworld.pddl import Action, Atom, Tree, atom, conjuncts, written
from prithee.importers.alfworld.world import AGENT_AT, SPOT
from prithee.importers.writing import folded, indented

REFUSAL = '"Nothing happens."'
# The ways in which an object is near the agent. Only near ones are in the story's room, which keeps a turn cheap.
HELD, LYING, STORED, STANDING = "holds", "objectatlocation", "inreceptacle", "receptacleatlocation"


@dataclass
class Change:
    fact: Atom
    becomes: bool
    when: Tree


def changes(effect: Tree, when: Tree = "") -> Iterator[Change]:
    for part in conjuncts(effect):
        if part[0] == "when" and not when:
            yield from changes(part[2], part[1])
        elif part[0] in ("forall", "when", "assign", "decrease"):
            raise UnsupportedGame(f"`{part[0]}` in an effect is not supported")
        elif part[0] != "increase":
            yield Change(atom(part[1] if part[0] == "not" else part), part[0] != "not", when)


@dataclass
class Way:
    """One of the domain's actions. Those that are typed alike become one action of the story."""

    action: Action
    bound: Bound
    kinds: list[str]
    tests: list[str]
    reply: str
    # The name and the test of each `when`, by how it is written.
    whens: dict[str, tuple[str, str]]


class Actions:
    def __init__(self, grammar: Grammar, conditions: Conditions, speech: Speech) -> None:
        self._grammar, self._conditions, self._speech, self._world = grammar, conditions, speech, conditions.world
        self._ways: dict[str, list[Way]] = defaultdict(list)
        self._slots: dict[str, list[str]] = {}
        for action in self._world.task.actions:
            try:
                self._add(action)
            except UnsupportedGame as refusal:
                raise UnsupportedGame(f"in the action `{self._world.task.words[action.name]}`, {refusal}") from None

    def _add(self, action: Action) -> None:
        if action.name not in self._grammar.actions:
            raise UnsupportedGame("the grammar gives no wording")
        wording = self._grammar.actions[action.name]
        parts = conjuncts(action.precondition)
        template = re.sub(r"\[\{(\w+)\.name\s*\|([^{}]*)\}\]", lambda it: _own_name(it, parts), wording.template)
        if not re.fullmatch(r"[a-z]+( ([a-z/]+|\{\w+\}))*", template):
            raise UnsupportedGame(f"the template {wording.template!r} is not supported")
        variables, shape = (
            ["?" + name for name in re.findall(r"\{(\w+)\}", template)],
            re.sub(r"\{\w+\}", "{}", template),
        )
        slots = self._slots.setdefault(shape, ["item", "other", "third"][: len(variables)])
        bound, kinds = dict(zip(variables, slots, strict=True)), []
        for variable, slot in bound.items():
            kind = action.parameters[variable]
            if kind != "receptacle" and not (kind == "object" and _is_near(variable, action.precondition, parts)):
                raise UnsupportedGame(f"`{variable}` may be neither a receptacle nor an object near the agent")
            kinds.append(f"{slot} is {self._world.kinds[kind]}")
        parts, free, bound = self._conditions.settle(parts, action.parameters, bound)
        tests = sorted(self._conditions.all_of(parts, free, bound), key=lambda test: ("." in test, "any " in test))
        made = list(changes(action.effect))
        moves = [change for change in made if change.fact[0] == AGENT_AT]
        if moves:
            left = [self._conditions.term(it.fact[2], bound) for it in moves if not it.becomes]
            if len(moves) != 2 or left != [SPOT] or any(it.when for it in moves):
                raise UnsupportedGame("the agent does not simply go from one location to another")
            # The planner drops an action that would change nothing.
            goal = next(self._conditions.term(it.fact[2], bound) for it in moves if it.becomes)
            tests += [f"{goal} != {SPOT}"] if len(made) == 2 else []
        whens: dict[str, tuple[str, str]] = {}
        for when in (change.when for change in made if change.when):
            test = " and ".join(self._conditions.all_of(conjuncts(when), {}, bound))
            whens.setdefault(written(when), (f"case_{len(whens) + 1}", test))
        reply = self._speech.prose(wording.feedback, bound, action.parameters)
        self._ways[shape].append(Way(action, bound, kinds, tests, reply, whens))

    def nearness(self) -> str:
        """The function that brings the near objects into the room."""
        world, lines = self._world, []
        has = world.task.predicates.__contains__
        if has(HELD):
            lines.append(f"for item in player.{world.property(HELD, 0)}: move item to house")
        if has(LYING):
            lines.append(f"for item in {SPOT}.{world.property(LYING, 1)}: move item to house")
        if has(STORED) and has(STANDING):
            lines.append(f"for other in {SPOT}.{world.property(STANDING, 1)}")
            lines.append(f"  for item in other.{world.property(STORED, 1)}: move item to house")
        if "object" in world.kinds:
            lines.insert(0, f"for item in house where item is {world.kinds['object']}: remove item")
        return "\n".join(["function bring_near()", *indented(lines or ["return"])])

    def written(self) -> list[str]:
        """To be asked for after all the conditions have been written, since only what those read is kept up."""
        parts, names = [], []
        for shape, ways in self._ways.items():
            slots = self._slots[shape]
            names.append(self._world.ids.new(self._world.task.words[ways[0].action.name]))
            lines = [f'grammar override "{shape.format(*(f"<{slot}>" for slot in slots))}"']
            lines += [f"slot {slot}: distant" for slot in slots]
            if len(ways) == 1:
                tests = ways[0].kinds + ways[0].tests
                lines += [folded("check ", tests, " and ", f"\n  else {REFUSAL}")] if tests else []
                lines += ["do", *indented(self._effects(ways[0]))]
            else:
                tests = [f"({' and '.join(way.kinds + way.tests) or 'true'})" for way in ways]
                lines += [folded("check ", tests, " or ", f"\n  else {REFUSAL}"), "do"]
                for at, way in enumerate(ways):
                    if any(way.kinds == other.kinds for other in ways[:at]):
                        raise UnsupportedGame(f"two actions that are typed as {shape!r} for the same things")
                    lines += [f"  if {' and '.join(way.kinds)}", *indented(indented(self._effects(way)))]
            parts.append("\n".join([f"action {names[-1]}", *indented(lines)]))
        return [*parts, folded("before any except ", names, ", ", f" by any\n  refuse {REFUSAL}")]

    def _effects(self, way: Way) -> list[str]:
        made, needed = list(changes(way.action.effect)), conjuncts(way.action.precondition)
        for change in [change for change in made if change.fact[0] in self._grammar.denied()]:
            if not change.becomes and list(change.fact) not in needed:
                raise UnsupportedGame(f"`not_{change.fact[0]}` in the grammar is not supported")
            made.append(Change((f"not_{change.fact[0]}", *change.fact[1:]), not change.becomes, change.when))
        lines = [f"let {name} = {test}" for name, test in way.whens.values()]
        for change in sorted(made, key=lambda change: change.becomes):
            steps = self._steps(change, way.bound)
            lines += [f"if {way.whens[written(change.when)][0]}", *indented(steps)] if change.when and steps else steps
        is_moved = any(change.fact[0] == AGENT_AT for change in made)
        if is_moved and any(re.search(rf"\b{SPOT}\b", it) for it in [way.reply, *lines] if f"now {SPOT} =" not in it):
            raise UnsupportedGame(f"`{way.action.name}` speaks of the location that was left, which is not supported")
        return [*lines, *(["bring_near()"] if is_moved else []), f'"{way.reply}"']

    def _steps(self, change: Change, bound: Bound) -> list[str]:
        name, world = change.fact[0], self._world
        if not world.has_trait(name) and name != AGENT_AT and all((name, it) not in world.properties for it in (0, 1)):
            return []
        terms = [self._conditions.term(word, bound) for word in change.fact[1:]]
        if name == AGENT_AT:
            return [f"now {SPOT} = {terms[1]}"] if change.becomes else []
        if len(terms) == 1:
            return [f"now {terms[0]} is {'' if change.becomes else 'not '}{world.trait(name)}"]
        steps = []
        for owner in (owner for owner in (0, 1) if (name, owner) in world.properties):
            kept, item = f"{terms[owner]}.{world.property(name, owner)}", terms[1 - owner]
            steps.append(
                f"now {kept} = sorted({kept} - {item} + {item})" if change.becomes else f"now {kept} -= {item}"
            )
        return steps


def _own_name(found: re.Match[str], needed: list[Tree]) -> str:
    """A list of one parameter's name, on a condition that the action has already, is just that name."""
    fact = re.findall(r"\w+(?=[(:])", found[2])
    return f"{{{found[1]}}}" if [*fact[:1], *("?" + name for name in fact[1:])] in needed else found[0]


def _is_near(variable: str, tree: Tree, beside: list[Tree]) -> bool:
    """Whether a condition, with the facts beside it, holds only for an object that is near the agent."""
    if not tree or isinstance(tree, str):
        return False
    if tree[0] == "or":
        return all(_is_near(variable, part, beside) for part in tree[1:])
    if tree[0] in ("and", "exists"):
        parts = conjuncts(tree if tree[0] == "and" else tree[2])
        return any(_is_near(variable, part, beside + parts) for part in parts)
    spots = [part[2] for part in beside if part[0] == AGENT_AT]
    near = [part[1] for part in beside if part[0] == STANDING and part[2] in spots]
    lies = tree[:2] == [LYING, variable] and tree[2] in spots
    return lies or (tree[0], tree[-1]) == (HELD, variable) or tree[:2] == [STORED, variable] and tree[2] in near
