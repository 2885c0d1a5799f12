import copy
import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import REPOSITORY

import prithee
from prithee import Game, Story

WINNING = ["take lamp", "north", "wait"]


def test_a_game_is_played_to_its_end(shed):
    game = Game(shed, seed=0)
    assert "Dusty." in game.last_turn.text
    assert prithee.Move("take lamp", "take", "player", ("lamp",)) in game.moves()
    turns = [game.input(line) for line in WINNING]
    assert [(it.score, it.ending, it.room) for it in turns] == [
        (3, None, "Shed"),
        (3, None, "Yard"),
        (3, "won", "Yard"),
    ]
    assert turns[0].events[-1]["type"] and game.commands() == []


def test_a_question_is_answered_by_position(shed):
    game = Game(shed)
    with pytest.raises(prithee.QueryError, match="no question"):
        game.choose(0)
    assert len(game.input("take ball").query["options"]) == 2
    with pytest.raises(prithee.QueryError, match="no option 5"):
        game.choose(5)
    assert game.choose(1).text == "You take the blue ball."
    assert ("in", "blue_ball", "player") in game.facts()


def test_errors_name_the_cause_and_the_place(tmp_path, shed):
    (tmp_path / "bad.story").write_text("room hall\n  north to kitchn\nroom kitchen\n")
    with pytest.raises(prithee.StoryError, match="kitchn") as caught:
        Story.load(tmp_path / "bad.story")
    [found] = pickle.loads(pickle.dumps(caught.value)).diagnostics
    assert (found.code, found.line, found.column) == ("unknown-name", 2, 12) and found.file.endswith("bad.story")
    for name in ("none.story", "none.json", "none.z8"):
        with pytest.raises(FileNotFoundError, match="none"):
            Story.load(tmp_path / name)
    with pytest.raises(prithee.RestoreError):
        Game(shed).restore("{}")


@pytest.mark.parametrize("duplicate", [Game.fork, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_plays_on_as_the_game_would_and_by_itself(shed, duplicate):
    game = Game(shed, seed=7)
    game.input("look. jump. take ball")
    other = duplicate(game)
    assert (other.last_turn.text, other.last_turn.events) == (game.last_turn.text, game.last_turn.events)
    assert other.state_hash() == game.state_hash()
    lines = ["red", "jump", "look", "drop it"]
    assert [other.input(line).text for line in lines] == [game.input(line).text for line in lines]
    other.input("take lamp")
    assert (other.last_turn.score, game.last_turn.score) == (3, 0)


def test_a_story_with_a_package_is_pickled_without_its_files(tmp_path):
    (tmp_path / "packages/echo").mkdir(parents=True)
    (tmp_path / "packages/echo/echo.story").write_text('instead wait: "Echo."')
    (tmp_path / "cave.story").write_text('story "Cave"\nuse echo\nroom cave')
    pickled = pickle.dumps(Story.load(tmp_path / "cave.story"))
    (tmp_path / "packages/echo/echo.story").unlink()
    assert Game(pickle.loads(pickled)).input("wait").text == "Echo."


def play(game):
    return [(game.commands(), game.input(line).text, game.state_hash()) for line in ["jump", *WINNING]]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_processes_and_threads_agree(shed, method):
    expected = [play(Game(shed, seed)) for seed in range(3)]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(play, [Game(shed, seed) for seed in range(3)]) == expected
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(play, [Game(shed, seed) for seed in range(3)])) == expected


def test_threads_that_share_a_game_take_turns(shed):
    game = Game(shed)
    with ThreadPoolExecutor(4) as threads:
        assert sorted(turn.turns for turn in threads.map(game.input, ["wait"] * 100)) == list(range(1, 101))


def test_many_games_are_stepped_at_once(shed):
    games = [Game(shed, seed) for seed in range(7)]
    steps = prithee.play_all(games, ["jump"] * 7, threads=3)
    assert [turn.text for turn, _ in steps] == [Game(shed, seed).input("jump").text for seed in range(7)]
    assert steps[6][1] == games[6].commands()
    with pytest.raises(ValueError, match="7 games but 1 lines"):
        prithee.play_all(games, ["look"])
    with pytest.raises(ValueError, match="games 0 and 1 are the same"):
        prithee.play_all([games[0]] * 2, ["look"] * 2)


def test_a_folder_is_one_story():
    assert "take penny" in Game(Story.load(REPOSITORY / "stories/unclaimed")).commands()
