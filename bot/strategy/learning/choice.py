"""What to play: weights and past games, put in the bandit's terms."""

import random
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from bot.rules.clock import MINUTE
from bot.rules.curves import Curve, read_off
from bot.strategy.learning import bandit
from bot.strategy.learning.bandit import Choice, Trial
from bot.strategy.learning.history import PastGame
from bot.strategy.openings.model import Opening

# The chance that it works, before any game.
LEAST_PRIOR = 0.25  # for a weight near 0
BEST_PRIOR = 0.72  # for the greatest, which one loss then does not put behind all the rest
HABIT_FACTOR = 3  # on its odds, for a build shown in every game: times if good, divided if bad
HABIT_MEMORY = 0.8  # what a game counts for in the habits, beside the one after it
OTHER_MAP_SIZE = 0.7  # what a game on a map with another number of starts counts for
# What a loss counts for, by the minute. One that took long was close, and had many other causes.
BLAME: Curve = {10: 1.0, 16: 0.45}


def choose(
    openings: Sequence[Opening],
    weights: Mapping[str, float],
    games: Sequence[PastGame],
    starts: int,
    rng: random.Random,
) -> Choice:
    shown = habits(games)
    priors = _priors(weights)
    for opening in openings:
        if opening.name in priors:
            prior = priors[opening.name]
            odds = prior / (1 - prior) * _suitability(opening, shown)
            priors[opening.name] = odds / (1 + odds)
    weak = {opening.name: opening.bad_against for opening in openings}
    all_ins = {opening.name for opening in openings if opening.all_in}

    def trial(game: PastGame) -> Trial:
        # An all-in that failed lost the game, however long the rest took. It records no plan.
        failed = game.opening in all_ins and game.plan is None
        return _trial(game.opening, game, starts, weak.get(game.opening, ()), failed=failed)

    trials = [trial(game) for game in games if game.counts]
    return bandit.choose(priors, trials, rng)


def choose_plan(
    weights: Mapping[str, float], games: Sequence[PastGame], starts: int, rng: random.Random
) -> Choice:
    trials = [_trial(g.plan, g, starts) for g in games if g.counts and g.plan and g.plan in weights]
    return bandit.choose(_priors(weights), trials, rng)


def habits(games: Sequence[PastGame]) -> dict[str, float]:
    """The share of games in which each build was shown, commonest first. Recent ones count more."""
    shown: defaultdict[str, float] = defaultdict(float)
    total = 0.0
    ended = (game for game in reversed(games) if game.frames and game.counts)
    for age, game in enumerate(ended):
        total += HABIT_MEMORY**age
        for build in set(game.enemy_builds):
            shown[build] += HABIT_MEMORY**age
    return {build: shown[build] / total for build in sorted(shown, key=lambda b: (-shown[b], b))}


def _priors(weights: Mapping[str, float]) -> dict[str, float]:
    span, heaviest = BEST_PRIOR - LEAST_PRIOR, max(weights.values())
    return {name: LEAST_PRIOR + span * (weight / heaviest) ** 2 for name, weight in weights.items()}


def _trial(
    option: str,
    game: PastGame,
    starts: int,
    weaknesses: Collection[str] = (),
    *,
    failed: bool = False,
) -> Trial:
    won, exposed = game.result == "win", any(build in weaknesses for build in game.enemy_builds)
    worth = 1 if won or exposed or failed else read_off(BLAME, game.frames / MINUTE)
    return Trial(option, won, worth * (1 if game.starts == starts else OTHER_MAP_SIZE), game.lead)


def _suitability(opening: Opening, shown: Mapping[str, float]) -> float:
    good = max((shown.get(build, 0) for build in opening.good_against), default=0)
    bad = max((shown.get(build, 0) for build in opening.bad_against), default=0)
    return float(HABIT_FACTOR ** (good - bad))
