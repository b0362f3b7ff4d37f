import tempfile
import unittest
import warnings
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from onecard_gym import OneCardEnv, RefereeError


def legal_actions(rng, masks):
    return (rng.random(masks.shape) * masks).argmax(axis=1)


class Environments(unittest.TestCase):
    def opened(self, env):
        self.addCleanup(env.close)
        return env

    def test_gymnasiums_checker_passes_without_a_warning(self):
        env = self.opened(gymnasium.make("OneCard-v0", rules="makao", opponents=["easy", "normal"]))
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            check_env(env.unwrapped)

    def test_a_seed_gives_the_same_episodes_and_wrappers_count_them(self):
        envs = gymnasium.make_vec("OneCard-v0", num_envs=16, rules={"sets": True}, opponents=["random", "greedy"])
        counted = self.opened(gymnasium.wrappers.vector.RecordEpisodeStatistics(envs))

        def play(seed):
            rng = np.random.default_rng(0)
            observations, info = counted.reset(seed=seed)
            rewards, before = [], counted.episode_count
            for _ in range(200):
                observations, reward, _, _, info = counted.step(legal_actions(rng, info["action_mask"]))
                self.assertFalse(info["illegal"].any())
                self.assertIn(observations, envs.observation_space)
                rewards += reward[reward != 0].tolist()
            self.assertEqual(counted.episode_count - before, len(rewards))
            return rewards

        first = play(1)
        self.assertEqual(set(first), {-1, 1})
        self.assertEqual(play(1), first)
        self.assertNotEqual(play(2), first)

    def test_a_forbidden_action_loses_the_episode(self):
        env = self.opened(OneCardEnv(opponents="expert"))
        _, info = env.reset(seed=0)
        _, reward, ended, _, info = env.step(info["action_mask"].argmin())
        self.assertEqual((reward, ended, info["illegal"]), (-1, True, True))

    def test_a_rule_file_is_read(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "ours.yaml")
            path.write_text("preset: blank\nhandSize: 12\n")
            env = self.opened(OneCardEnv(rules=path))
        observation, _ = env.reset(seed=0)
        self.assertEqual(observation[env.fields["hand"]].sum(), 12)

    def test_bad_input_is_named(self):
        for setup, cause in [({"opponents": "master"}, "master"), ({"rules": {"atackCap": 9}}, "attackCap")]:
            with self.assertRaisesRegex(RefereeError, cause):
                OneCardEnv(**setup)
