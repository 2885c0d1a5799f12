"""Imports ALFWorld's `.tw-pddl`, which holds its own rules, wording and world. All three are translated."""

from typing import Any

from prithee.importers.alfworld.actions import REFUSAL, Actions, changes
from prithee.importers.alfworld.conditions import Conditions
from prithee.importers.alfworld.grammar import Grammar, Speech
from prithee.importers.alfworld.pddl import conjuncts, read_task
from prithee.importers.alfworld.world import World
from prithee.importers.writing import OMITTED, folded, indented, quoted

_QUIET = ("show_banner", "notice_changes", "announce_ending")
_CATCH_ALL = f"""\
action anything_else
  grammar override "<typed: text>"
  report {REFUSAL}

message not_here {REFUSAL}"""


def to_source(game: dict[str, Any]) -> str:
    task, grammar = read_task(game["pddl_domain"], game["pddl_problem"]), Grammar(game["grammar"])
    world = World(task, {change.fact[0] for action in task.actions for change in changes(action.effect)})
    conditions = Conditions(world)
    speech = Speech(grammar, conditions)
    actions = Actions(grammar, conditions, speech)
    opening, nearness = speech.prose("#intro#", {}, {}), actions.nearness()
    goal = " and ".join(conditions.all_of(conjuncts(task.goal), {}, {})) or "true"
    code = [
        f'every turn when {goal}\n  award 1\n  win ""',
        *actions.written(),
        _CATCH_ALL,
        nearness,
        "on start: bring_near()",
        f'replace function describe_room()\n  "{opening}"',
        'replace function room_heading() gives text = "{spot}"',
        *(f"replace function {name}()\n  return" for name in _QUIET),
        *speech.written,
    ]
    header = [
        f"story {quoted(task.name)}",
        *(f"  blurb {quoted(rule['rhs'])}" for rule in grammar.rules.get("task", [])[:1]),
        "  max_score 1",
        *(f"  setting {name} off" for name in ("learning", "repairs", "guesses")),
        folded("  omit ", OMITTED.split(", "), ", "),
    ]
    house = ["room house", *indented(world.things("agent") + world.things("receptacle"))]
    others = [world.things(kind) for kind in world.kinds if kind != "receptacle"]
    blocks = ["\n".join(lines) for lines in (header, world.declarations(), house, *others) if lines]
    return "# Imported from ALFWorld.\n\n" + "\n\n".join([*blocks[:2], *code, *blocks[2:]]) + "\n"
