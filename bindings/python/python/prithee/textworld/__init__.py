"""TextWorld's interface over Prithee. In an agent's code, `import prithee.textworld as textworld`."""

from prithee.textworld import gym
from prithee.textworld.core import EnvInfos, Environment, GameState, start

__all__ = ["EnvInfos", "Environment", "GameState", "gym", "start"]
