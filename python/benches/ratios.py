"""Bornes beside OpenSpiel and PettingZoo, on one core.

Each pair takes turns, and is timed by the processor time that it uses.
"""

import random
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pettingzoo
import pyspiel

import bornes

#: Plays on for ever, and yields how many steps it has made since it last did.
Loop = Iterator[int]


def bornes_moves() -> Loop:
    while True:
        game, moves = bornes.Game(), 0
        while not game.is_over:
            game.play(random.choice(game.legal()))
            moves += 1
        yield moves


def spiel_moves() -> Loop:
    """Chance's moves are counted too, which favours it."""
    rules = pyspiel.load_game("crazy_eights")
    while True:
        state, moves = rules.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
            moves += 1
        yield moves


def spiel_decisions() -> Loop:
    rules = pyspiel.load_game("crazy_eights")
    while True:
        state, decisions = rules.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                state.observation_tensor()
                decisions += 1
            state.apply_action(random.choice(state.legal_actions()))
        yield decisions


def aec_steps(make: Callable[[], Any]) -> Loop:
    env = make()
    while True:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            observation, _, ended, cut_off, _ = env.last()
            legal = observation["action_mask"].nonzero()[0]
            env.step(None if ended or cut_off else int(random.choice(legal)))
            steps += 1
        yield steps


def vector_steps(opponent: str, games: int = 256) -> Loop:
    """A step is the learner's move and the opponent's answer. The moves are chosen beforehand."""
    envs, rng = bornes.VectorEnv(games, opponent=opponent, threads=1), np.random.default_rng()
    observations, _ = envs.reset(seed=1)
    script = []
    for _ in range(1000):
        masks = observations["action_mask"]
        script.append((rng.random(masks.shape) * masks).argmax(axis=1))
        observations, *_ = envs.step(script[-1])
    while True:
        envs.reset(seed=1)
        for actions in script:
            envs.step(actions)
            yield games


def rate(loop: Loop, seconds: float = 0.5) -> float:
    next(loop)
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        steps += next(loop)
    return steps / spent


def main() -> None:
    def poker() -> Any:
        return pettingzoo.make("aec", "classic/texas_holdem-v4")

    pairs = [
        ("Game / crazy_eights", bornes_moves(), spiel_moves(), 1.5),
        ("env() / texas_holdem_v4", aec_steps(bornes.env), aec_steps(poker), 10),
        ("VectorEnv, random / observation_tensor", vector_steps("random"), spiel_decisions(), 20),
        ("VectorEnv, medium / observation_tensor", vector_steps("medium"), spiel_decisions(), 20),
    ]
    missed = []
    for name, ours, theirs, target in pairs:
        rates = [(rate(ours), rate(theirs)) for _ in range(7)]
        own, other = (statistics.median(column) for column in zip(*rates, strict=True))
        print(f"{name}: {own:,.0f} / {other:,.0f} a second = {own / other:.1f} (target {target})")
        if own / other < target:
            missed.append(name)
    if missed:
        raise SystemExit(f"Short of the target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
