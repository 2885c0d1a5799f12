import gc
import json
import pickle
import weakref
from decimal import Decimal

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
