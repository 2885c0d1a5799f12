"""Small games in TextWorld's and ALFWorld's formats, written for these tests."""

import json
import re

from prithee.importers.textworld.logic import FREES_SLOT, KNOWN, TAKES_SLOT

COOKERY = ("cook", "make", "slice", "dice", "chop", "drink")


def logic(is_cooking):
    rules, commands = [], []
    for name, variants in KNOWN.items():
        if name.startswith(COOKERY) and not is_cooking or name == "examine/d" and is_cooking:
            continue
        rule = variants[-1 if is_cooking else 0]
        needs, gains = ["$" + fact for fact in rule.keeps.split()] + rule.loses.split(), rule.gains.split()
        if is_cooking and name in TAKES_SLOT + FREES_SLOT:
            needs.append("free(slot)" if name in TAKES_SLOT else "used(slot)")
            gains.append("used(slot)" if name in TAKES_SLOT else "free(slot)")
        rules.append(f"{name} :: {' & '.join(needs)} -> {' & '.join(gains or rule.keeps.split())};  # a remark\n")
        commands.append(f'{name} :: "{rule.command}" :: "an event";\n')
    return f"type t {{ rules {{ {''.join(rules)} }} inform7 {{ commands {{ {''.join(commands)} }} }} }}"


def facts(text):
    found = re.findall(r"(\w+)\(([^)]*)\)", text)
    return [{"name": name, "arguments": [{"name": it} for it in given.split(",")]} for name, given in found]


def quest(win="", fail="", reward=1):
    events = [[{"condition": {"preconditions": facts(it)}} for it in text.split("|") if it] for text in (win, fail)]
    return {"win_events": events[0], "fail_events": events[1], "reward": reward, "desc": None}


def game(is_cooking, things, world, quests):
    infos = [[key, {"type": key.split("_")[0], "name": name, "desc": desc}] for key, (name, desc) in things.items()]
    return {
        "KB": {"logic": logic(is_cooking)},
        "infos": infos,
        "world": facts(world),
        "quests": quests,
        "objective": "Do {it} *well*.",
        "metadata": {"walkthrough": ["look"]},
    }


def cellar_game():
    things = {
        "r_0": ("porch", "A crate is [if c_0 is open]open, with [a list of things in the c_0][otherwise]shut[end if]."),
        "r_1": ("cellar", 'It says "{cold}".'),
        "d_0": ("type 2 hatch", "The [noun] is [if open]up[else if locked]barred[otherwise]down[end if]."),
        "c_0": ("crate", ""),
        "s_0": ("ledge", ""),
        "k_0": ("type 2 key", ""),
        "k_1": ("key", ""),
        "f_0": ("Bramley apple", ""),
    }
    world = """at(P,r_0) at(c_0,r_0) closed(c_0) in(k_0,c_0) in(k_1,I) match(k_0,d_0) locked(d_0) at(s_0,r_1)
        on(f_0,s_0) link(r_0,d_0,r_1) link(r_1,d_0,r_0) north_of(r_1,r_0) south_of(r_0,r_1)"""
    quests = [quest("at(P,r_1) free(r_0,r_1)", reward=2), quest("in(f_0,c_0) closed(c_0)", "eaten(f_0)")]
    return game(False, things, world, quests)


def kitchen_game():
    names = {"r_0": "galley", "stove_0": "hob", "oven_0": "range", "f_0": "leek", "f_1": "egg", "o_0": "blade"}
    names |= {"meal_0": "meal", "ingredient_0": "", "ingredient_1": "", "slot_0": "", "slot_1": "", "RECIPE": ""}
    world = """at(P,r_0) at(stove_0,r_0) at(oven_0,r_0) closed(oven_0) at(f_0,r_0) at(f_1,r_0) at(o_0,r_0) sharp(o_0)
        raw(f_0) edible(f_0) uncut(f_0) needs_cooking(f_1) inedible(f_1) uncut(f_1) free(slot_0) free(slot_1)
        ingredient_1(f_0) ingredient_2(f_1) base(f_0,ingredient_0) base(f_1,ingredient_1) in(ingredient_0,RECIPE)
        in(ingredient_1,RECIPE) diced(ingredient_0) fried(ingredient_1) out(meal_0,RECIPE)
        cooking_location(r_0,RECIPE)"""
    quests = [
        quest(fail="burned(f_1)", reward=0),
        quest("diced(f_0)", "sliced(f_0)|chopped(f_0)"),
        quest("fried(f_1)", "roasted(f_1)"),
        quest("consumed(meal_0)"),
    ]
    return game(True, {key: (name, "") for key, name in names.items()}, world, quests)


