"""What has been seen of the enemy, and when. Nothing here is a guess about the unseen."""

from collections import Counter
from dataclasses import dataclass
from math import dist, inf
from typing import NamedTuple, Protocol

from bot.bwapi.game import Game
from bot.bwapi.ids import Race, UnitType
from bot.bwapi.tables import UNITS, UnitSpec
from bot.rules.clock import SECOND
from bot.rules.geometry import tile_of
from bot.rules.profile import Profile
from bot.world.casualties import casualties
from bot.world.knowledge import Knowledge
from bot.world.terrain import Base, Terrain
from bot.world.territory import HALL_TOLERANCE, Territory
from bot.world.unit import Unit
from bot.world.units import Units

STEP = 10 * SECOND  # evidence is kept by steps of this length
FOUNDATION = 0.1  # a building starts with this share of its hit points, and grows the rest evenly
COUNTING_FRAMES = 20 * SECOND  # workers seen within this long are counted together
WORKERS = (UnitType.SCV, UnitType.PROBE, UnitType.DRONE)


class Known(Protocol):
    """The part of the world that the enemy model reads."""

    frame: int
    enemy_race: Race
    game: Game
    units: Units
    terrain: Terrain
    territory: Territory


@dataclass(slots=True)
class Building:
    spec: UnitSpec
    earliest: float  # when it may have been begun: the last time that its place was seen empty
    latest: float  # the same frame, if it was seen growing
    base: Base | None = None  # for a hall, the base that it holds
    lost: float = inf


class HeadCount(NamedTuple):
    workers: int
    complete: bool  # every mineral line that is known was in sight


class Evidence:
    def __init__(self, world: Known) -> None:
        self._world = world
        self._buildings: dict[tuple[int, int], Building] = {}  # by id and type, as some morph
        self._soldiers: set[int] = set()
        self._seen_empty: dict[Base, int] = {}
        self._lines_seen: dict[Base, int] = {}
        self.main: Base | None = None
        self.looked_at_main = 0  # the last frame on which it was in sight
        self.natural_seen_empty = 0  # the last on which it had no hall
        self.first_seen: dict[int, int] = {}  # of each type of soldier
        self.soldiers_by_type: Counter[int] = Counter()  # the cost of all that were ever seen
        # By step:
        self.new_soldiers: Counter[int] = Counter()  # the cost of those seen for the first time
        self.workers_killed: Counter[int] = Counter()
        self.soldiers_killed: Counter[int] = Counter()  # their cost
        self.head_counts: dict[int, HeadCount] = {}
        self.looks: set[int] = set()  # when one of its bases was in sight
        self.contacts: set[int] = set()  # when any of its soldiers was

    @property
    def buildings(self) -> list[Building]:
        return list(self._buildings.values())

    def note_deaths(self) -> None:
        """On every frame."""
        world = self._world
        for unit in casualties(world.units):
            if unit.owner in world.game.enemy_ids:
                self._note(unit, world.frame)
                self._note_kill(unit.profile, world.frame)

    def recall(self, unit: Unit) -> None:
        """One that was seen before this game's first frame."""
        self._note(unit, unit.first_seen)

    def recall_history(self, knowledge: Knowledge) -> None:
        for kill in knowledge.killed:
            profile = self._world.units.enemy_armory[kill.type]
            self._note_soldier(profile, kill.first_seen, new=True)
            self._note_kill(profile, kill.frame)
        self.looks |= {frame // STEP for frame in knowledge.looks}
        self.contacts |= {frame // STEP for frame in knowledge.contacts}

    def rename(self, old_id: int, new_id: int) -> None:
        if old_id in self._soldiers:
            self._soldiers.add(new_id)
        for key in [key for key in self._buildings if key[0] == old_id]:
            self._buildings[new_id, key[1]] = self._buildings.pop(key)

    def update(self) -> None:
        world, territory = self._world, self._world.territory
        for unit in world.units.enemy.values():
            self._note(unit, world.frame)
        for (unit_id, _), building in self._buildings.items():
            if unit_id not in world.units.enemy:
                building.lost = min(building.lost, world.frame)
        for base in territory.free_bases():
            self._seen_empty[base] = max(territory.last_seen[base], 0)
        self.main = territory.enemy_start
        if territory.enemy_start:
            self.looked_at_main = max(territory.last_seen[territory.enemy_start], 0)
            if natural := world.terrain.natural(territory.enemy_start):
                self.natural_seen_empty = self._seen_empty.get(natural, 0)
        if any(hall.visible for hall in territory.enemy_halls.values()):
            self.looks.add(world.frame // STEP)
        if any(unit.visible and unit.profile.soldier for unit in world.units.enemy.values()):
            self.contacts.add(world.frame // STEP)
        self._count_workers()

    def _note(self, unit: Unit, frame: int) -> None:
        if unit.spec.building:
            if (unit.id, unit.type) not in self._buildings:
                self._buildings[unit.id, unit.type] = self._date(unit)
        elif unit.profile.soldier:
            self._note_soldier(unit.profile, frame, new=unit.id not in self._soldiers)
            self._soldiers.add(unit.id)

    def _note_soldier(self, profile: Profile, frame: int, *, new: bool) -> None:
        if profile.soldier and (kind := profile.spec.id) != UnitType.BROODLING:
            self.first_seen[kind] = min(self.first_seen.get(kind, frame), frame)
            if new:
                self.soldiers_by_type[kind] += round(profile.value)
                self.new_soldiers[frame // STEP] += round(profile.value)

    def _note_kill(self, profile: Profile, frame: int) -> None:
        self.workers_killed[frame // STEP] += profile.spec.worker
        self.soldiers_killed[frame // STEP] += round(profile.value) * profile.soldier

    def _date(self, unit: Unit) -> Building:
        world, spec = self._world, unit.spec
        seen = world.frame if unit.visible else unit.last_seen
        base = self._base_of(unit) if spec.depot else None
        morph = UNITS[spec.producer].building and not spec.addon
        if not (unit.completed or morph):
            grown = max(unit.hp / spec.hp - FOUNDATION, 0) / (1 - FOUNDATION)
            return Building(spec, seen - grown * spec.frames, seen - grown * spec.frames, base)
        latest = unit.first_seen - spec.frames * unit.completed
        if morph:  # it keeps its hit points, so they tell nothing
            earliest = max(self.looked_at_main, latest - (inf if unit.completed else spec.frames))
        else:
            earliest = self._seen_empty.get(base, 0) if base else 0
        return Building(spec, min(earliest, latest), latest, base)

    def _base_of(self, hall: Unit) -> Base | None:
        bases = self._world.terrain.bases
        return next((b for b in bases if dist(b.center, hall.pos) <= HALL_TOLERANCE), None)

    def _count_workers(self) -> None:
        world, since = self._world, self._world.frame - COUNTING_FRAMES
        halls = [base for base, hall in world.territory.enemy_halls.items() if hall.completed]
        for base in halls:
            if all(world.game.visible[tile_of(p.center)] for p in base.minerals[:2]):
                self._lines_seen[base] = world.frame
        workers = sum(w.visible or w.last_seen > since for w in world.units.theirs(*WORKERS))
        complete = bool(halls) and all(self._lines_seen.get(base, -inf) > since for base in halls)
        if workers or complete:
            self.head_counts[world.frame // STEP] = HeadCount(workers, complete)
