"""The story's kinds and actions. An action's `check` lines say what can be done, and its `offer` what is listed."""

import re

from prithee.errors import UnsupportedGame
from prithee.importers.textworld.carrying import Carrying
from prithee.importers.textworld.logic import CUTS, WAYS, Logic
from prithee.importers.textworld.world import COOKINGS, CUTTINGS, OWN_TRAITS, World, shown
from prithee.importers.writing import folded

BASICS = f"""\
{folded("trait ", list(OWN_TRAITS), ", ")}

kind article is thing
kind food is article
kind fixture is thing, fixed
kind box is fixture, container
kind surface is fixture, supporter
kind oven is box
kind grill is box
kind stove is surface
kind doorway is thing, door

property key: thing

condition occupied(holder) = any item in holder where true

replace function show_banner()
  return

replace function room_heading() gives text = "-= {{title_case("{{here}}")}} =-"

replace function describe_room()
  say room_heading()
  line here.description
  let loose = each item in here where item is article
  if count(loose) > 0: "On the floor you see {{a annotated(loose)}}."

replace function aside_for(item) gives text
  if item is not food: return ""
  let cut = "sliced" if item is sliced else "diced" if item is diced else "chopped" if item is chopped else ""
  let done = "burned" if item is burned else "fried" if item is fried else "grilled" if item is grilled
    else "roasted" if item is roasted else "raw" if item is needs_cooking else ""
  return joined([cut, done] - "", ", ")

message after_ending "The game is over."
message story_over "The game is over."
message story_won "\\*\\*\\* The End \\*\\*\\*"
message story_lost "\\*\\*\\* You lost! \\*\\*\\*"
"""

_HELD = 'check item in player else "You are not carrying {the item}."'
_FREE_HAND = 'check free_hands > 0 else "You cannot carry any more."'
_KEYED = """slot item: distant
  slot tool: distant
  check item is lockable else "{The item} has no lock."
  %s
  check tool in player else "You are not carrying {the tool}."
  check tool = item.key else "{The tool} does not fit."\
"""

_ACTIONS = {
    "look": """grammar override "look", "l", "look around"
  glance
  report: describe_room()""",
    "inventory": """grammar override "inventory", "i", "inv", "take inventory"
  glance
  report "You are carrying {if player is occupied}{a things_in(player)}{else}nothing{end}.\"""",
    "examine": """grammar override "examine|x|read|describe <item>", "look at <item>"
  slot item: distant
  examines
  report
    let text = worded(item.description)
    say text if text != "" else "You notice nothing more about {the item}."
    if item is fixture and item is occupied and item is shows_contents
      "{if item is box}In{else}On{end} it you see {a things_in(item)}.\"""",
    **{
        f"go_{way}": f"""grammar override "go|walk|run {way}|{way[0]}", "{way}|{way[0]}"
  check room_toward(here, {way}) != nothing else "There is no way to go {way}."
  check door_toward(here, {way}) = nothing or door_toward(here, {way}) is open
    else "{{The door_toward(here, {way})}} is closed."
  do: move player to room_toward(here, {way})
  report: describe_room()"""
        for way in WAYS
    },
    "take": f"""grammar override "take|get <item>", "pick up <item>"
  slot item: distant
  check item is article else "{{The item}} cannot be taken."
  check item not in player else "You already have {{the item}}."
  {_FREE_HAND}
  do
    move item to player
    now free_hands -= 1
  report "You take {{the item}}.\"""",
    "take_from": f"""grammar override "take|get|remove <item> from <holder>"
  slot item: distant
  slot holder: distant
  check item is article and holder is fixture and item in holder else "You cannot take {{the item}} from there."
  {_FREE_HAND}
  do
    move item to player
    now free_hands -= 1
  report "You take {{the item}} from {{the holder}}.\"""",
    "drop": f"""grammar override "drop <item>", "put down <item>"
  slot item: distant
  {_HELD}
  do
    move item to here
    now free_hands += 1
  report "You drop {{the item}}.\"""",
    "put_in": f"""grammar override "insert <item> into|in <holder>", "put <item> in|into <holder>"
  slot item: distant
  slot holder: distant
  {_HELD}
  check holder is box else "{{The holder}} cannot hold things."
  check holder is open else "{{The holder}} is closed."
  do
    move item to holder
    now free_hands += 1
  report "You put {{the item}} into {{the holder}}.\"""",
    "put_on": f"""grammar override "put <item> on|onto <holder>"
  slot item: distant
  slot holder: distant
  {_HELD}
  check holder is surface else "Nothing can be put on {{the holder}}."
  do
    move item to holder
    now free_hands += 1
  report "You put {{the item}} on {{the holder}}.\"""",
    "open": """grammar override "open <item>"
  slot item: distant
  offer item is not locked
  check item is openable else "{The item} cannot be opened."
  check item is not open else "{The item} is already open."
  check item is not locked
    else "{The item} is locked{if item.key != nothing}, and needs {the item.key}{end}."
  do: now item is open
  report "You open {the item}{if item is occupied}, and find {a things_in(item)}{end}.\"""",
    "close": """grammar override "close|shut <item>"
  slot item: distant
  check item is open else "{The item} is not open."
  do: now item is not open
  report "You close {the item}.\"""",
    "unlock_with": f"""grammar override "unlock <item> with <tool>"
  {_KEYED % 'check item is locked else "{The item} is not locked."'}
  do: now item is not locked
  report "You unlock {{the item}}.\"""",
    "lock_with": f"""grammar override "lock <item> with <tool>"
  {_KEYED % 'check item is not locked and item is not open else "{The item} must be closed and unlocked for that."'}
  do: now item is locked
  report "You lock {{the item}}.\"""",
    **{
        verb: f"""grammar override "{verb} <item>"
  slot item: distant
  {_HELD}
  check item is food and item is {fit} else "You cannot {verb} {{the item}}{why}."
  do
    remove item
    now item is consumed
    now free_hands += 1
  report "You {verb} {{the item}}.\""""
        for verb, fit, why in (("eat", "edible", "{if item is needs_cooking} raw{end}"), ("drink", "drinkable", ""))
    },
    **{
        verb: f"""grammar override "{verb} <item> with|using <tool>"
  slot item: distant
  slot tool: distant
  {_HELD}
  check item is food and item is uncut else "{{The item}} cannot be cut, or has been."
  check tool is sharp and tool in player else "You need to hold something sharp for that."
  do
    now item is not uncut
    now item is {state}
  report "You {verb} {{the item}}.\""""
        for verb, state in CUTS.items()
    },
    "cook": f"""grammar override "cook <item> with|in|on|using <heat>"
  slot item: distant
  slot heat: distant
  {_HELD}
  check item is food and (item is raw or item is needs_cooking or (item is cooked and item is edible))
    else "{{The item}} cannot be cooked."
  check heat is stove or heat is oven or heat is grill else "{{The heat}} gives no heat."
  do
    if item is cooked
      now item is burned
      now item is not edible
    else
      if item is needs_cooking: now item is edible
      now item is not needs_cooking
      now item is not raw
      now item is cooked
      if heat is stove: now item is fried
      if heat is oven: now item is roasted
      if heat is grill: now item is grilled
  report
    if item is burned
      "You burn {{the item}}."
    else
      "You {{if heat is stove}}fry{{else if heat is oven}}roast{{else}}grill{{end}} {{the item}}.\"""",
    "goal": """grammar override "goal"
  offer false
  report: say objective""",
    "score": """grammar override "score"
  meta
  report: show_score()""",
}

