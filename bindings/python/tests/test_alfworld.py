import pytest
from fixtures import pantry_task

import prithee
from prithee import Game, Story


@pytest.mark.parametrize("leave", ["put {o} in/on {r}", "move {o} to {r}"])
def test_rules_and_wording_come_from_the_file(write, leave):
    story = Story.load(write("pantry.tw-pddl", pantry_task(leave)))
    game = Game(story)
    assert story.warnings == []
    assert game.last_turn.text == "Here are rack 1 plus sinkbasin 1.\n\nRinse *something*."
    assert game.commands() == ["go to rack 1", "go to sinkbasin 1"]
    for line, reply in [
        ("go to rack 1", "At loc 2. It has a jar 2, a jar 1 plus a lid 1."),
        ("take jar 2 from rack 1", "Got jar 2."),
        ("go to sinkbasin 1", "At loc 1. It has naught."),
        ("use sinkbasin 1", "On."),
        ("use sinkbasin 1", "Off."),
        ("use sinkbasin 1", "On."),
        (leave.format(o="jar 2", r="sinkbasin 1"), "Left jar 2 at sinkbasin 1."),
        ("take jar 2 from sinkbasin 1", "Got jar 2."),
        ("go to rack 1", "At loc 2. It has a jar 1 plus a lid 1.  There is a gap."),
    ]:
        assert line in game.commands()
        turn = game.input(line)
        assert (turn.text, turn.score, turn.ending) == (reply, 0, None)
    last = leave.format(o="jar 2", r="rack 1")
    assert sorted(game.commands()) == ["go to sinkbasin 1", last]
    turn = game.input(last)
    assert (turn.text, turn.score, turn.ending) == ("Left jar 2 at rack 1.", 1, "won")


@pytest.mark.parametrize(
    "line",
    [
        "go to rack 1",
        "go to rack 7",
        "use sinkbasin 1",
        "take jar 1",
        "take jar 9 from rack 1",
        "xyzzy",
        "undo",
        "north",
    ]
    + ["take jar 1 from sinkbasin 1", "think: I need a jar."],
)
def test_nothing_happens_for_what_is_not_listed(pantry, line):
    game = Game(Story.load(pantry))
    game.input("go to rack 1")
    before = game.state_hash()
    assert (game.input(line).text, game.state_hash()) == ("Nothing happens.", before)


@pytest.mark.parametrize(
    ("key", "old", "new", "reason"),
    [
        ("pddl_domain", "(hasTap ?r) (exists", "(hasTap ?r) (forall", "`Twist`, `forall`"),
        ("pddl_domain", "(and (holds ?a ?o) (atLocation", "(and (atLocation", "`Leave`, `\\?o` may be neither"),
        ("pddl_domain", "(:action Walk", "(:derived (a) (b)) (:action Walk", "`:derived`"),
        ("pddl_problem", "(:goal", "((:goal", "not one whole"),
        ("pddl_problem", "(hasTap Sink_bar_a_bar_SinkBasin)", "(hasTap Jar_bar_a)", "hastap jar_bar_a"),
        ("grammar", "Got {o.name}", "Got {o.name.upper()}", "upper"),
        ("grammar", "#water#", "#wine#", "#wine#"),
    ],
)
def test_what_is_not_supported_is_refused_by_name(write, key, old, new, reason):
    task = pantry_task()
    assert old in task[key]
    task[key] = task[key].replace(old, new)
    with pytest.raises(prithee.UnsupportedGame, match=reason):
        Story.load(write("odd.tw-pddl", task))
