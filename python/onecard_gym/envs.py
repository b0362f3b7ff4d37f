"""An episode is one round against bots, from a random seat. Winning it gives 1, and any other end -1."""

import json
import os
from base64 import b64decode
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from onecard_gym.referee import Referee, RefereeError, find_command, run

Observation = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]


class OneCardVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many rounds side by side in one referee. The step after an episode's last ignores its action, and deals.

    `rules` is a preset's name, the path of a rule file, or a rule set as a dict. `opponents` has a level for each
    other seat. `actions` names each action, and `fields` gives the slice of an observation that each field fills.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
    # Gymnasium closes whatever is not closed when it is collected, even if its constructor failed.
    closed = True

    def __init__(
        self,
        num_envs: int = 256,
        rules: str | os.PathLike[str] | Mapping[str, Any] = "classic",
        opponents: str | Sequence[str] = "normal",
        command: Sequence[str] | None = None,
    ) -> None:
        command = command or find_command()
        if not isinstance(rules, Mapping):
            rules = json.loads(run(command, "rules", "--json", "--rules", os.fspath(rules)))
        levels = [opponents] if isinstance(opponents, str) else list(opponents)
        self._setup = {"rules": rules, "opponents": levels, "count": num_envs}
        self._referee = Referee(command)
        self.closed = False
        self._masks: NDArray[np.int8] | None = None
        try:
            answer = self._referee.ask({"episodes": self._setup})
        except RefereeError:
            self.close()
            raise
        self.actions: list[str] = answer["actions"]
        self.fields = {name: slice(*span) for name, span in answer["fields"].items()}
        self.num_envs = num_envs
        size = max(field.stop for field in self.fields.values())
        self.single_observation_space = spaces.Box(0, 255, (size,), np.uint8)
        self.single_action_space = spaces.Discrete(len(self.actions))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        deals = str(self.np_random.integers(2**63))
        return self._read(self._referee.ask({"episodes": {**self._setup, "seed": deals}}))

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        """An action that the mask forbids loses its episode at once, and is marked in `info["illegal"]`."""
        if self._masks is None:
            raise ResetNeeded("Call reset before step.")
        answer = self._referee.ask({"actions": np.asarray(actions).tolist()})
        observations, info = self._read(answer)
        rewards = np.array(answer["rewards"], np.float64)
        return observations, rewards, rewards != 0, np.zeros(self.num_envs, np.bool_), info

    def action_masks(self) -> Flags:
        if self._masks is None:
            raise ResetNeeded("Call reset before action_masks.")
        return self._masks.astype(np.bool_)

    def close_extras(self, **kwargs: Any) -> None:
        self._referee.close()

    def _read(self, answer: Info) -> tuple[Observation, Info]:
        def rows(name: str) -> Observation:
            return np.frombuffer(b64decode(answer[name]), np.uint8).reshape(self.num_envs, -1).copy()

        self._masks = rows("masks").view(np.int8)
        illegal = np.zeros(self.num_envs, np.bool_)
        illegal[answer["illegal"]] = True
        # By Gymnasium's convention, a key with an underscore says which environments have the entry.
        everywhere = np.ones(self.num_envs, np.bool_)
        info = {"action_mask": self._masks, "_action_mask": everywhere, "illegal": illegal, "_illegal": everywhere}
        return rows("observations"), info


class OneCardEnv(Env[Observation, int]):
    """One round at a time. It takes the arguments of `OneCardVectorEnv`, but for `num_envs`."""

    def __init__(self, **setup: Any) -> None:
        self._rounds = OneCardVectorEnv(1, **setup)
        self.actions = self._rounds.actions
        self.fields = self._rounds.fields
        self.observation_space = self._rounds.single_observation_space
        self.action_space = self._rounds.single_action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        observations, info = self._rounds.reset(seed=int(self.np_random.integers(2**63)))
        return observations[0], first_of(info)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        observations, rewards, ended, _, info = self._rounds.step([action])
        return observations[0], float(rewards[0]), bool(ended[0]), False, first_of(info)

    def action_masks(self) -> Flags:
        mask: Flags = self._rounds.action_masks()[0]
        return mask

    def close(self) -> None:
        self._rounds.close()


def first_of(info: Info) -> Info:
    return {"action_mask": info["action_mask"][0], "illegal": bool(info["illegal"][0])}
