"""Who holds which base, and where the enemy lives."""

from collections.abc import Iterable
from math import dist

from bot.bwapi.game import Game
from bot.bwapi.ids import UnitType
from bot.rules.geometry import TILE, Point, Tile, tile_of
from bot.world.canals import Canals
from bot.world.terrain import Base, Resource, Terrain
from bot.world.unit import Unit
from bot.world.units import Units

HALLS = (UnitType.HATCHERY, UnitType.LAIR, UnitType.HIVE)
_REFINERIES = (UnitType.EXTRACTOR, UnitType.REFINERY, UnitType.ASSIMILATOR)
HALL_TOLERANCE = 4 * TILE  # a hall this near a base's ideal spot holds that base
BASE_RADIUS = 12 * TILE
WORTH_A_HATCHERY = 400  # minerals left at a base
FAIR_SAMPLE = 1 / 3  # of a base's patches, which run out at about the same time


def working(hall: Unit) -> bool:
    """A hatchery goes on working while it morphs into a lair."""
    return hall.completed or hall.type != UnitType.HATCHERY


class Territory:
    def __init__(self, game: Game, terrain: Terrain, units: Units) -> None:
        self._game, self._terrain, self._units = game, terrain, units
        self.start = min(terrain.starts, key=lambda base: dist(base.tile, game.me.start_tile))
        self.natural = terrain.natural(self.start)
        self.canals = Canals(terrain, units)
        self.halls: dict[Base, Unit] = {}
        self.islands: list[Base] = []  # those of ours that cannot be walked to from the main
        self.enemy_halls: dict[Base, Unit] = {}
        self.possible_enemy_starts = [base for base in terrain.starts if base is not self.start]
        self.last_seen = dict.fromkeys(terrain.bases, -1)
        self.counted: dict[Base, int] = {}  # when a base's minerals were last seen
        self._mined_out: set[int] = set()
        self._empty: set[Base] = set()

    @property
    def main(self) -> Base:
        """Our start, or the oldest base left once that has fallen."""
        return self.start if self.start in self.halls else next(iter(self.halls), self.start)

    @property
    def front(self) -> Base:
        """The base that an attack meets first."""
        return self.natural if self.natural and self.natural in self.halls else self.main

    @property
    def enemy_start(self) -> Base | None:
        return self.possible_enemy_starts[0] if len(self.possible_enemy_starts) == 1 else None

    @property
    def enemy_home(self) -> Point:
        """The best guess at where attacks come from."""
        return (self.possible_enemy_starts or self._terrain.bases)[0].center

    def working_bases(self) -> list[Base]:
        return [base for base, hall in self.halls.items() if working(hall)]

    def free_bases(self) -> list[Base]:
        held = self.halls.keys() | self.enemy_halls.keys()
        return [base for base in self._terrain.bases if base not in held]

    def patches(self, base: Base) -> list[Resource]:
        return [patch for patch in base.minerals if patch.id not in self._mined_out]

    def amounts_in_sight(self, base: Base) -> list[int]:
        """What is left in each of its patches that can be seen."""
        amounts = []
        for patch in base.minerals:
            if (unit := self._units.get(patch.id)) and unit.visible:
                amounts.append(unit.resources)
            elif self._game.visible[tile_of(patch.center)]:
                amounts.append(0)
        return amounts

    def is_mined_out(self, base: Base) -> bool:
        """Whether too little was left, when it was last seen, to pay for a hatchery."""
        return base in self._empty or all(patch.id in self._mined_out for patch in base.minerals)

    def extractors(self, base: Base) -> list[Unit]:
        tiles = [geyser.tile for geyser in base.geysers]
        return [unit for unit in self._units.mine(UnitType.EXTRACTOR) if unit.tile in tiles]

    def free_geysers(self, base: Base) -> list[Tile]:
        # By tile, since a geyser comes back from under a refinery with a new id.
        capped = [
            *self.extractors(base),
            *self._units.theirs(*_REFINERIES),
            *self._units.stolen.values(),
        ]
        return [g.tile for g in base.geysers if all(unit.tile != g.tile for unit in capped)]

    def is_inside(self, base: Base, point: Point) -> bool:
        return dist(base.center, point) < BASE_RADIUS or self._terrain.in_area(base, point)

    def own_base_at(self, point: Point) -> Base | None:
        bases = [base for base in self.halls if self.is_inside(base, point)]
        return min(bases, key=lambda base: dist(base.center, point), default=None)

    def remove_neutral(self, unit_id: int) -> None:
        self._mined_out.add(unit_id)
        self._terrain.remove_neutral(unit_id)

    def update(self, frame: int) -> None:
        buildings = [u for u in self._units.enemy.values() if u.spec.building and not u.flying]
        self.halls = self._held(self._units.mine(*HALLS))
        main = self.main.center
        self.islands = [b for b in self.halls if not self._terrain.connected(b.center, main)]
        self.canals.update()
        self.enemy_halls = self._held(unit for unit in buildings if unit.spec.depot)
        for base in self._terrain.bases:
            if self._game.visible[tile_of(base.center)]:
                self.last_seen[base] = frame
                if base not in self.halls or not working(self.halls[base]):
                    self._count_minerals(base, frame)
        for extractor in list(self._units.stolen.values()):
            if any(geyser.tile == extractor.tile for b in self.halls for geyser in b.geysers):
                self._units.take_back(extractor)
        for base in self.halls:
            for patch in self.patches(base):
                if self._vanished(patch):
                    self.remove_neutral(patch.id)
        if len(self.possible_enemy_starts) > 1:
            self._narrow_enemy_starts(buildings)

    def _count_minerals(self, base: Base, frame: int) -> None:
        amounts = self.amounts_in_sight(base)
        if amounts and len(amounts) >= FAIR_SAMPLE * len(base.minerals):
            self.counted[base] = frame
            self._empty.discard(base)
            if sum(amounts) / len(amounts) * len(base.minerals) < WORTH_A_HATCHERY:
                self._empty.add(base)

    def _vanished(self, patch: Resource) -> bool:
        """Whether it was mined out while we were not looking."""
        unit = self._units.get(patch.id)
        return unit is None or (not unit.visible and self._game.visible.item(tile_of(patch.center)))

    def _held(self, halls: Iterable[Unit]) -> dict[Base, Unit]:
        held: dict[Base, Unit] = {}
        for hall in sorted(halls, key=lambda unit: unit.id):
            base = min(self._terrain.bases, key=lambda base: dist(base.center, hall.pos))
            if dist(base.center, hall.pos) <= HALL_TOLERANCE:
                held.setdefault(base, hall)
        return held

    def _narrow_enemy_starts(self, buildings: list[Unit]) -> None:
        def settled(start: Base) -> bool:
            homes = filter(None, (start, self._terrain.natural(start)))
            return any(self.is_inside(home, unit.pos) for home in homes for unit in buildings)

        starts = self.possible_enemy_starts
        unseen = [start for start in starts if self.last_seen[start] < 0]
        self.possible_enemy_starts = list(filter(settled, starts))[:1] or unseen or starts[:1]
