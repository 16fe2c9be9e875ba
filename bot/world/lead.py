"""The lead: the chance to win, by a logistic model of how the two sides' holdings compare."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from math import log, tanh
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.world.unit import Unit, worth
from bot.world.world import World

WEIGHTS_NAME = "lead.json"

_DEFENCE_SHARE = 0.5  # of its price: it holds ground, and takes none
# Added to both sides, so that the first few of a thing make no great ratio.
_CUSHIONS = {"workers": 5, "force": 500, "buildings": 500, "income": 200}
_INCOME_PER_WORKER = 60  # a minute


class Holdings(NamedTuple):
    """Each value is in minerals and gas."""

    workers: int  # their number
    army: int
    defence: int
    buildings: int  # the others, with those that are going up
    income: int  # in the last minute
    supply: int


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


def lead(ours: Holdings, theirs: Holdings) -> float:
    return chance(features(ours, theirs), _fitted())


def believed_lead(world: World) -> float:
    """By the enemy model. Most of its buildings are never seen, so those are left out."""

    def side(workers: float, army: float, units: Iterable[Unit]) -> Holdings:
        defence = worth(unit for unit in units if unit.spec.building and unit.profile.armed)
        income = round(workers * _INCOME_PER_WORKER)
        return Holdings(round(workers), round(army), round(defence), 0, income, 0)

    units, enemy = world.units, world.enemy
    army = worth(unit for unit in units.own.values() if unit.profile.soldier)
    ours = side(len(units.mine(UnitType.DRONE)), army, units.own.values())
    return lead(ours, side(enemy.workers, enemy.army_cost, units.enemy.values()))


@cache
def _fitted() -> dict[str, float]:
    weights: dict[str, float] = json.loads(files(__package__).joinpath(WEIGHTS_NAME).read_bytes())
    return weights
