"""The learner's choice, in seeded simulations over a matchup of twenty openings."""

import random
from statistics import mean

import pytest

from bot.rules.clock import MINUTE
from bot.strategy.learning.choice import BLAME, _trial, choose
from bot.strategy.learning.history import PastGame

WEIGHTS = {"a": 3, "b": 2, "c": 1.5} | dict.fromkeys("defghijklmnopqrst", 1)
NAMES = list(WEIGHTS)


def simulate(seed, length, win_rate, names=NAMES):
    rng, games = random.Random(seed), []
    for _ in range(length):
        name = choose([], {name: WEIGHTS[name] for name in names}, games, 4, rng).name
        won = rng.random() < win_rate(name, games)
        games.append(PastGame(opening=name, result="win" if won else "loss", starts=4))
    return games


def share_won(games):
    return mean(game.result == "win" for game in games)


def test_a_winner_is_kept_for_thirty_games_and_left_within_four_of_losing():
    for seed in range(5):
        played = [game.opening for game in simulate(seed, 34, lambda _, games: len(games) < 30)]
        assert played[:31] == ["a"] * 31
        assert set(played[31:]) != {"a"}


def shares_of_the_best(bests, seeds, names=NAMES):
    for seed in range(seeds):
        best = bests[seed % len(bests)]
        games = simulate(seed, 40, lambda name, _, best=best: 0.8 if name == best else 0.2, names)
        yield mean(game.opening == best for game in games[10:])


def test_the_one_good_opening_fills_most_games_when_the_config_favours_it():
    assert mean(shares_of_the_best(NAMES[:3], 60)) >= 0.7


@pytest.mark.parametrize(("openings", "share"), [(10, 0.7), (20, 0.5)])
def test_the_one_good_opening_is_found_whatever_its_weight(openings, share):
    """Trying each of twenty once takes over half of the forty games."""
    assert mean(shares_of_the_best(NAMES[:openings], 100, NAMES[:openings])) >= share


@pytest.mark.parametrize(("usual", "countered", "released"), [(1, 0, 0.15), (0.7, 0.1, 0.134)])
def test_it_outdoes_the_released_learner_when_the_last_winner_is_countered(
    usual, countered, released
):
    def win_rate(name, games):
        winners = [game.opening for game in games if game.result == "win"]
        return countered if winners[-1:] == [name] else usual

    won = mean(share_won(simulate(seed, 40, win_rate)) for seed in range(20))
    assert won > released
    assert won > (usual + countered) / 2  # more than repeating each winner once could give


def test_it_returns_to_an_old_winner_when_the_opponent_changes_back():
    def win_rate(name, games):
        return name == ("c" if 15 <= len(games) < 35 else "b")

    for seed in range(5):
        played = [game.opening for game in simulate(seed, 50, win_rate)]
        assert set(played[25:35]) == {"c"}
        assert set(played[39:]) == {"b"}


def test_one_loss_does_not_put_the_favourite_behind_the_lightest_openings():
    played = [game.opening for game in simulate(0, 5, lambda *_: 0)]
    assert played.count("a") == 2


@pytest.mark.parametrize(
    ("minutes", "builds", "worth"), [(6, [], 1), (20, [], BLAME[16]), (20, ["proxy"], 1)]
)
def test_a_long_loss_counts_for_less_unless_a_known_weakness_was_met(minutes, builds, worth):
    lost = PastGame(
        result="loss", starts=4, frames=minutes * MINUTE, enemy_builds=builds, opening="a"
    )
    assert _trial("a", lost, 4, ["proxy"]).worth == worth


def test_a_favourite_outlasts_two_long_losses():
    lost = PastGame(opening="a", result="loss", starts=4, frames=20 * MINUTE)
    assert choose([], {"a": 3, "b": 1.5}, [lost, lost], 4, random.Random(0)).name == "a"


def test_of_openings_that_always_lose_the_one_with_the_best_lead_is_played_most():
    rng, games, names = random.Random(0), [], NAMES[:7]
    for _ in range(28):
        name = choose([], {name: WEIGHTS[name] for name in names}, games, 4, rng).name
        lead = rng.uniform(0.2, 0.6) if name == "c" else rng.uniform(0, 0.25)
        games.append(PastGame(opening=name, result="loss", starts=4, lead=lead))
    assert sum(game.opening == "c" for game in games) >= 14
