"""A mission lasts: it has a purpose, asks for the soldiers that it needs, and comes to an end."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, NamedTuple, Self

from bot.combat.intruders import Intruders, find_intruders
from bot.combat.judgement import Judge
from bot.combat.objectives import Objectives
from bot.combat.rally_points import RallyPoints
from bot.combat.squad import Squad, Stance
from bot.control.directives import Directives
from bot.control.ferry import Ferry
from bot.control.gate import Gate
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point
from bot.settings import Settings
from bot.world.enemy.approach import FieldArmy, field_army
from bot.world.unit import Unit, worth
from bot.world.world import World

MOST_DETACHED = 0.35  # of the army, for all detachments together
REST_FRAMES = 45 * SECOND  # before a place where a mission failed is tried again


class Briefing:
    """What all missions are told, and the little that they tell one another."""

    def __init__(
        self,
        world: World,
        gate: Gate,
        ferry: Ferry,
        directives: Directives,
        settings: Settings,
        objectives: Objectives,
        judge: Judge,
    ) -> None:
        self.world, self.gate, self.ferry, self.directives = world, gate, ferry, directives
        self.settings, self.objectives, self.judge = settings, objectives, judge
        self.points = RallyPoints(world, directives)
        self.soldiers: list[Unit] = []
        self.intruders: Intruders = {}
        self.field_army: FieldArmy | None = None  # the enemy's
        self.contained = False  # from the mission to break a contain: it cannot
        self.was_contained = False  # the same, a second ago, for the missions that come before it
        self.drops_made = 0  # from the drops: of those that were asked for
        self.attack: Squad | None = None  # from the attack, while it has somewhere to walk to
        self.out_of_reach: list[Unit] = []  # from the attack: buildings that are left on islands

    def update(self, soldiers: list[Unit]) -> None:
        self.soldiers, self.intruders = soldiers, find_intruders(self.world)
        self.was_contained, self.contained = self.contained, False
        self.field_army = field_army(self.world)
        self.points.update(soldiers, self.field_army)

    @property
    def invaded(self) -> bool:
        return any(enemy.profile.soldier for found in self.intruders.values() for enemy in found)


class Ended(NamedTuple):
    reason: str
    rest: int = 0  # frames before another of its name may begin


class Reserve:
    """The soldiers that no more pressing mission has taken."""

    def __init__(self, soldiers: list[Unit], missions: Sequence["Mission"]) -> None:
        self.free = list(soldiers)
        self._army, self._detached = worth(soldiers), 0.0
        self._last = {unit: mission for mission in missions for unit in mission.squad.units}
        skirmishes = (skirmish for mission in missions for skirmish in mission.squad.skirmishes)
        self._fighting = {u for s in skirmishes if s.contested for u in s.units}

    @property
    def spare(self) -> list[Unit]:
        """Those of the main army, and new ones: taking them breaks off no mission and no fight."""
        idle = (unit for unit in self.free if unit not in self._fighting)
        return [unit for unit in idle if unit not in self._last or self._last[unit].is_main_army]

    @property
    def waiting(self) -> list[Unit]:
        """The same, but for those that have left with an attack."""
        return [unit for unit in self.spare if self.stance_of(unit) is not Stance.ATTACK]

    def veterans(self, mission: "Mission") -> list[Unit]:
        return [unit for unit in self.free if self._last.get(unit) is mission]

    def stance_of(self, unit: Unit) -> Stance | None:
        return self._last[unit].squad.stance if unit in self._last else None

    def can_detach(self, units: list[Unit], share: float = MOST_DETACHED) -> bool:
        """Whether the main army could do without these too."""
        return self._detached + worth(units) <= share * self._army

    def take(self, units: Iterable[Unit], mission: "Mission") -> list[Unit]:
        wanted = set(units)
        taken = [unit for unit in self.free if unit in wanted]
        self.free = [unit for unit in self.free if unit not in wanted]
        self._detached += worth(taken) * mission.is_detachment
        return taken


class Mission(ABC):
    is_main_army: ClassVar[bool] = False
    is_detachment: ClassVar[bool] = False  # of soldiers that the main army has to do without

    def __init__(self, briefing: Briefing, name: str, stance: Stance, goal: Point) -> None:
        self.briefing, self.world = briefing, briefing.world
        self.squad = Squad(name, stance, goal, [])
        self._proposed_at = briefing.world.frame

    @property
    def age(self) -> int:
        return self.world.frame - self._proposed_at

    @property
    def urgency(self) -> float:
        """Among missions of one kind."""
        return 0.0

    @classmethod
    @abstractmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        """The missions of this kind that are called for.

        One whose name is in use, or resting, is ignored. Any other joins `running` at once.
        """

    @abstractmethod
    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        """Once a second: set the squad's goal, and name the soldiers that it is to have."""


def place_name(point: Point) -> str:
    """In tiles, to tell missions of one kind apart."""
    return f"{int(point[0]) // TILE}, {int(point[1]) // TILE}"
