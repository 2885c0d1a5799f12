import gc
import json
import pickle
import weakref
from decimal import Decimal

import numpy as np
import pytest
from conftest import REPOSITORY

import prithee
from prithee import BridgeError, Game

SHARED = REPOSITORY / "bindings/tests"
TESTS = json.loads((SHARED / "bridge.json").read_text())


@pytest.fixture(scope="module")
def story():
    return prithee.Story.load(SHARED / "bridge.story")


@pytest.mark.parametrize("name", TESTS)
def test_the_shared_steps(story, name):
    cues, changed = [], []

    def heard(game):
        for cue in ("shake", "fanfare"):
            game.on(cue, lambda cue=cue, **values: cues.append([cue, values]))
        return game

    def reloaded():
        fresh = Game(story)
        fresh.restore(game.save())
        return fresh

    def supply(name, *values):
        values = iter(values[0])
        game.supply(name, lambda *_: next(values))

    calls = {
        "input": lambda line: game.input(line),
        "get": lambda name: game.get(name),
        "set": lambda it: game.set(*it),
        "set_all": lambda values: game.set_all(values),
        "move": lambda it: game.move(*it),
        "call": lambda it: game.call(it[0], *it[1]),
        "try": lambda it: game.try_action(it[0], *it[1]),
        "try_by": lambda it: game.try_action_by(*it[:2], *it[2]),
        "watch": lambda name: game.watch(name, lambda now, before: changed.append([name, before, now])),
        "context": lambda word: game.context(word),
        "supply": lambda it: supply(*it),
        "fork": lambda _: game.fork(),
        "reload": lambda _: reloaded(),
        "replay": lambda _: story.replay(game.recording()),
    }
    game = heard(Game(story))
    game.record()
    for step in TESTS[name]:
        call, given = next(iter(step.items()))
        cues.clear()
        changed.clear()
        if "error" in step:
            with pytest.raises(BridgeError) as caught:
                calls[call](given)
            assert step["error"] in str(caught.value)
        else:
            result = calls[call](given)
            game = heard(result) if isinstance(result, Game) else game
            assert "says" not in step or step["says"] in result.text
            assert "gives" not in step or step["gives"] == getattr(result, "value", result)
        assert (cues, changed) == (step.get("cues", []), step.get("changed", [])), step


@pytest.mark.parametrize("play", [Game.input, lambda game, line: prithee.play_all([game], [line], threads=1)])
def test_an_exception_takes_the_command_back_and_is_raised_again(story, play):
    game = Game(story, functions={"roll": lambda sides: sides / 0})
    with pytest.raises(ZeroDivisionError):
        play(game, "jump")
    game.supply("roll", lambda _: game.get("gold"))
    with pytest.raises(BridgeError, match="cannot use a game"):
        play(game, "jump")
    assert game.get("gold") == 3
    assert "You have 9." in pickle.loads(pickle.dumps(game)).input("jump").text


def test_listeners_may_use_the_game_and_can_be_stopped(story):
    game, seen = Game(story), []
    stop = game.watch("gold", lambda now, _: seen.append((now, game.get("gold"))))
    prithee.play_all([game, Game(story)], ["jump", "jump"], threads=2)
    stop()
    game.input("jump")
    assert seen == [(9, 9)]
    with pytest.raises(BridgeError, match="`shiver` is not a cue"):
        game.on("shiver", print)


def test_a_game_that_its_handler_refers_to_is_freed(story):
    def start():
        game = Game(story)

        def handler():
            game.get("gold")

        game.on("fanfare", handler)
        return weakref.ref(handler)

    handler = start()
    gc.collect()
    assert handler() is None


def test_only_what_a_story_can_hold_is_taken(story):
    game = Game(story)
    game.set("purse", Decimal("3.10"))
    assert game.get("purse") == 3.1
    for value in (float("nan"), Decimal("Infinity"), object()):
        with pytest.raises(BridgeError, match="cannot hold"):
            game.set("ratio", value)


def test_numbers_arrive_whole_and_numpys_are_taken(story):
    game = Game(story)
    game.record()
    game.set_all({"gold": np.int64(4), "purse": np.float32(0.1), "lamp.lit": np.True_, "tallies": {"a": np.uint8(1)}})
    assert [game.get(name) for name in ("gold", "purse", "lamp.lit", "tallies")] == [4, 0.1, True, {"a": 1}]
    game.set_all({"gold": Decimal(10**18), "ratio": 2**70})
    assert game.get("gold") == 10**18
    assert game.call("ratio_plus", 1 - 2**70).value == 1
    assert story.replay(game.recording()).state_hash() == game.state_hash()
    for value in (2.0**53, 2**63, 10**400):
        with pytest.raises(BridgeError):
            game.set("gold", value)


def test_changes_are_heard_in_order_when_a_listener_writes(story):
    game, other, seen = Game(story), Game(story), []
    game.watch("gold", lambda now, _: now > 5 and game.set("gold", 5))
    game.watch("gold", lambda now, before: seen.append((before, now)))
    game.set("gold", 9)
    assert seen == [(3, 9), (9, 5)]
    seen.clear()
    other.on("shake", lambda **_: game.set("gold", 1))
    prithee.play_all([other, game], ["jump", "jump"])
    assert seen == [(5, 11), (11, 1), (1, 5)]


def test_all_listeners_are_told_though_one_raises_and_none_can_go_on_for_ever(story):
    game, seen = Game(story), []
    game.on("shake", lambda **_: 1 / 0)
    game.watch("gold", lambda now, _: seen.append(now))
    with pytest.raises(ZeroDivisionError):
        game.input("jump")
    assert seen == [9]
    stop = game.watch("gold", lambda now, _: game.set("gold", now + 1))
    with pytest.raises(RecursionError, match="`gold`"):
        game.set("gold", 0)
    stop()
    game.set("gold", -1)
    assert seen[-1] == -1


def test_a_game_that_its_supplied_function_refers_to_is_freed_but_not_before_its_forks(story):
    class Host:
        def __init__(self):
            self.game = Game(story, functions={"roll": self.roll})
            self.spare = self.game.fork()

        def roll(self, _):
            return self.game is not None and 1

    host = Host()
    fork, host = host.game.fork(), weakref.ref(host)
    gc.collect()
    assert "You have 4." in fork.input("jump").text
    fork.supply("roll", lambda _: 2)
    assert "You have 4." in host().game.input("jump").text
    gc.collect()
    assert host() is None


def test_lasting_variables_are_pickled_and_handed_on():
    story = prithee.Story.from_source("lasting var runs = 0\nroom hall\non start: now runs += 1")
    game = Game(story, lasting=Game(story).lasting())
    assert game.get("runs") == 2
    for runs in (7, 0):
        game.set("runs", runs)
        again = pickle.loads(pickle.dumps(game))
        assert (again.get("runs"), again.state_hash()) == (runs, game.state_hash())
    with pytest.raises(prithee.RestoreError, match="lasting"):
        Game(story, lasting="{")


def test_a_replay_takes_any_number_of_moves_and_names_one_that_cannot_be_made():
    def story(variable):
        return prithee.Story.from_source(f'story "Same"\nvar {variable}\nroom hall')

    game = Game(story("gold = 3"))
    game.record()
    game.input("wait")
    game.set("gold", 7)
    for edited in ('gold = "x"', "coins = 3"):
        with pytest.raises(prithee.RestoreError, match="move 2 .*`gold`"):
            story(edited).replay(game.recording())
    for gold in range(50_000):
        game.set("gold", gold)
    assert game.story.replay(game.recording()).get("gold") == 49_999
