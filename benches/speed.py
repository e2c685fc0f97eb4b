"""Random moves a second in the arena, against OpenSpiel's nearest game, in one run.

Usage: speed.py PATH_TO_BORNES. It needs the open_spiel package.
"""

import json
import subprocess
import sys
import time

import pyspiel  # type: ignore[import-not-found, unused-ignore]

ROUNDS = 5


def arena(bornes: str, threads: int) -> float:
    command = [bornes, "arena", "random", "random", "--games", "20000", "--json"]
    report = json.loads(subprocess.check_output([*command, "--threads", str(threads)]))
    return float(report["moves"] / report["seconds"])


def crazy_eights() -> float:
    """Only the time inside OpenSpiel's own C++ loop counts, and only the players' decisions."""
    game = pyspiel.load_game("crazy_eights")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    moves, seconds = 0, 0.0
    for seed in range(5000):
        state = game.new_initial_state()
        start = time.perf_counter()
        pyspiel.evaluate_bots(state, bots, seed)
        seconds += time.perf_counter() - start
        moves += sum(step.player >= 0 for step in state.full_history())
    return moves / seconds


def main(bornes: str) -> None:
    rounds = [(arena(bornes, 1), arena(bornes, 2), crazy_eights()) for _ in range(ROUNDS)]
    one, two, open_spiel = (max(speeds) for speeds in zip(*rounds, strict=True))
    result = {
        "arena": round(one),
        "open_spiel": round(open_spiel),
        "against_open_spiel": round(one / open_spiel, 2),
        "two_threads_against_one": round(two / one, 2),
    }
    print(json.dumps(result))


if __name__ == "__main__":
    main(sys.argv[1])
