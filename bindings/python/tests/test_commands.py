import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import REPOSITORY, SHED

import prithee


def run(folder, program, *arguments, typed=""):
    command = [Path(sys.executable).with_name(program), *arguments]
    # An author has no Rust, and has set nothing.
    environment = {"HOME": str(folder), "PATH": ""}
    return subprocess.run(command, cwd=folder, env=environment, input=typed, capture_output=True, text=True)


def test_the_command_plays_an_imported_game(tmp_path, cellar):
    assert run(tmp_path, "prithee-import", cellar, "cellar.story").returncode == 0
    assert "a type 2 key" in run(tmp_path, "prithee", "play", "cellar.story", typed="open crate\n").stdout
    again = run(tmp_path, "prithee-import", cellar, "cellar.story")
    assert again.returncode == 1 and "exists" in again.stderr
    assert run(tmp_path, "prithee", "check", "none.story").returncode == 1


@pytest.mark.skipif(os.environ.get("PRITHEE_ENGINE") == "none", reason="the wheel was built without its engine")
def test_the_command_publishes_with_the_engine_in_the_wheel(tmp_path):
    (tmp_path / "shed.story").write_text(SHED)
    done = run(tmp_path, "prithee", "publish", "shed.story")
    assert done.returncode == 0, done.stderr
    assert next(tmp_path.glob("*.html")).stat().st_size > 100_000


def test_ray_collects_the_episodes_that_one_process_would(pantry):
    pytest.importorskip("ray")
    example = Path(__file__).parents[1] / "examples/collect_with_ray.py"
    printed = subprocess.check_output([sys.executable, example, pantry, "--episodes=60", "--steps=5"], text=True)
    episodes = [json.loads(line) for line in printed.splitlines()]
    assert [episode["seed"] for episode in episodes] == list(range(60))
    game = prithee.Game(prithee.Story.load(pantry))
    assert [game.input(step["command"]).text for step in episodes[-1]["steps"]] == [
        step["text"] for step in episodes[-1]["steps"]
    ]


@pytest.mark.parametrize("page", ["agents.md", "embedding.md", "python.md"])
def test_the_manual_runs(page, kitchen, monkeypatch):
    monkeypatch.chdir(kitchen.parent)
    kitchen.rename("cook.json")
    blocks, names = re.findall(r"```python\n(.*?)```", (REPOSITORY / "docs" / page).read_text(), re.DOTALL), {}
    assert blocks
    for block in blocks:
        exec(block, names)
