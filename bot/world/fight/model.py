"""The numbers in the fight estimate that are fitted rather than taken from the rules.

The defaults are first guesses, from which a fit starts and to which it is held.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields


@dataclass(frozen=True, slots=True, eq=False)
class Model:
    melee_uptime: float = 0.8  # the share of the time in which a melee unit in contact strikes
    ranged_uptime: float = 0.95
    static_uptime: float = 1.0
    contact: float = 6.0  # zerglings that fit round one small unit
    contact_growth: float = 0.7  # a crowd hides its middle: contact grows as size to this power
    row_depth: float = 56.0  # pixels of range that let one more row of shooters fire
    open_frontage: float = 420.0
    choke_spill: float = 1.6  # a crowd fights on a front wider than the gap it comes through
    splash: float = 0.45  # further victims for each target radius in the splash radius
    line_splash: float = 3.0  # a lurker's spines count as a splash this many times as wide
    bounce: float = 0.3
    healing: float = 0.5  # hit points a frame from one medic
    most_healed: float = 0.6  # of the damage: focused fire kills faster than a medic heals
    stim: float = 1.5
    wounded_fight_on: float = 0.6  # units that still fire beyond those the hit points add up to
    spread_fire: float = 0.2  # the share of the damage that wounds many before it kills any
    garrison: float = 1.3  # a bunker's life, with the marines that come out of it
    guard_distance: float = 256.0  # how far an army goes out to meet us from its static defence
    kite_speed: float = 1.0  # a melee unit loses blows below this share of a kiter's speed
    kite_power: float = 2.0  # and how steeply
    # The share of their uptime that these keep, as the micro and the shape of a crowd leave it.
    our_zergling: float = 1.0
    our_hydralisk: float = 1.0
    our_mutalisk: float = 1.0
    our_lurker: float = 1.0
    their_marine: float = 1.0
    their_vulture: float = 1.0
    their_tank: float = 1.0
    their_zealot: float = 1.0
    their_dragoon: float = 1.0
    their_zergling: float = 1.0
    their_mutalisk: float = 1.0


MOST: Mapping[str, float] = {
    # Nothing fires more than once a cooldown.
    **{
        field.name: 1.0
        for field in fields(Model)
        if field.name.endswith("_uptime") or field.name.startswith(("our_", "their_"))
    },
    **dict.fromkeys(("contact_growth", "most_healed", "wounded_fight_on", "spread_fire"), 1.0),
    "contact": 8.0,
    "bounce": 1 / 3 + 1 / 9,
    "healing": 200 / 256,
    "stim": 2.0,
    "garrison": (350 + 4 * 40) / 350,
}
"""What the engine allows. A fit stays within it."""

FITTED = Model(
    melee_uptime=0.95,
    ranged_uptime=1.0,
    static_uptime=1.0,
    contact=4.87,
    contact_growth=0.53,
    row_depth=55.16,
    open_frontage=430.55,
    choke_spill=1.27,
    splash=0.49,
    line_splash=4.76,
    bounce=0.44,
    healing=0.53,
    most_healed=0.58,
    stim=1.64,
    wounded_fight_on=0.77,
    spread_fire=0.2,
    garrison=1.45,
    guard_distance=274.46,
    kite_speed=0.6,
    kite_power=1.79,
    our_zergling=0.79,
    our_hydralisk=1.0,
    our_mutalisk=1.0,
    our_lurker=0.73,
    their_marine=0.83,
    their_vulture=0.76,
    their_tank=0.89,
    their_zealot=0.73,
    their_dragoon=0.96,
    their_zergling=0.56,
    their_mutalisk=0.8,
)
