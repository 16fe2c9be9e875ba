"""Bases whose hatchery site the enemy has blocked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from bot.bwapi.ids import UnitType
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE, Point, tile_of
from bot.world.terrain import Base
from bot.world.terrain.bases import HATCHERY_TILES
from bot.world.threat import still_there
from bot.world.unit import Unit, within
from bot.world.world import World

PATIENCE = 20 * SECOND  # for a site to be cleared, before another base is taken
TRAP_RADIUS = 6 * TILE
EXPIRY = 2 * MINUTE
DETECTION_RADIUS = 4 * TILE  # an overlord this near has had the whole site in sight for a while


@dataclass(slots=True)
class _Blockade:
    expires: int
    hidden: bool = False  # by something that has not been seen
    inexplicable: bool = False  # not even by an overlord, so one more look would prove nothing


class Blockades:
    def __init__(self, world: World) -> None:
        self._world = world
        width, height = HATCHERY_TILES
        self._sites = {
            (base.tile[0] + dx, base.tile[1] + dy): base
            for base in world.terrain.bases
            for dx, dy in product(range(width), range(height))
        }
        self._listed: dict[Base, _Blockade] = {}
        self._first_listed: dict[Base, int] = {}
        self._obstructed: set[Base] = set()  # wanted or not

    def __contains__(self, base: Base) -> bool:
        return base in self._listed or base in self._obstructed

    @property
    def points(self) -> list[Point]:
        return [base.center for base in self._listed]

    def patience(self, base: Base) -> int:
        """Frames for which it is still worth waiting for this base."""
        since = self._first_listed[base] if base in self._listed else -PATIENCE
        return max(since + PATIENCE - self._world.frame, 0)

    def note(self, base: Base, reason: str, *, hidden: bool = False) -> None:
        frame = self._world.frame
        if base not in self._listed:
            self._world.log.info("construction.blocked", to=list(base.tile), reason=reason)
        self._first_listed.setdefault(base, frame)
        self._listed[base] = _Blockade(frame + EXPIRY, hidden, hidden and self._is_watched(base))

    def update(self, wanted: Sequence[Base]) -> None:
        world = self._world
        enemies = world.units.enemy.values()
        self._obstructed = self._under(
            enemy
            for enemy in enemies
            if enemy.spec.building or enemy.burrowed or enemy.type == UnitType.SPIDER_MINE
        )
        # No builder is sent past these, and they never move.
        traps = [e for e in enemies if e.burrowed and e.profile.ground and not e.missing]
        self._obstructed.update(base for base in wanted if within(traps, base.center, TRAP_RADIUS))
        for base in self._obstructed.intersection(wanted):
            self.note(base, "the enemy has something on the site")
        occupied = self._under(enemies) | self._obstructed if self._listed else ()
        for base, blockade in list(self._listed.items()):
            looked = not blockade.hidden or (self._is_watched(base) and not blockade.inexplicable)
            held = base in world.territory.halls or base in world.territory.enemy_halls
            if held or world.frame > blockade.expires or (looked and base not in occupied):
                del self._listed[base]

    def _under(self, enemies: Iterable[Unit]) -> set[Base]:
        """Nothing is larger than a hatchery, so whatever overlaps a site has a corner in it."""
        bases = set()
        for enemy in enemies:
            if not enemy.flying and still_there(enemy, self._world.frame):
                (x, y), spec = enemy.pos, enemy.spec
                for corner in product(
                    (x - spec.left, x + spec.right), (y - spec.up, y + spec.down)
                ):
                    if base := self._sites.get(tile_of(corner)):
                        bases.add(base)
        return bases

    def _is_watched(self, base: Base) -> bool:
        return bool(
            within(self._world.units.mine(UnitType.OVERLORD), base.center, DETECTION_RADIUS)
        )
