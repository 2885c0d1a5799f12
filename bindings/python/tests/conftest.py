import json
from pathlib import Path

import pytest
from fixtures import cellar_game, kitchen_game, pantry_task

import prithee

REPOSITORY = Path(__file__).parents[3]
SHED = """\
story "Shed"
  max_score 3
room shed
  "{cycle}Dusty.{or}Dim.{or}Damp.{end}"
  north to yard
  thing red_ball
  thing blue_ball
  thing lamp
    after take: award 3
  instead jump: "You roll {random(1, 1000000)}."
room yard
  instead wait when lamp in player: win "Light at last."
"""


@pytest.fixture(scope="session")
def shed():
    return prithee.Story.from_source(SHED)


@pytest.fixture
def write(tmp_path):
    def write(name, data):
        (tmp_path / name).write_text(json.dumps(data))
        return tmp_path / name

    return write


@pytest.fixture
def cellar(write):
    return write("cellar.json", cellar_game())


@pytest.fixture
def kitchen(write):
    return write("kitchen.json", kitchen_game())


@pytest.fixture
def pantry(write):
    return write("pantry.tw-pddl", pantry_task())
