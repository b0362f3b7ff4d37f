"""Gymnasium environments for One Card. Importing this registers `OneCard-v0`."""

import gymnasium

from onecard_gym.envs import OneCardEnv, OneCardVectorEnv
from onecard_gym.referee import RefereeError

__all__ = ["OneCardEnv", "OneCardVectorEnv", "RefereeError"]

gymnasium.register(
    "OneCard-v0", entry_point="onecard_gym:OneCardEnv", vector_entry_point="onecard_gym:OneCardVectorEnv"
)