# Where TextWorld lists an action for fewer things than it can be done to, each rule and the things that it lists.
_OFFERS = {
    "examine": {
        "examine/t": "(item in here and item != player and item is not door)",
        "examine/d": "item is door",
        "examine/I": "item in player",
        "examine/c": "holder_of(item) is box",
        "examine/s": "holder_of(item) is surface",
    },
    "take": {"take": "item in here"},
    "take_from": {"take/c": "holder is box", "take/s": "holder is surface"},
}
# The rule without which there is no such action.
_RULES = {
    **{f"go_{way}": f"go/{way}" for way in WAYS},
    "put_in": "insert",
    "put_on": "put",
    "open": "open/c",
    "close": "close/c",
    "unlock_with": "unlock/c",
    "lock_with": "lock/c",
    "cook": "cook/oven/burned",
    "goal": "look",
    "score": "look",
}


def actions(logic: Logic, world: World, carrying: Carrying) -> str:
    written = {}
    for name, body in _ACTIONS.items():
        if name in _OFFERS:
            if not any(rule in logic.rules for rule in _OFFERS[name]):
                continue
            offers = [test for rule, test in _OFFERS[name].items() if logic.has(rule)]
            is_all = name == "examine" and len(offers) == len(_OFFERS[name])
            offer = folded("  offer ", ["item != player"] if is_all else offers or ["false"], " or ")
            body = re.sub(r"\n(?=  (check|report))", f"\n{offer}\n", body, count=1)
        elif _RULES.get(name, name) not in logic.rules:
            continue
        # Outside cooking games, all food can be eaten.
        written[name] = body.replace(" and item is edible", "") if name == "eat" and logic.has("eat") else body
    if "make/recipe/1" in logic.rules and world.all("ingredient_1"):
        written["prepare_meal"] = _prepare_meal(world, carrying)
    barred = folded("before any except ", list(written), ", ", " by any")
    source = "".join(f"action {name}\n  {carrying.fitted(name, body)}\n\n" for name, body in written.items())
    return source + f'{barred}\n  refuse "That cannot be done in this game."\n'


def _prepare_meal(world: World, carrying: Carrying) -> str:
    """TextWorld lists it as soon as the first ingredient is held, and only then tests the rest."""
    [(first,)], [(room, _)], [(meal, _)] = world.all("ingredient_1"), world.all("cooking_location"), world.all("out")
    lines, foods = [], []
    for food, wanted in world.all("base"):
        if not world.holds("in", wanted, "RECIPE"):
            raise UnsupportedGame(f"`{shown(('base', food, wanted))}` is not supported, as it is not in the recipe")
        cooking = next((it for it in COOKINGS if world.holds(it, wanted)), "raw")
        cutting = next((it for it in CUTTINGS if world.holds(it, wanted)), "uncut")
        foods.append(world.id(food))
        is_cut = f"{foods[-1]} is {cutting}"
        if cutting == "uncut":
            is_cut = " and ".join(f"{foods[-1]} is not {state}" for state in CUTS.values())
        lines += [
            f'if {carrying.is_missing(foods[-1])}: refuse "An ingredient is missing."',
            f'if not ({world.test((cooking, food))}): refuse "An ingredient is not cooked as the recipe says."',
            f'if not ({is_cut}): refuse "An ingredient is not cut as the recipe says."',
        ]
    ordered = [food for at in range(len(foods)) for (food,) in world.all(f"ingredient_{at + 1}")]
    lines += carrying.use_up([world.id(food) for food in ordered])
    lines += [f"move {world.id(meal)} to player", *(f"now {world.id(meal)} is {state}" for state in ("raw", "edible"))]
    effects = "".join(f"    {line}\n" for line in lines)
    return f"""grammar override "prepare meal", "prepare the meal"
  check here = {world.id(room)} else "The meal must be made in {{the {world.id(room)}}}."
  check {world.id(first)} in player else "An ingredient is missing."
  do
{effects}  report "You make the meal, and hold it.\""""
