"""Steps a second of the environments against `normal`, beside Gymnasium's CartPole: python3 python/bench.py

The agent picks among the legal actions at random, and its time is included. A step that only deals is not counted.
"""

import time
from typing import Any

import gymnasium
import numpy as np

from onecard_gym import OneCardVectorEnv

WARM_UP_SECONDS = 2
SECONDS = 4


def rate(envs: gymnasium.vector.VectorEnv[Any, Any, Any]) -> float:
    rng = np.random.default_rng(0)
    _, info = envs.reset(seed=0)
    for seconds in (WARM_UP_SECONDS, SECONDS):
        steps, started = 0, time.perf_counter()
        while time.perf_counter() - started < seconds:
            masks = info.get("action_mask", np.ones((envs.num_envs, 2)))
            _, _, ended, _, info = envs.step((rng.random(masks.shape) * masks).argmax(axis=1))
            steps += envs.num_envs - int(ended.sum())
    elapsed = time.perf_counter() - started
    envs.close()
    return steps / elapsed


peer = rate(gymnasium.make_vec("CartPole-v1", 256, vectorization_mode="sync"))
print(f"CartPole, 256 in a SyncVectorEnv: {peer:,.0f} steps a second")
for count, rules, opponents in [(1, "classic", 1), (256, "classic", 1), (256, "classic", 3), (256, "makao", 3)]:
    ours = rate(OneCardVectorEnv(count, rules, ["normal"] * opponents))
    print(f"{rules}, {opponents + 1} players, {count} at once: {ours:,.0f} steps a second, {ours / peer:.2f} times")
