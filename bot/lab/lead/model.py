"""A logistic model of how each side's holdings compare. Swapping the sides gives the opposite."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import log, tanh

from bot.lab.lead.holdings import Holdings, holdings
from bot.runner.recording import Truth

WEIGHTS_NAME = "weights.json"

_DEFENCE_SHARE = 0.5  # of its price: it holds ground, and takes none
# Added to both sides, so that the first few of a thing make no great ratio.
_CUSHIONS = {"workers": 5, "force": 500, "buildings": 500, "income": 200}


def features(ours: Holdings, theirs: Holdings) -> dict[str, float]:
    """None for the races: with a few bots of each, it would learn their strength instead."""

    def sizes(side: Holdings) -> dict[str, float]:
        force = side.army + _DEFENCE_SHARE * side.defence
        have = {**side._asdict(), "force": force}
        return {name: log(have[name] + cushion) for name, cushion in _CUSHIONS.items()}

    mine, other = sizes(ours), sizes(theirs)
    return {name: mine[name] - other[name] for name in mine}


def chance(values: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return (1 + tanh(sum(weights[name] * value for name, value in values.items()) / 2)) / 2


def lead_at(truth: Truth, frame: int) -> float:
    ours, theirs = (holdings(truth, frame, side) for side in ("own", "enemy"))
    return chance(features(ours, theirs), _fitted())


@cache
def _fitted() -> dict[str, float]:
    weights: dict[str, float] = json.loads(files(__package__).joinpath(WEIGHTS_NAME).read_bytes())
    return weights
