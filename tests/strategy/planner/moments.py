"""Snapshots written by hand: two bases and a pool at 5:00, unless a test says otherwise."""

from collections import Counter

from bot.bwapi.ids import UnitType
from bot.production.forecast import Cause
from bot.rules.clock import MINUTE
from bot.rules.recipes import recipe_for
from bot.settings import load_settings
from bot.strategy.planner.choosing import choose, settle
from bot.strategy.planner.snapshot import (
    BaseState,
    EnemyForecast,
    Force,
    OpeningState,
    Snapshot,
    Targets,
)
from bot.strategy.planner.spending import spend

TUNING = load_settings().tuning
NEAR, FAR = 300, 4200
MAIN, NATURAL, THIRD = (0, 0), (1, 1), (2, 2)


def base(tile, **changes):
    usual = {"working": True, "patches": 8, "free_geysers": 1, "sunkens": 0, "spores": 0}
    roles = {"is_main": tile == MAIN, "is_front": tile == NATURAL, "can_build": True}
    return BaseState(tile=tile, **(usual | roles | changes))


def targets(army=None, **changes):
    army = army or {}
    shares = {name: share / sum(army.values()) for name, share in army.items()}
    usual = {"drones": 40, "bases": 2, "hatcheries": 0, "extractors": 0, "tech": []}
    return Targets(army=shares, **(usual | changes))


def enemy(kind=None, cost=0, walk=FAR, seen=True, **changes):
    usual = {"flyers": {}, "workers": 20, "beliefs": [], "raiders": False, "out_of_reach": False}
    return EnemyForecast(
        forces=[Force(kind, cost, walk, seen)] * (kind is not None), **(usual | changes)
    )


def opening(*next_items, waits_for=Cause.MINERALS, frames=0, **changes):
    usual = {"adaptive": True, "bent": False} | changes
    return OpeningState(next_items=next_items, held_up_by=waits_for, held_up_frames=frames, **usual)


def moment(have=None, growing=None, **changes):
    """`growing` gives the frames that each unfinished thing has to go."""
    usual = {"drone": 20, "hatchery": 2, "spawning pool": 1, "zergling": 2, "overlord": 8}
    finished = +Counter(usual | (have or {}))
    count = finished + Counter(dict.fromkeys(growing or {}, 1))
    fields = {
        "frame": 5 * MINUTE,
        "minerals": 100,
        "gas": 0,
        "mineral_rate": 0.5,
        "gas_rate": 0.2 * finished["extractor"],
        "larvae": 2,
        "supply_used": 44,
        "supply_total": 130,
        "count": count,
        "placed": count,
        "finished": finished,
        "ready_in": (growing or {}) | dict.fromkeys(finished, 0),
        "idle": list(finished),
        "queued": [],
        "drones_rushed": 0,
        "bases": [base(MAIN), base(NATURAL)],
        "can_expand": True,
        "kills_lead": 0,
        "enemy": enemy(),
        "targets": targets(),
        "opening": None,
    }
    return Snapshot(**(fields | changes))


def decide(*arguments, tuning=TUNING, **changes):
    return spend(settle(moment(*arguments, **changes), tuning), tuning)


def chosen(*arguments, tuning=TUNING, **changes):
    return choose(settle(moment(*arguments, **changes), tuning), tuning)


def forecast(kind, first, last, **changes):
    """An army that nobody has seen, which grows from one cost to another in three minutes."""
    costs = [round(first + (last - first) * step / 6) for step in range(7)]
    return enemy(unseen={kind: costs}, **changes).model_copy(update={"walk": FAR})


def asked(*arguments, **changes):
    return [str(request.item) for request in decide(*arguments, **changes).requests]


def colonies_at(decision):
    colony = recipe_for(UnitType.CREEP_COLONY)
    return [item.near for item, _ in decision.requests if item.recipe is colony]
