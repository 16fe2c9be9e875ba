"""A plan, read and checked. A field that its file leaves out is None or empty."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bot.bwapi.ids import Race, UnitType
from bot.control.directives import Target
from bot.production.conditions import Condition
from bot.rules.recipes import Recipe
from bot.userfiles import Origins

DRONES_PER_BASE = 16  # for a plan that has not said


@dataclass(frozen=True, slots=True)
class Stage:
    when: Condition | None = None  # the stage is passed over while this does not hold
    until: Condition | None = None
    drones: int | None = None
    bases: int | None = None
    hatcheries: int | None = None  # at least
    extractors: int | None = None  # at least
    sunkens: int | None = None  # at the front, at least
    spores: int | None = None
    army: Mapping[UnitType, float] = field(default_factory=dict, hash=False)  # shares of the cost
    tech: tuple[Recipe, ...] = ()
    attack: Condition | None = None
    target: Target | None = None
    drop: Condition | None = None


@dataclass(frozen=True, slots=True)
class Plan:
    name: str
    description: str
    against: frozenset[Race]
    weight: float
    stages: tuple[Stage, ...]
    path: Path | None = None
    origins: Origins = field(default_factory=Origins, compare=False, repr=False)  # of the stages
    notes: tuple[str, ...] = ()  # each starting FILE:LINE:
    dead_ends: tuple[str, ...] = ()  # conditions that can never hold. It can still be played.


@dataclass(frozen=True, slots=True)
class BrokenPlan:
    """A plan's file that has faults, which are what to tell an opening that names it."""

    path: Path
    name: str | None  # None if even that could not be read
    faults: str


@dataclass(frozen=True, slots=True)
class Plans:
    """Those that an opening's `then` may name."""

    sound: tuple[Plan, ...] = ()
    broken: tuple[BrokenPlan, ...] = ()


NO_PLANS = Plans()
