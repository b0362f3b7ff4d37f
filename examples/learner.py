"""Learns to beat the `random` bot in the Gymnasium environment:

    pip install -e python
    python3 examples/learner.py [steps]

An action's score is a weighted sum of a few facts, with one set of weights for each rank, since suits are alike.
After each episode the weights move towards what it did if it won, and away if it lost (REINFORCE).
"""

import sys
import time

import numpy as np

from onecard_gym import OneCardVectorEnv

envs = OneCardVectorEnv(256, opponents="random")
rng = np.random.default_rng(1)

CARDS = envs.actions[:54]
kinds = [action[:-1] if action in CARDS else "suit" if action[-1] in "SHDC" else action for action in envs.actions]
# For each action: its kind, one-hot; and the cards of the suit that it leaves to follow.
KIND = np.array([[kind == other for other in dict.fromkeys(kinds)] for kind in kinds], np.float32)
FOLLOWERS = np.array([[card != action and card[-1] == action[-1] for action in envs.actions] for card in CARDS], "f")
weights = np.zeros((6, KIND.shape[1]), np.float32)
weights[0, kinds.index("draw") == KIND.argmax(axis=0)] = -2  # All that it knows at first: playing beats drawing.


def facts(observations):
    """Shaped (environment, fact, action)."""
    followers = observations[:, envs.fields["hand"]] @ FOLLOWERS
    mine, theirs = observations[:, envs.fields["sizes"]].T[:2, :, None]
    attacked = observations[:, envs.fields["attack"]] > 0
    columns = np.broadcast_arrays(1, mine <= 3, theirs <= 2, attacked, followers > 0, np.minimum(followers, 4) / 2)
    return np.stack(columns, axis=1, dtype=np.float32)


def play(steps, rate, seed):
    """Learns unless the rate is 0. Returns the rewards of each environment's episodes."""
    observations, info = envs.reset(seed=seed)
    slopes = np.zeros((envs.num_envs, *weights.shape), np.float32)
    results = [[] for _ in range(envs.num_envs)]
    for _ in range(steps // envs.num_envs):
        seen = facts(observations)
        scores = np.where(info["action_mask"], np.einsum("efa,fa->ea", seen, weights @ KIND.T), -1e9)
        actions = (scores + (rng.gumbel(size=scores.shape) if rate else 0)).argmax(axis=1)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        surprise = np.eye(len(KIND))[actions] - odds / odds.sum(axis=1, keepdims=True)
        slopes += (seen * (surprise * info["action_mask"])[:, None].astype(np.float32)) @ KIND
        observations, rewards, ended, _, info = envs.step(actions)
        for env in np.flatnonzero(ended):
            weights[:] += rate * rewards[env] * slopes[env]
            slopes[env] = 0
            results[env].append(rewards[env])
    return results


def test():
    # As many episodes from each environment, or short ones would count too often.
    results = play(100_000, 0, seed=0)
    won = np.array([rewards[: min(map(len, results))] for rewards in results]) > 0
    return f"{won.mean():.1%} ± {1.96 * won.std() / won.size**0.5:.1%} of {won.size} new rounds"


steps = int(sys.argv[1]) if len(sys.argv) > 1 else 600_000
started = time.perf_counter()
play(steps, 0.01, seed=1)
print(f"Learnt for {steps:,} steps, in {time.perf_counter() - started:.0f} s.")
print(f"Won {test()} against random.")
envs.close()
