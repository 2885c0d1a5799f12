import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import prithee.gymnasium
import prithee.textworld as textworld


def test_the_environment_passes_the_check(shed, pantry):
    check_env(gymnasium.make("prithee/Story-v0", story=[shed, pantry]).unwrapped)


def test_a_reward_is_the_change_in_score(shed):
    env = prithee.gymnasium.StoryEnv(shed)
    assert "take lamp" in env.reset(seed=1)[1]["commands"]
    assert [env.step(line)[1:3] for line in ("take lamp", "north", "wait")] == [(3, False), (0, False), (0, True)]


def test_the_vector_environment_plays_as_single_ones_do(shed):
    options = {"num_envs": 3, "story": shed, "max_episode_steps": 5}
    fast = gymnasium.make_vec("prithee/Story-v0", threads=2, **options)
    slow = gymnasium.make_vec("prithee/Story-v0", vectorization_mode="sync", **options)
    assert isinstance(fast, prithee.gymnasium.StoryVectorEnv)
    assert fast.reset(seed=4)[0] == slow.reset(seed=4)[0]
    for line in ["take lamp", "north", "wait", "look", "jump", "jump", "take lamp", "jump"]:
        (*ours, info), (*theirs, expected) = (env.step((line, "jump", "take lamp")) for env in (fast, slow))
        assert [list(it) for it in ours] == [list(it) for it in theirs]
        assert {key: list(it) for key, it in info.items()} == {key: list(it) for key, it in expected.items()}


def test_a_textworld_loop_changes_only_its_import(cellar):
    infos = textworld.EnvInfos(admissible_commands=True, inventory=True, description=True, facts=False)
    env = textworld.start(str(cellar.with_suffix(".z8")), infos)
    state = env.reset()
    assert (state.objective, state.max_score, state["extra.walkthrough"]) == ("Do {it} *well*.", 3, ["look"])
    branch = env.copy()
    state, score, done = env.step("drop key")
    assert (score, done, state.moves, state.inventory) == (0, False, 1, "You are carrying nothing.")
    assert "take key" in state.admissible_commands and "a key" in state.description
    assert "drop key" in branch.step("look")[0].admissible_commands
    with pytest.raises(NotImplementedError, match="policy_commands"):
        textworld.EnvInfos(policy_commands=True)


def test_alfworld_takes_only_what_is_listed(pantry):
    env = textworld.start(pantry)
    env.reset()
    assert env.step("Go to the rack 1")[0].feedback == "Nothing happens."
    assert env.step(" go to rack 1\n")[0].feedback.startswith("At loc 2.")


def test_registered_games_are_played_singly_or_in_batches(cellar, kitchen):
    infos = textworld.EnvInfos(won=True, max_score=True)
    env = textworld.gym.make(textworld.gym.register_game(cellar, infos, max_episode_steps=2))
    assert env.reset()[1] == {"won": False, "max_score": 3}
    assert [env.step("look")[2] for _ in range(3)] == [False, True, True]
    batch = textworld.gym.make(textworld.gym.register_games([cellar, kitchen], infos, batch_size=2))
    assert sorted("Galley" in text for text in batch.reset()[0]) == [False, True]
    assert batch.step(["look", "look"])[1:3] == ([0, 0], [False, False])


def test_facts_are_those_of_textworlds_logic(cellar):
    env = textworld.start(cellar, textworld.EnvInfos(facts=True, win_facts=True, possible_admissible_commands=True))
    first = env.reset()
    for line in ["open crate", "take type 2 key", "unlock hatch with type 2 key", "open hatch", "north", "take apple"]:
        env.step(line)
    before, after = ({str(fact) for fact in state.facts} for state in (first, env.step("eat apple")[0]))
    assert before - after == {
        *("at(P, porch: r)", "closed(crate: c)", "in(type 2 key: k, crate: c)", "locked(type 2 hatch: d)"),
        "on(Bramley apple: f, ledge: s)",
    }
    assert after - before == {
        *("at(P, cellar: r)", "open(crate: c)", "in(type 2 key: k, I)", "open(type 2 hatch: d)"),
        *("free(porch: r, cellar: r)", "free(cellar: r, porch: r)", "eaten(Bramley apple: f)"),
    }
    assert [fact.names for fact in first.win_facts[1][0]] == [("Bramley apple", "crate"), ("crate",)]
    assert "put key on ledge" in first.possible_admissible_commands
    assert "put ledge on key" not in first.possible_admissible_commands


def test_facts_are_refused_where_they_would_not_be_exact(kitchen, pantry):
    for path in (kitchen, pantry):
        with pytest.raises(NotImplementedError, match="`facts`"):
            textworld.start(path, textworld.EnvInfos(facts=True)).reset()
