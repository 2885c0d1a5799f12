import pytest
from fixtures import cellar_game, facts, kitchen_game

import prithee
from prithee import Game, Story


def played(path, *lines):
    game = Game(Story.load(path))
    for line in lines:
        assert line in game.commands()
        game.input(line)
    return game


def listed(game, verb):
    return sorted(command for command in game.commands() if command.startswith(verb))


def test_commands_are_those_of_the_logic(cellar):
    assert Story.load(cellar).warnings == []
    assert sorted(played(cellar).commands()) == [
        *("drop key", "examine crate", "examine key", "examine type 2 hatch", "inventory", "look", "open crate"),
    ]
    game = played(cellar, "open crate")
    assert listed(game, ("take", "insert")) == ["insert key into crate", "take type 2 key from crate"]
    game.input("take type 2 key")
    assert listed(game, ("unlock", "go", "open")) == ["unlock type 2 hatch with type 2 key"]


DOWN = ["open crate", "take type 2 key from crate", "unlock type 2 hatch with type 2 key", "open type 2 hatch"]
DOWN += ["go north", "take Bramley apple from ledge"]


def test_quests_score_once_and_end_the_game(cellar):
    assert played(cellar, *DOWN, "go south", "go north").last_turn.score == 2
    won = played(cellar, *DOWN, "go south", "insert Bramley apple into crate", "close crate").last_turn
    lost = played(cellar, *DOWN, "eat Bramley apple").last_turn
    assert (won.score, won.ending, lost.score, lost.ending) == (3, "won", 2, "lost")


def test_descriptions_follow_the_state_and_stay_text(cellar):
    game = played(cellar)
    assert game.last_turn.text == "Do {it} *well*.\n\n-= Porch =-\nA crate is shut."
    assert game.input("x hatch").text == "The type 2 hatch is barred."
    assert "open, with a type 2 key." in played(cellar, "open crate", "look").last_turn.text
    assert 'It says "{cold}".' in played(cellar, *DOWN[:5]).last_turn.text


@pytest.mark.parametrize(
    "line", ["north", "open hatch", "unlock hatch with key", "throw key", "empty crate", "wear key"]
)
def test_what_the_logic_does_not_allow_changes_nothing(cellar, line):
    game = played(cellar, "open crate")
    before = game.facts()
    game.input(line)
    assert game.facts() == before


def test_cooking_keeps_to_the_recipe_and_the_limit_on_carrying(kitchen):
    game = played(kitchen, "take leek", "take blade")
    assert listed(game, ("take", "examine leek")) == []
    ready = ["take leek", "take blade", "dice leek with blade", "drop blade", "take egg"]
    early = played(kitchen, *ready, "prepare meal")
    assert "not cooked" in early.last_turn.text and listed(early, "eat") == ["eat leek"]
    won = played(kitchen, *ready, "cook egg with hob", "prepare meal", "take blade", "eat meal").last_turn
    assert (won.score, won.ending) == (3, "won")
    for mistake in (["cook egg with range"], ["cook egg with hob", "cook egg with hob"]):
        assert played(kitchen, *ready, *mistake).last_turn.ending == "lost"


def named(game, key, name):
    dict(game["infos"])[key]["name"] = name
    return game


@pytest.mark.parametrize("leek", ["ripe, green leek", "leek, large", "type a, leek"])
def test_a_food_with_a_comma_in_its_name_is_listed_and_cooked(write, leek):
    lines = [f"take {leek}", "take blade", f"dice {leek} with blade", "drop blade", "take egg", "cook egg with hob"]
    won = played(write("comma.json", named(kitchen_game(), "f_0", leek)), *lines, "prepare meal", "eat meal").last_turn
    assert (won.score, won.ending) == (3, "won")


@pytest.mark.parametrize("leek", ["a, b", "all, leek", "leek; raw", "leek! raw", ","])
def test_a_name_that_no_command_could_hold_is_refused(write, leek):
    with pytest.raises(prithee.UnsupportedGame, match="no command could name `f_0`"):
        Story.load(write("odd.json", named(kitchen_game(), "f_0", leek)))


def with_logic(old, new):
    return lambda game: game["KB"].update(logic=game["KB"]["logic"].replace(old, new, 1))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (with_logic("rules {", "rules { sing :: at(P, r) -> at(P, r);"), "the rule `sing`"),
        (with_logic("drop :: ", "drop :: $light(o) & "), "the rule `drop`"),
        (with_logic("type t {", "type wand : o { } type t {"), "the type `wand`"),
        (with_logic("commands {", 'code :: """Instead of taking: stop."""; commands {'), "Inform 7"),
        (with_logic("commands {", 'predicates { open(c) :: "{c} is shut"; } commands {'), r"Inform 7 for `open\(c\)`"),
        (lambda game: game["KB"].update(logic=""), "without the rule `look`"),
        (lambda game: game["world"].extend(facts("in(c_8,c_9) in(c_9,c_8)")), "`c_8` is inside itself"),
        (lambda game: game["quests"][0].update(reward=float("inf")), "the reward of quest 1"),
        (lambda game: game["quests"][0].update(reward=10**30), "the reward of quest 1"),
        (lambda game: game["world"].extend(facts("haunted(r_0)")), r"haunted\(r_0\)"),
        (lambda game: game["quests"][0].update(repeatable=True), "repeatable"),
        (lambda game: game["infos"][0][1].update(desc="[one of]A[or]B[at random]"), r"\[one of\]"),
        (lambda game: game.pop("world"), "lacks 'world'"),
        (lambda game: game.update(quests=3), "damaged"),
    ],
)
def test_what_is_not_supported_is_refused_by_name(write, change, reason):
    for game in (cellar_game(), kitchen_game()):
        change(game)
        with pytest.raises(prithee.UnsupportedGame, match=f"odd.json: .*{reason}"):
            Story.load(write("odd.json", game))


def test_a_file_that_is_cut_short_is_refused_with_the_place(cellar):
    cellar.write_text(cellar.read_text()[:50])
    with pytest.raises(prithee.UnsupportedGame, match="not JSON.*line 1"):
        Story.load(cellar)


def test_with_more_things_than_slots_the_list_follows_the_slots(write):
    game = kitchen_game()
    game["world"] = [it for it in game["world"] if it not in facts("at(f_0,r_0) at(f_1,r_0) at(o_0,r_0)")]
    game["world"] = [it for it in game["world"] if it["name"] != "free"]
    game["world"] += facts("in(f_0,I) in(f_1,I) in(o_0,I) used(slot_0) used(slot_1)")
    game = played(write("full.json", game), "dice leek with blade", "cook egg with hob", "drop blade", "take blade")
    assert "cannot carry" in game.last_turn.text
    game.input("prepare meal")
    assert listed(game, "drop") == ["drop egg", "drop meal"]
    assert game.input("drop egg").text == "You are not carrying the egg."
    assert game.input("inventory").text == "You are carrying a meal."
    assert game.input("eat meal").ending == "won"
