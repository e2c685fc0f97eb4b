import copy
import json
import pickle
import random
import subprocess
import sys
import threading

import numpy as np
import pytest

import bornes
from bornes import Bot, Game


def advance(game, moves=10**9, seed=0):
    """Plays on at random, and yields the game before each move."""
    rng = random.Random(seed)
    for _ in range(moves):
        if game.is_over:
            return
        yield game
        legal = game.legal()
        game.play(rng.choice(legal[:2]))


def played(game, moves=10**9):
    for _ in advance(game, moves):
        pass
    return game


def views(game):
    return [game.view(seat) for seat in range(game.players)]


def reshuffled():
    game = Game("road_trip", seed=1)
    while not game.view(None)["reshuffled"]:
        game.play(game.legal()[-1])
    return game


def test_a_game_deals_its_own_hands_until_it_is_won(table):
    game = played(Game(**table, seed=1))
    assert (game.turn, game.legal()) == (None, [])
    assert game.lead(game.winner) > 0
    assert len(game.record()["hands"]) == game.hands_played
    with pytest.raises(ValueError, match="the game is over"):
        game.play("discard go")


def test_a_seed_gives_the_same_game_and_no_seed_another():
    assert played(Game(seed=7)).record() == played(Game(seed=np.int64(7))).record()
    assert Game().record() != Game().record()


def test_views_and_records_are_the_json_formats():
    game = played(Game({"tow": 3}, seed=1), 4)
    view = game.view(game.turn)
    assert view == json.loads(json.dumps(view))
    assert (view["legal"], view["rules"]) == (game.legal(), game.rules)
    assert [move for _, move in view["history"]] == game.record()["hands"][0]["moves"]
    assert (game.record()["format"], game.view(None)["hand"]) == (2, [])


def test_a_record_gives_the_game_back(table):
    game = played(Game(**table, seed=1), 150)
    for record in (game.record(), "\ufeff" + json.dumps(game.record(), indent=1)):
        assert views(Game.from_record(record)) == views(game)


@pytest.mark.parametrize(
    "duplicate",
    [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_a_copy_is_independent_and_has_the_same_cards_to_come(duplicate):
    for game in (played(Game(), 30), played(reshuffled().imagine(0).imagine(1), 3)):
        before, twin = views(game), played(duplicate(game))
        assert views(game) == before
        assert views(played(game)) == views(twin)


def test_an_imagined_game_looks_the_same_to_its_seat_and_to_no_other(table):
    changed = 0
    for game in advance(Game(**table, seed=2), 150):
        other = game.imagine(1, seed=5)
        assert (other.view(1), other.turn) == (game.view(1), game.turn)
        assert views(other) == views(game.imagine(1, seed=5))
        changed += other.view(0) != game.view(0)
    assert changed > 20


def test_an_imagined_game_has_its_own_record_and_its_own_later_hands():
    game = played(Game(seed=1), 20)
    other = game.imagine(0, seed=1)
    assert views(Game.from_record(other.record())) == views(other)
    decks = [[hand["deck"] for hand in played(it).record()["hands"]] for it in (game, other)]
    assert not any(deck in decks[0] for deck in decks[1])
    with pytest.raises(ValueError, match="no record"):
        reshuffled().imagine(0).record()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Game("poker"), "not a preset"),
        (lambda: Game(7), "the name of a preset, or an object of options"),
        (lambda: Game({"tripp": 700}), '"tripp" is not an option'),
        (lambda: Game({"tow": 10}), "tow must be 0, or 1 to 9"),
        (lambda: Game({"trip": "far"}), "trip: invalid type"),
        (lambda: Game({"head_start": [25]}), "head_start needs a distance for each"),
        (lambda: Game({"players": 3}, players=4), "players is 4, but the rules say 3"),
        (lambda: Game(players=7), "players must be 2 to 6, not 7"),
        (lambda: Game(players=-1), "players must be 2 to 6, not -1"),
        (lambda: Game(seed=-1), "seed must be from 0"),
        (lambda: Game().play("fly"), "not a move"),
        (lambda: Game().play("coup"), '"coup" is illegal: there is no coup fourré'),
        (lambda: Game().play("play stop 200"), "illegal"),
        (lambda: Game().view(2), "seat must be from 0 to 1, not 2"),
        (lambda: Game().imagine(-1), "seat must be from 0 to 1, not -1"),
        (lambda: Game().lead(2), "side must be from 0 to 1"),
        (lambda: Game().move_of(999), "action must be from 0 to"),
        (lambda: Game().action_of("play stop 4"), "no action stands for"),
        (lambda: Game.from_record({}), "format"),
        (lambda: Game.from_record(""), "there is no record"),
        (lambda: Game.from_record([Game().record()] * 2), "one record at a time"),
        (lambda: Bot("master"), "easy, medium, hard, expert or random"),
        (lambda: Bot("easy").choose(played(Game("family"))), "the game is over"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("level", bornes.LEVELS)
def test_a_bot_decides_from_its_view_and_its_seed(level):
    bot = Bot(level, seed=1)
    for game in advance(Game("road_trip", players=3, seed=1), 40):
        twin = pickle.loads(pickle.dumps(bot))
        move = bot.choose(game)
        assert move in game.legal()
        assert move == twin.choose(game.imagine(game.turn))


def test_the_coach_reviews_a_game_or_its_record():
    game = played(Game("family", seed=1))
    report = bornes.review(game)
    assert report == bornes.review(game.record())
    moves = game.record()["hands"][0]["moves"]
    assert report["decisions"][3]["move"] == moves[report["decisions"][3]["index"]]


def test_other_threads_run_during_a_review():
    game, ticks = played(Game({"goal": 20000}, seed=1)), 0
    worker = threading.Thread(target=bornes.review, args=(game,))
    usual = sys.getswitchinterval()
    # Python itself then never takes the GIL from the worker.
    sys.setswitchinterval(1000)
    try:
        worker.start()
        while worker.is_alive():
            ticks += 1
            worker.join(0.001)
    finally:
        sys.setswitchinterval(usual)
    assert ticks > 1


def test_games_and_bots_need_no_other_package():
    program = """
import sys
sys.modules.update(numpy=None, gymnasium=None, pettingzoo=None)
import bornes
game = bornes.Game()
game.play(bornes.Bot("expert").choose(game))
for call in (lambda: bornes.env, lambda: bornes.VectorEnv, lambda: game.observe(0)):
    try:
        call()
    except ImportError as error:
        print(error)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    needs = ["pettingzoo", "gymnasium", "numpy"]
    assert all(name in line for name, line in zip(needs, printed, strict=True))
