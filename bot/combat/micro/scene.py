"""What a behaviour can see and use."""

from collections.abc import Callable, Sequence
from math import dist
from typing import Any, NamedTuple, TypeVar

from bot.bwapi.ids import Tech, UnitType
from bot.combat.chase import Chase
from bot.combat.squad import Skirmish, Squad
from bot.control.directives import Landing
from bot.control.gate import Gate
from bot.rules.clock import SECOND
from bot.rules.geometry import Point, centroid
from bot.world.unit import Unit
from bot.world.world import World

HAZARD_PERIOD = 4
LONGEST_WAIT = 5 * SECOND
WAIT_AGAIN = 20 * SECOND
UNSEEN_FRAMES = 20 * SECOND  # after this the way is tried again, in case no detector is coming
T = TypeVar("T")


class Cast(NamedTuple):
    tech: Tech
    point: Point
    until: int


class Battlefield:
    """What all skirmishes share, and what the micro remembers between frames."""

    def __init__(self, world: World, gate: Gate, chase: Chase) -> None:
        self.world, self.gate, self.chase = world, gate, chase
        self.landings: Sequence[Landing] = ()
        self.casts: list[Cast] = []
        self.breaching: dict[Unit, tuple[Unit, int]] = {}  # which building, and until when
        self.unseen: list[Unit] = []  # enemies on foot that can strike, and cannot be struck
        self.swarms: list[Point] = []
        self._waits: dict[Unit, int] = {}  # when each began
        self.doing: dict[int, str] = {}  # each unit's last behaviour, by name

    def update(self) -> None:
        world = self.world
        if not world.due(HAZARD_PERIOD):
            return
        self.casts = [cast for cast in self.casts if cast.until > world.frame]
        self.breaching = {u: job for u, job in self.breaching.items() if job[1] > world.frame}
        self._waits = {u: at for u, at in self._waits.items() if at > world.frame - WAIT_AGAIN}
        lurking = world.units.theirs(UnitType.DARK_TEMPLAR, UnitType.LURKER)
        self.unseen = [enemy for enemy in lurking if _is_unseen(enemy, world.frame)]
        if self.swarms or world.units.mine(UnitType.DEFILER):
            neutral = world.units.neutral.values()
            self.swarms = [u.pos for u in neutral if u.type == UnitType.DARK_SWARM and u.visible]

    def may_wait_for(self, unit: Unit) -> bool:
        """True for a few seconds from the first asking, so that no wait lasts for good."""
        return self.world.frame - self._waits.setdefault(unit, self.world.frame) < LONGEST_WAIT

    def is_covered(self, tech: Tech, point: Point, radius: float) -> bool:
        """Whether this spell is in force, or on its way, near a point."""
        return any(cast.tech == tech and dist(cast.point, point) < radius for cast in self.casts)


def _is_unseen(enemy: Unit, frame: int) -> bool:
    if enemy.visible:
        return not enemy.detected
    hidden = enemy.burrowed or not enemy.detected
    return hidden and not enemy.missing and frame - enemy.last_seen < UNSEEN_FRAMES


class Pack(NamedTuple):
    """The units of one type in a skirmish."""

    units: list[Unit]
    center: Point


class Scene:
    """One skirmish, on one frame."""

    def __init__(self, field: Battlefield, squad: Squad, skirmish: Skirmish) -> None:
        self.field, self.squad, self.skirmish = field, squad, skirmish
        self.world, self.gate, self.chase = field.world, field.gate, field.chase
        self.targets = skirmish.targets
        self._answers: dict[Callable[[Scene], Any], Any] = {}
        self._packs: dict[int, Pack] = {}

    def once(self, question: Callable[["Scene"], T]) -> T:
        """Something about the whole skirmish, worked out for the first unit that asks."""
        if question not in self._answers:
            self._answers[question] = question(self)
        answer: T = self._answers[question]
        return answer

    def target(self, unit: Unit) -> Unit | None:
        return self.targets.target(unit) if self.targets else None

    def threat(self, unit: Unit, margin: float) -> Unit | None:
        """The enemy nearest to hitting a unit, if it is within `margin` pixels of doing so."""
        found = self.targets.threat(unit) if self.targets else None
        return found[0] if found and found[1] <= margin else None

    def touching(self, unit: Unit) -> list[Unit]:
        """Those of a unit's likely targets that are in range now."""
        return self.targets.touching(unit) if self.targets else []

    def attackers(self, unit: Unit) -> Sequence[Unit]:
        """The enemies that have picked this unit as their target."""
        return self.targets.attackers(self.world.frame).get(unit.id, ()) if self.targets else ()

    def pack(self, kind: int) -> Pack:
        if kind not in self._packs:
            units = [unit for unit in self.skirmish.units if unit.type == kind and unit.visible]
            center = centroid([unit.pos for unit in units]) if units else self.skirmish.waypoint
            self._packs[kind] = Pack(units, center)
        return self._packs[kind]


Behaviour = Callable[[Unit, Scene], bool]
"""Gives a unit its order and returns True, or leaves it to the next behaviour."""
