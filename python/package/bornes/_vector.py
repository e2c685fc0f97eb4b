"""Many Gymnasium environments, stepped in one call."""

import operator
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _render, _spaces
from ._native import Batch, Game
from ._types import Json, Observation, Rules


class VectorEnv(gymnasium.vector.VectorEnv):
    """`n` games of "Bornes-v0", on `threads` threads or else on every core.

    A game that has ended starts anew on the next step, which ignores its action.
    """

    metadata = {  # noqa: RUF012
        "render_modes": _render.RENDER_MODES,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        n: int,
        opponent: str = "medium",
        rules: Rules = "classic",
        players: int | None = None,
        reward: str = "win",
        render_mode: str | None = None,
        threads: int | None = None,
    ) -> None:
        self._batch = Batch(n, opponent, rules, players, reward, threads)
        self._started = False
        self.num_envs = operator.index(n)
        self.render_mode = _render.checked_mode(render_mode)
        self.single_observation_space = _spaces.observation_space()
        self.single_action_space = _spaces.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def game(self, number: int) -> Game:
        """A copy of one of the games, secrets included."""
        return self._batch.game(number)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        """Game `i` is seeded with `seed + i`, or with `seed[i]`."""
        if options and "reset_mask" in options:
            raise ValueError("reset_mask is not supported: a game that ends starts anew by itself")
        if seed is None:
            observations = self._batch.reset([None] * self.num_envs)
        elif isinstance(seed, int | np.integer):
            observations = self._batch.reset(range(int(seed), int(seed) + self.num_envs))
            super().reset(seed=int(seed))
        else:
            observations = self._batch.reset(list(seed))
        self._started = True
        if self.render_mode == "human":
            self.render()
        return observations, {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], Json]:
        if not self._started:
            raise ResetNeeded("no game is in play: call reset() first")
        actions = np.asarray(actions)
        if actions.dtype.kind not in "iu" or actions.ndim != 1:
            found = f"{actions.dtype} of shape {actions.shape}"
            raise ValueError(f"actions must be a row of integers, not {found}")
        actions = actions.astype(np.int64, copy=False)
        observations, rewards, ended, illegal = self._batch.step(actions)
        if self.render_mode == "human":
            self.render()
        # Gymnasium pairs each entry of the info with a mask of the games that have it.
        truncated = np.zeros(self.num_envs, np.bool_)
        info = {"illegal_action": illegal, "_illegal_action": ~truncated}
        return observations, rewards, ended, truncated, info

    def render(self) -> Any:
        """Each table as its seat 0 sees it."""
        games = map(self.game, range(self.num_envs))
        return tuple(_render.render(game, 0, self.render_mode) for game in games)


def make_vector_env(num_envs: int, **options: Any) -> VectorEnv:
    """What `gymnasium.make_vec("Bornes-v0")` calls."""
    return VectorEnv(num_envs, **options)
