"""A plan, read and checked. A field that its file leaves out is None or empty."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bot.bwapi.ids import Race, UnitType
from bot.control.directives import Target
from bot.production.conditions import Condition
from bot.rules.recipes import Recipe, recipe_for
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

    def written(self) -> dict[str, object]:
        """By the keys of its file, as plain data for the log."""
        counts = ("drones", "bases", "hatcheries", "extractors", "sunkens", "spores")
        conditions = {
            "if": self.when,
            "until": self.until,
            "attack": self.attack,
            "drop": self.drop,
        }
        values: dict[str, object] = {
            **{key: str(condition) for key, condition in conditions.items() if condition},
            **{key: getattr(self, key) for key in counts},
            "army": {recipe_for(kind).name: round(share, 2) for kind, share in self.army.items()},
            "tech": [recipe.name for recipe in self.tech],
            "target": self.target and self.target.value,
        }
        return {key: value for key, value in values.items() if value}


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
    ends: bool = False  # an all-in's last stage does, and then another plan takes over

    def is_final(self, index: int) -> bool:
        """Whether that stage lasts for the rest of the game."""
        return index == len(self.stages) - 1 and not self.ends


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
