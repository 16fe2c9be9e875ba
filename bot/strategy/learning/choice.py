"""Which opening to play: a pure function of the weights, the past games and the map's size.

Each opening's chance of winning is estimated from its results, with a prior that counts as one
more game. A first loss puts any opening behind the untried ones that suit the opponent as well,
which makes the bot explore. A heavy opening that wins every other game keeps its place.
"""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.strategy.learning.history import PastGame
from bot.strategy.openings.model import Opening

LEAST_PRIOR = 0.30  # for a weight near 0
BEST_PRIOR = 0.70  # for the greatest weight
PLAN_FACTOR = 1.6  # on the prior, for a plan shown in every game: times if good, divided if bad
MEMORY = 0.95  # what a game counts for, beside the one after it
OTHER_MAP_SIZE = 0.4  # what a game on a map with another number of starts counts for
JITTER = 0.02  # lets near equals take turns


class Choice(NamedTuple):
    name: str
    estimate: float
    reason: str


def choose(
    openings: Sequence[Opening],
    weights: Mapping[str, float],
    games: Sequence[PastGame],
    starts: int,
    rng: random.Random,
) -> Choice:
    played: dict[str, float] = dict.fromkeys(weights, 0.0)
    won = dict(played)
    for age, game in enumerate(reversed(games)):
        if game.result != "unfinished":
            worth = MEMORY**age * (1 if game.starts == starts else OTHER_MAP_SIZE)
            played[game.opening] = played.get(game.opening, 0) + worth
            won[game.opening] = won.get(game.opening, 0) + worth * (game.result == "win")

    # Against a strong opponent little is to be hoped from an untried opening, so one that wins
    # now and then is kept.
    hope = (sum(won.values()) + 1) / (sum(played.values()) + 1)
    shares = plan_shares(games)
    greatest = max(weights.values())
    estimates = {}
    for opening in openings:
        if (name := opening.name) in weights:
            prior = LEAST_PRIOR + (BEST_PRIOR - LEAST_PRIOR) * weights[name] / greatest
            prior = hope * prior * _suitability(opening, shares)
            estimates[name] = (won[name] + prior) / (played[name] + 1)

    unbeaten = [name for name in estimates if 0 < won[name] == played[name]]
    best = max(unbeaten or estimates, key=lambda n: estimates[n] * (1 + rng.uniform(0, JITTER)))
    reason = "unbeaten" if unbeaten else "best record" if played[best] else "best untried"
    return Choice(best, estimates[best], reason)


def plan_shares(games: Sequence[PastGame]) -> dict[str, float]:
    """How often each plan was shown, recent games first, among games that reached a report."""
    shown: Counter[str] = Counter()
    total = 0.0
    for age, game in enumerate(game for game in reversed(games) if game.frames):
        total += MEMORY**age
        shown.update(dict.fromkeys(game.plans, MEMORY**age))
    return {plan: worth / total for plan, worth in shown.most_common()}


def _suitability(opening: Opening, shares: Mapping[str, float]) -> float:
    good = max((shares.get(plan, 0) for plan in opening.good_against), default=0)
    bad = max((shares.get(plan, 0) for plan in opening.bad_against), default=0)
    return float(PLAN_FACTOR ** (good - bad))