DOMAIN = """
(define (domain pantry) (:types agent location receptacle object)
  (:predicates (atLocation ?a - agent ?l - location) (receptacleAtLocation ?r - receptacle ?l - location)
    (inReceptacle ?o - object ?r - receptacle) (holds ?a - agent ?o - object) (isBusy ?a - agent)
    (isRinsed ?o - object) (hasTap ?r - receptacle) (isRunning ?r - receptacle))
  (:action Walk :parameters (?a - agent ?from ?to - location ?r - receptacle)
    :precondition (and (receptacleAtLocation ?r ?to) (atLocation ?a ?from))
    :effect (and (atLocation ?a ?to) (not (atLocation ?a ?from)) (increase (total-cost) 1)))
  (:action Lift :parameters (?a - agent ?l - location ?r - receptacle ?o - object)  ; a remark (
    :precondition (and (not (isBusy ?a)) (inReceptacle ?o ?r) (atLocation ?a ?l) (receptacleAtLocation ?r ?l))
    :effect (and (holds ?a ?o) (isBusy ?a) (not (inReceptacle ?o ?r))))
  (:action Leave :parameters (?a - agent ?l - location ?r - receptacle ?o - object)
    :precondition (and (holds ?a ?o) (atLocation ?a ?l) (receptacleAtLocation ?r ?l))
    :effect (and (inReceptacle ?o ?r) (not (holds ?a ?o)) (not (isBusy ?a)) (when (isRunning ?r) (isRinsed ?o))))
  (:action Twist :parameters (?a - agent ?r - receptacle)
    :precondition (and (hasTap ?r) (exists (?l - location) (and (atLocation ?a ?l) (receptacleAtLocation ?r ?l))))
    :effect (and (when (isRunning ?r) (not (isRunning ?r))) (when (not (isRunning ?r)) (isRunning ?r)))))
"""
PROBLEM = """
(define (problem rinse) (:domain pantry)
  (:objects me - agent loc_bar_0 loc_bar_1 loc_bar_2 - location Rack_bar_a Sink_bar_a_bar_SinkBasin - receptacle
    Jar_bar_a Jar_bar_b Lid_bar_a - object)
  (:init (atLocation me loc_bar_0) (receptacleAtLocation Rack_bar_a loc_bar_1) (hasTap Sink_bar_a_bar_SinkBasin)
    (receptacleAtLocation Sink_bar_a_bar_SinkBasin loc_bar_2) (= (total-cost) 0)
    (inReceptacle Lid_bar_a Rack_bar_a) (inReceptacle Jar_bar_b Rack_bar_a) (inReceptacle Jar_bar_a Rack_bar_a))
  (:goal (exists (?o - object) (and (isRinsed ?o) (inReceptacle ?o Rack_bar_a)))))
"""
SYMBOLS = {
    "intro": [{"rhs": "Here are [{r.name | receptacleatlocation(r:receptacle, l:location)}].\n\n#task#"}],
    "task": [{"rhs": "Rinse *something*."}],
    "sight": [{"rhs": "It has [{o.indefinite + ' ' + o.name | inreceptacle(o:object, r:receptacle)}].#gaps#"}],
    "gaps": [{"condition": "not_inreceptacle(o:object, r:receptacle)", "rhs": "  There is a gap."}, {"rhs": ""}],
    "water": [{"condition": "isrunning(r:receptacle)", "rhs": "On."}, {"rhs": "Off."}],
    "list_empty": [{"rhs": "naught"}],
    "list_separator": [{"rhs": ", "}],
    "list_last_separator": [{"rhs": " plus "}],
}


def pantry_task(leave="put {o} in/on {r}"):
    wordings = {
        "Walk": ("go to [{r.name | receptacleatlocation(r:receptacle, to:location)}]", "At {to.name}. #sight#"),
        "Lift": ("take {o} from {r}", "Got {o.name}."),
        "Leave": (leave, "Left {o.name} at {r.name}."),
        "Twist": ("use {r}", "#water#"),
    }
    actions = [f'action {name} {{ template :: "{a}"; feedback :: "{b}"; }}' for name, (a, b) in wordings.items()]
    grammar = "\n".join([f'grammar :: """{json.dumps(SYMBOLS)}""";', *actions])
    return {"pddl_domain": DOMAIN, "pddl_problem": PROBLEM, "grammar": grammar}
