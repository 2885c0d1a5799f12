"""Imports the `.json` that TextWorld's `tw-make` writes.

TextWorld lists commands from the game's logic, and takes the score and the ending from an Inform 7 program that it
compiles. The story follows each in the same things.
"""

from typing import Any

from prithee.errors import UnsupportedGame
from prithee.importers.textworld.actions import BASICS, actions
from prithee.importers.textworld.carrying import Carrying
from prithee.importers.textworld.logic import WAYS, read_logic
from prithee.importers.textworld.text import description
from prithee.importers.textworld.world import KINDS, TRAITS, World, fact_of
from prithee.importers.writing import OMITTED, folded, indented, prose, quoted

MOST_REWARD = 1_000_000_000


def objective(game: dict[str, Any]) -> str:
    given: str | None = game.get("objective")
    return given if given is not None else "\nAND\n".join(quest["desc"] for quest in game["quests"] if quest["desc"])


def to_source(game: dict[str, Any]) -> str:
    if game.get("version", 1) != 1:
        raise UnsupportedGame(f"version {game['version']} of TextWorld's format is not supported")
    logic, world = read_logic(game["KB"]["logic"]), World(game)
    carrying = Carrying(logic, world)
    quests, task = game["quests"], objective(game).strip()
    for number, quest in enumerate(quests, 1):
        if not abs(quest["reward"]) <= MOST_REWARD or quest["reward"] != int(quest["reward"]):
            raise UnsupportedGame(f"the reward of quest {number} is not a whole number of up to {MOST_REWARD:,}")
    most = sum(int(quest["reward"]) for quest in quests if not quest.get("optional") or quest["reward"] > 0)
    header = [
        f"story {quoted(str(game.get('metadata', {}).get('uuid', 'A TextWorld game')))}",
        *(['  "{objective}"', f"  blurb {quoted(' '.join(task.split()))}"] if task else []),
        f"  max_score {max(most, 0)}",
        folded("  omit ", OMITTED.split(", "), ", "),
        "",
        f'var objective = "{prose(task or "This game has no goal.")}"',
        *carrying.declarations(),
    ]
    if world.holders["P"] not in world.entities:
        raise UnsupportedGame("the player is in no room")
    outermost = [key for key in world.entities if key not in world.holders]
    outermost.sort(key=lambda key: world.types[key] != "r")
    places = ["\n".join(_thing(world, key)) for key in outermost]
    parts = ["\n".join(header), *places, _quests(world, quests), BASICS.rstrip(), actions(logic, world, carrying)]
    return "# Imported from TextWorld.\n\n" + "\n\n".join(filter(None, parts))


def _thing(world: World, key: str) -> list[str]:
    if key == "P":
        return ["player", *indented(line for held in world.contents["I"] for line in _thing(world, held))]
    entity = world.entities[key]
    traits = [trait for trait in TRAITS if world.holds(trait, key)]
    if any(world.holds(state, key) for state in ("open", "closed", "locked")):
        traits += ["openable", "lockable"]
    elif entity.type == "d" or world.contents[key] and KINDS[entity.type] in ("box", "oven", "grill"):
        raise UnsupportedGame(f"`{key}` is neither open, closed nor locked")
    head = f"room {entity.id} {quoted(entity.name)}"
    if entity.type != "r":
        head = f"thing {entity.id} {quoted(entity.name)} is {', '.join([KINDS[entity.type], *traits])}"
    lines = [f'"{text}"' for text in [description(world, key)] if text]
    lines += [f"also {', '.join(map(quoted, entity.synonyms))}"] if entity.synonyms else []
    lines += [f"article {quoted(entity.article)}"] if entity.article else []
    keys = [world.id(fitting) for fitting, lock in world.all("match") if lock == key]
    if len(keys) > 1:
        raise UnsupportedGame(f"`{key}` has more than one key")
    lines += [f"key = {fitting}" for fitting in keys]
    lines += _exits(world, key) if entity.type == "r" else []
    lines += [line for inner in world.contents[key] for line in _thing(world, inner)]
    return [head, *indented(lines)]


def _exits(world: World, room: str) -> list[str]:
    lines = []
    for way in WAYS:
        for beyond in (beyond for beyond, here in world.all(f"{way}_of") if here == room):
            doors = [door for here, door, there in world.all("link") if (here, there) == (room, beyond)]
            is_free = world.holds("free", room, beyond) and world.holds("free", beyond, room)
            if len(doors) > 1 or is_free != all(world.holds("open", door) for door in doors):
                raise UnsupportedGame(f"the way from `{room}` to `{beyond}` is not `free` just when its door is open")
            through = "".join(f" through {world.id(door)}" for door in doors)
            lines.append(f"{way} to {world.id(beyond)}{through} one_way")
    return lines


def _quests(world: World, quests: list[dict[str, Any]]) -> str:
    """All quests are tested in each turn, so a turn that loses can still score. Only a turn that scores can win."""
    flags, needed, lines = [], [], []
    for number, quest in enumerate(quests, 1):
        if quest.get("repeatable"):
            raise UnsupportedGame(f"quest {number} is `repeatable`, which is not supported")
        done, branches = f"quest_{number}_done", []
        for event in quest["fail_events"]:
            branches.append((_tests(world, event), ["now is_lost = true"]))
        for event in quest["win_events"]:
            branches.append((_tests(world, event), [f"now score += {int(quest['reward'])}", f"now {done} = true"]))
        steps = []
        for at, (tests, effects) in enumerate(branches):
            steps += [f"{'else if' if at else 'if'} {' and '.join(tests)}", *indented(effects)]
        if quest["win_events"]:
            flags.append(f"var {done} = false\n")
            needed += [] if quest.get("optional") else [done]
            steps = [f"if not {done}", *indented(steps)]
        lines += steps
    if not lines:
        return ""
    lines = ["let earlier_score = score", "let is_lost = false", *lines, 'if is_lost: lose "That was a mistake."']
    if needed:
        lines.append(f"let is_won = not is_lost and score != earlier_score and {needed[0]}")
        lines += [f"now is_won = is_won and {done}" for done in needed[1:]]
        lines.append('if is_won: win "You have done all that was asked."')
    rules = "on start: follow_quests()\nevery turn: follow_quests()"
    return "".join(flags) + "\n".join(["", "function follow_quests()", *indented(lines), "", rules])


def _tests(world: World, event: dict[str, Any]) -> list[str]:
    tests = (world.test(fact_of(fact)) for fact in event["condition"]["preconditions"])
    return list(dict.fromkeys(filter(None, tests))) or ["true"]
