import gymnasium
import numpy as np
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


def test_the_vector_environment_takes_numpys_seeds_and_resets_only_what_is_marked(shed):
    envs = gymnasium.make_vec("prithee/Story-v0", num_envs=2, story=shed)
    rolls = []
    for seed in (3, np.int64(3), np.array([3, 4])):
        envs.reset(seed=seed)
        rolls.append(envs.step(["jump", "jump"])[0])
    assert rolls == [rolls[0]] * 3
    taken = envs.step(["take lamp", "take lamp"])[0]
    texts, info = envs.reset(options={"reset_mask": np.array([True, False])})
    assert (texts[1], list(info["score"])) == (taken[1], [0, 3])
    assert list(envs.step(["take lamp", "take lamp"])[1]) == [3, 0]
    with pytest.raises(ValueError, match="reset_mask"):
        envs.reset(options={"reset_mask": np.array([0, 1])})


def test_processes_give_the_replies_and_shared_memory_is_refused(shed):
    options = {"num_envs": 2, "story": shed, "vectorization_mode": "async"}
    with pytest.raises(ValueError, match="shared_memory"):
        gymnasium.make_vec("prithee/Story-v0", **options)
    envs = gymnasium.make_vec("prithee/Story-v0", vector_kwargs={"shared_memory": False}, **options)
    envs.reset(seed=0)
    texts = envs.step(["wait", "take red ball"])[0]
    envs.close()
    assert texts[1] == "You take the red ball."


def test_no_line_leaves_textworlds_rules_or_reopens_its_game(kitchen):
    env = textworld.start(kitchen, textworld.EnvInfos(admissible_commands=True, inventory=True, description=True))
    env.reset()
    before = env.step("take egg")[0]
    for line in ("undo", "look. undo", "restart", "yes", "save", "restore", "quit", "take that back"):
        assert env.step(line)[0].admissible_commands == before.admissible_commands, line
    last, score, done = env.step("cook egg with range")
    assert done and (last.inventory, last.description) == (before.inventory, before.description)
    for line in ("undo", "restart", "yes", "drop egg"):
        state, *outcome = env.step(line)
        assert (outcome, state.lost, state.inventory) == ([score, True], True, last.inventory)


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
