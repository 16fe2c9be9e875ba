"""One unit, as it was last seen."""

from collections.abc import Iterable
from math import dist

import numpy as np

from bot.bwapi.ids import Order, UnitType
from bot.rules.geometry import Point, Tile, footprint_tile, gap
from bot.rules.profile import AMMUNITION, Attack, Profile

NOBODY = -1


class Unit:
    """Attributes are refreshed at each thought, and survive the fog.

    Properties read the game's row on demand, so they mean something only while it is `visible`.
    """

    __slots__ = (
        "_row",
        "burrowed",
        "cargo",
        "carrier",
        "completed",
        "cooldown",
        "detected",
        "disabled",
        "first_seen",
        "flying",
        "hp",
        "id",
        "invincible",
        "last_seen",
        "making",
        "missing",
        "order",
        "order_target",
        "owner",
        "pos",
        "profile",
        "shields",
        "spec",
        "type",
        "velocity",
        "visible",
    )

    def __init__(self, unit_id: int, row: np.void, profile: Profile, frame: int) -> None:
        self._row = row
        self.id = unit_id
        self.owner = NOBODY
        self.type = profile.spec.id
        self.spec = profile.spec
        self.profile = profile
        self.pos: Point = (0, 0)
        self.velocity: Point = (0.0, 0.0)
        self.hp = self.spec.hp
        self.shields = self.spec.shields
        self.cooldown = 0
        self.order: int = Order.NONE
        self.order_target = NOBODY
        self.completed = True
        self.detected = True
        self.burrowed = False
        self.disabled = False  # in stasis, in a maelstrom or unpowered: it does nothing at all
        self.invincible = False  # for the time being, as in stasis
        self.flying = self.spec.flyer
        self.making: int = UnitType.NONE  # what is in our egg, even while the game hides it
        self.carrier: Unit | None = None  # the overlord that it is in, whose position it shares
        self.cargo: tuple[Unit, ...] = ()  # of one of our overlords
        self.visible = True
        self.missing = False  # we have looked where it was, and it is gone
        self.first_seen = frame  # as this type
        self.last_seen = frame  # set when it goes out of sight

    def __repr__(self) -> str:
        return f"{self.spec.name} {self.id}"

    @property
    def tile(self) -> Tile:
        return footprint_tile(self.pos, self.spec)

    @property
    def moving(self) -> bool:
        return self.velocity != (0.0, 0.0)

    @property
    def health(self) -> float:
        return (self.hp + self.shields) / (self.spec.hp + self.spec.shields or 1)

    @property
    def destination(self) -> Point | None:
        """Where it is going. BWAPI tells this of any enemy that is detected."""
        point = int(self._row["targetPositionX"]), int(self._row["targetPositionY"])
        return point if self.detected and self.order == Order.MOVE else None

    @property
    def facing(self) -> float:
        """A bearing, in radians."""
        return float(self._row["angle"])

    @property
    def energy(self) -> int:
        return int(self._row["energy"])

    @property
    def carrying(self) -> bool:
        return bool(self._row["carryResourceType"])

    @property
    def resources(self) -> int:
        return int(self._row["resources"])

    @property
    def build_type(self) -> int:
        return int(self._row["buildType"])

    @property
    def build_frames_left(self) -> int:
        return int(self._row["remainingBuildTime"])

    @property
    def research_frames_left(self) -> int:
        return int(self._row["remainingResearchTime"]) + int(self._row["remainingUpgradeTime"])

    @property
    def researching(self) -> bool:
        return self.order in (Order.UPGRADE, Order.RESEARCH_TECH)

    @property
    def research(self) -> tuple[int, int]:
        """The upgrade and the tech in progress here."""
        return int(self._row["upgrade"]), int(self._row["tech"])

    @property
    def next_larva_in(self) -> int:
        return int(self._row["remainingTrainTime"])

    @property
    def hatchery_id(self) -> int:
        return int(self._row["hatchery"])

    @property
    def exit_id(self) -> int:
        """The other end of a nydus canal."""
        return int(self._row["nydusExit"])

    @property
    def interruptible(self) -> bool:
        return bool(self._row["isInterruptible"])

    @property
    def in_attack_animation(self) -> bool:
        return bool(self._row["isAttackFrame"])

    @property
    def under_swarm(self) -> bool:
        """Whether a swarm covers it. BWAPI says so of buildings too, which get no cover."""
        return self.visible and not self.spec.building and bool(self._row["isUnderDarkSwarm"])

    @property
    def disarmed(self) -> bool:
        """Whether it cannot fire: it is disabled, or under a web that it cannot walk out of."""
        return self.disabled or (
            not self.profile.speed and self.visible and bool(self._row["isUnderDWeb"])
        )

    @property
    def dangerous(self) -> bool:
        """Whether it can hurt anything. What was last seen unfinished is taken to be finished."""
        able = self.profile.armed or self.profile.storms
        return able and (self.completed or not self.visible) and not self.disarmed

    @property
    def detection(self) -> int:
        """How far it detects now; 0 if it does not."""
        if not self.profile.detection or self.disabled:
            return 0
        unable = self.visible and (not self.completed or self._row["isBlind"])
        return 0 if unable else self.profile.detection

    @property
    def revealed(self) -> bool:
        """Whether a spell shows it to an enemy that has no detector."""
        return self.disabled or self.irradiated or self.plagued or self.ensnared

    @property
    def can_be_attacked(self) -> bool:
        untouchable = self.invincible or self.spec.invincible or self.type in AMMUNITION
        return self.visible and self.detected and not untouchable

    @property
    def irradiated(self) -> bool:
        return bool(self._row["irradiateTimer"])

    @property
    def plagued(self) -> bool:
        return bool(self._row["plagueTimer"])

    @property
    def ensnared(self) -> bool:
        return bool(self._row["ensnareTimer"])

    @property
    def parasited(self) -> bool:
        return bool(self._row["isParasited"])

    def attack_on(self, target: "Unit") -> Attack | None:
        return self.profile.air if target.flying else self.profile.ground

    def gap_to(self, target: "Unit") -> int:
        return gap(self.spec, self.pos, target.spec, target.pos)

    def in_range_of(self, target: "Unit", margin: float = 0) -> bool:
        """Whether this unit's weapon reaches the target, which can also be too near for it."""
        attack = self.profile.air if target.flying else self.profile.ground
        if attack is None or self.disabled:
            return False
        apart = gap(self.spec, self.pos, target.spec, target.pos)
        return attack.weapon.min_range <= apart <= attack.range + margin

    def detects(self, other: "Unit", margin: float = 0) -> bool:
        reach = self.detection
        return reach > 0 and self.gap_to(other) <= reach + margin


def nearest(units: Iterable[Unit], point: Point) -> Unit | None:
    return min(units, key=lambda unit: dist(unit.pos, point), default=None)


def within(units: Iterable[Unit], point: Point, radius: float) -> list[Unit]:
    return [unit for unit in units if dist(unit.pos, point) <= radius]


def worth(units: Iterable[Unit]) -> float:
    return sum(unit.profile.value for unit in units)
