"""The numbers in the fight estimate that are fitted rather than taken from the rules."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.ids import UnitType

FILE = Path(__file__).with_name("fitted.json")

SKILLS: dict[tuple[bool, int], str] = {
    (True, UnitType.ZERGLING): "our_zergling",
    (True, UnitType.HYDRALISK): "our_hydralisk",
    (True, UnitType.MUTALISK): "our_mutalisk",
    (True, UnitType.LURKER): "our_lurker",
    (False, UnitType.MARINE): "their_marine",
    (False, UnitType.VULTURE): "their_vulture",
    (False, UnitType.GOLIATH): "their_goliath",
    (False, UnitType.SPIDER_MINE): "their_mine",
    (False, UnitType.ZEALOT): "their_zealot",
    (False, UnitType.DRAGOON): "their_dragoon",
    (False, UnitType.ZERGLING): "their_zergling",
    (False, UnitType.MUTALISK): "their_mutalisk",
}
UPTIMES = ("uptime", "static_uptime", "worker_uptime", *SKILLS.values())


def _number(guess: float, least: float, most: float) -> Any:
    """A fit starts from the guess and is drawn to it. It stays within the limits."""
    return field(default=guess, metadata={"limits": (least, most)})


def _share(guess: float) -> Any:
    return _number(guess, guess / 4, 1.0)


@dataclass(frozen=True, eq=False)
class Model:
    """Where the engine sets a limit, it is the one given: nothing fires twice in a cooldown."""

    # The share of the time in which one that has a target in range fires at it.
    uptime: float = _number(0.75, 0.5, 1.0)
    static_uptime: float = _share(0.9)
    worker_uptime: float = _share(0.6)
    dogfight_uptime: float = _number(0.75, 0.5, 1.0)  # of any flyer at another, on either side
    our_zergling: float = _number(0.75, 0.5, 1.0)
    our_hydralisk: float = _number(0.75, 0.5, 1.0)
    our_mutalisk: float = _number(0.75, 0.5, 1.0)
    our_lurker: float = _number(0.75, 0.5, 1.0)
    their_marine: float = _number(0.85, 0.7, 1.0)
    their_vulture: float = _number(0.75, 0.5, 1.0)
    their_goliath: float = _number(0.75, 0.5, 1.0)
    their_mine: float = _share(0.3)
    their_zealot: float = _number(0.75, 0.5, 1.0)
    their_dragoon: float = _number(0.75, 0.5, 1.0)
    their_zergling: float = _number(0.75, 0.5, 1.0)
    their_mutalisk: float = _number(0.75, 0.5, 1.0)

    # Who arrives when.
    pace: float = _number(0.85, 0.8, 1.0)  # of top speed: those that are asked to come do come
    guarding: float = _share(0.3)  # of that pace, in going out from static defence
    pressing: float = _share(0.5)  # of it, towards one foe while fighting another
    straggle: float = _number(24.0, 4.0, 96.0)  # frames from the first shot of a group to its last
    stringing: float = _number(1.0, 0.1, 2.0)  # further ones, for each frame that it has to walk
    chasing: float = _number(1.0, 0.1, 4.0)  # and more, if it is after a flyer

    # Who is shot at.
    nearness: float = _number(48.0, 12.0, 400.0)  # frames further off that quarter the appeal
    harmless_appeal: float = _share(0.3)  # of one that cannot shoot back

    # How many can fire at once.
    open_frontage: float = _number(500.0, 200.0, 2000.0)
    choke_spill: float = _number(1.6, 1.0, 6.0)  # a crowd fights on a front wider than its gap
    contact: float = _number(110.0, 40.0, 170.0)  # pixels of melee units that fit round one foe
    row_depth: float = _number(56.0, 16.0, 200.0)  # range that lets one more row of shooters fire

    # What a shot does.
    splash: float = _number(0.35, 0.1, 1.5)  # further victims for each unit of `Pairs.splash`
    spines: float = _number(1.8, 0.5, 4.0)  # the same, for a lurker
    bounce: float = _number(0.35, 0.1, 1 / 3 + 1 / 9)
    stim: float = _number(1.6, 1.5, 2.0)
    kiting: float = _number(0.6, 0.1, 4.0)  # blows lost for each landed, on a kiter as fast
    darting: float = _number(0.6, 0.1, 1.5)  # the same for shots at our mutalisks
    healing: float = _number(0.5, 0.1, 200 / 256)  # hit points a frame from a medic or an SCV
    most_healed: float = _share(0.6)  # of the damage: focused fire kills faster than it is healed
    spread_fire: float = _number(0.4, 0.05, 3.0)  # how much fire wounds many before it kills any

    # Breaking off. These change the value lost, and neither the shares nor the odds.
    patience: float = _number(400.0, 50.0, 5000.0)  # frames that a bloodless fight lasts
    resolve: float = _number(0.7, 0.05, 5.0)  # the share that a side loses before it runs
    cornered: float = _number(1.0, 0.05, 10.0)  # how much longer static defence makes it stay
    flyer_resolve: float = _share(0.5)  # beside that of those on foot
    rooted: float = _share(0.5)  # of the haste to be gone, for a building
    pursuit: float = _number(0.3, 0.05, 3.0)  # how much longer the weaker side is under fire
    outrun: float = _number(0.3, 0.02, 2.0)  # and the slower
    flyers_spared: float = _share(0.5)  # of the first damage, as the hurt ones fly off

    @cached_property
    def uptimes(self) -> NDArray[np.float64]:
        return np.array([getattr(self, name) for name in UPTIMES])


FITTED = Model(**json.loads(FILE.read_bytes()))
