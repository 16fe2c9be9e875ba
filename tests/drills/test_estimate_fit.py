from dataclasses import asdict
from math import inf
from statistics import fmean

from bot.world.fight.model import FITTED, MOST, Model
from scripts import estimate


def test_the_estimate_names_more_winners_than_cost_does():
    replays = estimate.load("test")
    fights = [replay.fight for replay in replays]
    by_cost = fmean((fight.costs[0] - fight.costs[1]) * fight.edge > 0 for fight in fights)
    assert fmean(replay.edge(FITTED) * replay.fight.edge > 0 for replay in replays) > by_cost + 0.1


def test_a_fit_comes_nearer_to_its_fights_within_what_the_engine_allows(monkeypatch):
    monkeypatch.setattr(estimate, "ROUNDS", 1)
    replays = estimate.load("fit")[:6]

    def error(model):
        return sum((replay.edge(model) - replay.fight.edge) ** 2 for replay in replays)

    fitted = estimate.fit(replays)
    assert error(fitted) < error(Model())
    assert all(value <= MOST.get(name, inf) for name, value in asdict(fitted).items())
