"""The numbers in the fight estimate that are fitted rather than taken from the rules."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, eq=False)
class Model:
    melee_uptime: float = 0.8  # the share of the time in which a melee unit in contact strikes
    ranged_uptime: float = 0.95
    contact: float = 6.0  # zerglings that fit round one small unit
    contact_growth: float = 0.7  # a crowd hides its middle: contact grows as size to this power
    row_depth: float = 56.0  # pixels of range that let one more row of shooters fire
    open_frontage: float = 420.0
    splash: float = 0.45  # further victims for each target radius in the splash radius
    line_splash: float = 3.0  # a lurker's spines count as a splash this many times as wide
    bounce: float = 1.3
    healing: float = 0.5  # hit points a frame from one medic
    stim: float = 1.5
    wounded_fight_on: float = 0.6  # units that still fire beyond those the hit points add up to
    burrow_frames: float = 30.0
    storm: float = 2.5  # a high templar, as damage a frame


FITTED = Model()
