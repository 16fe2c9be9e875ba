"""What a step of an opening, or a stage of a plan, may wait for."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import Literal

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.rules.clock import game_time
from bot.rules.profile import value_of
from bot.rules.recipes import STANDS_FOR, Recipe
from bot.world.enemy.beliefs import Belief
from bot.world.enemy.tech import usual_form
from bot.world.world import World


@dataclass(frozen=True, slots=True)
class Condition(ABC):
    @abstractmethod
    def holds(self, world: World) -> bool: ...

    @abstractmethod
    def __str__(self) -> str:
        """As a player would write it."""

    def terms(self) -> Iterator["Condition"]:
        """The simple conditions that it is made of."""
        yield self


@dataclass(frozen=True, slots=True)
class Constant(Condition):
    value: bool

    def holds(self, world: World) -> bool:
        return self.value

    def __str__(self) -> str:
        return "now" if self.value else "never"


ALWAYS, NEVER = Constant(True), Constant(False)


@dataclass(frozen=True, slots=True)
class Count(Condition):
    """So many exist, or are in eggs or under construction."""

    recipe: Recipe
    number: int

    def holds(self, world: World) -> bool:
        return world.holdings.count[self.recipe] >= self.number

    def __str__(self) -> str:
        return f"{self.number} {self.recipe.name}"


@dataclass(frozen=True, slots=True)
class Finished(Condition):
    """At least one is finished."""

    recipe: Recipe

    def holds(self, world: World) -> bool:
        return world.holdings.has(self.recipe)

    def __str__(self) -> str:
        return self.recipe.name


@dataclass(frozen=True, slots=True)
class Progress(Condition):
    """The newest one is so far along: `50% hatchery` is not about the one that we began with."""

    recipe: Recipe
    percent: int

    @property
    def frames_to_spare(self) -> float:
        return self.recipe.frames * (1 - self.percent / 100)

    def holds(self, world: World) -> bool:
        holdings = world.holdings
        left = [frames for recipe, frames in holdings.unfinished if recipe is self.recipe]
        return max(left) <= self.frames_to_spare if left else holdings.has(self.recipe)

    def __str__(self) -> str:
        return f"{self.percent}% {self.recipe.name}"


@dataclass(frozen=True, slots=True)
class Bases(Condition):
    number: int

    def holds(self, world: World) -> bool:
        return len(world.territory.halls) >= self.number

    def __str__(self) -> str:
        return f"{self.number} bases"


@dataclass(frozen=True, slots=True)
class Supply(Condition):
    used: int  # doubled

    def holds(self, world: World) -> bool:
        # The game's display rounds an odd zergling up.
        return world.game.me.supply_used + 1 >= self.used

    def __str__(self) -> str:
        return f"{self.used // 2} supply"


@dataclass(frozen=True, slots=True)
class Time(Condition):
    frame: int

    def holds(self, world: World) -> bool:
        return world.frame >= self.frame

    def __str__(self) -> str:
        return game_time(self.frame)


@dataclass(frozen=True, slots=True)
class Gas(Condition):
    banked: int

    def holds(self, world: World) -> bool:
        return world.game.me.gas >= self.banked

    def __str__(self) -> str:
        return f"{self.banked} gas"


@dataclass(frozen=True, slots=True)
class Minerals(Condition):
    banked: int

    def holds(self, world: World) -> bool:
        return world.game.me.minerals >= self.banked

    def __str__(self) -> str:
        return f"{self.banked} minerals"


@dataclass(frozen=True, slots=True)
class Believed(Condition):
    belief: Belief

    def holds(self, world: World) -> bool:
        return self.belief in world.enemy.beliefs

    def __str__(self) -> str:
        return str(self.belief.value)


@dataclass(frozen=True, slots=True)
class EnemyHas(Condition):
    """The enemy model believes in at least so many, seen or not."""

    what: UnitType | Literal["workers", "bases"]
    number: int

    def holds(self, world: World) -> bool:
        return self._believed(world) >= self.number

    def _believed(self, world: World) -> float:
        enemy, kind = world.enemy, self.what
        if isinstance(kind, str):
            return enemy.bases if kind == "bases" else enemy.workers
        seen = sum(
            usual_form(unit.type) == kind or kind in STANDS_FOR.get(unit.type, ())
            for unit in world.units.enemy.values()
        )
        spec = UNITS[kind]
        if spec.worker:
            return max(seen, enemy.workers * (spec.race == world.enemy_race))
        if spec.building:
            lost = not seen and any(b.spec is spec for b in enemy.evidence.buildings)
            begun = enemy.tech.get(kind, inf) - spec.frames <= world.frame
            return max(seen, begun and not lost)
        return seen + enemy.unseen_at(world.frame).get(kind, 0) / (value_of(kind) or 1)

    def __str__(self) -> str:
        name = self.what if isinstance(self.what, str) else self.what.name.lower()
        return f"enemy {self.number} {name.replace('_', ' ')}"


@dataclass(frozen=True, slots=True)
class FromPlugin(Condition):
    name: str

    def holds(self, world: World) -> bool:
        ask = world.plugin_conditions.get(self.name)  # None if its plugin's setup failed
        return ask is not None and ask()

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Not(Condition):
    part: Condition

    def holds(self, world: World) -> bool:
        return not self.part.holds(world)

    def terms(self) -> Iterator[Condition]:
        return self.part.terms()

    def __str__(self) -> str:
        return f"not ({self.part})" if isinstance(self.part, And | Or) else f"not {self.part}"


@dataclass(frozen=True, slots=True)
class And(Condition):
    parts: tuple[Condition, ...]

    def holds(self, world: World) -> bool:
        return all(part.holds(world) for part in self.parts)

    def terms(self) -> Iterator[Condition]:
        return (term for part in self.parts for term in part.terms())

    def __str__(self) -> str:
        return " and ".join(f"({p})" if isinstance(p, Or) else str(p) for p in self.parts)


@dataclass(frozen=True, slots=True)
class Or(Condition):
    parts: tuple[Condition, ...]

    def holds(self, world: World) -> bool:
        return any(part.holds(world) for part in self.parts)

    def terms(self) -> Iterator[Condition]:
        return (term for part in self.parts for term in part.terms())

    def __str__(self) -> str:
        return " or ".join(map(str, self.parts))
