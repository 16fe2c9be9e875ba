"""From an item's place to a base and a tile."""

from collections.abc import Iterable
from math import dist, inf
from typing import NamedTuple

from bot.bwapi.ids import Race, UnitType
from bot.bwapi.tables import UNITS
from bot.control.detours import Detours
from bot.control.ferry import Ferry
from bot.production.expansions import Expansions
from bot.production.forecast import Errand
from bot.production.items import AT_THE_THIRD, SACS, Make, Place
from bot.production.placement import Footprint, Placer, Style
from bot.production.proxy import Proxy
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import Point, Tile, center_of, tile_of
from bot.world.terrain import Base
from bot.world.territory import BASE_RADIUS, working
from bot.world.unit import Unit, within
from bot.world.world import World

SHUN_FRAMES = 30 * SECOND  # how long a site that failed is left alone
CROWDED_FRAMES = 30 * SECOND
CUT_OFF_FRAMES = 3 * SECOND
CREEP_SPREAD_FRAMES = 40 * SECOND
CREEP_RETRY = 16
LOCAL_WALK = 50
BUILDER_SPEED = 4.6  # a little under a drone's, for the bends
AT_THE_FRONT = (Place.NATURAL, Place.FRONT, Place.WALL, Place.CHOKE)
_ASKED_STYLES = {Place.WALL: Style.WALL, Place.CHOKE: Style.CHOKE}
_WALL_PIECES = (
    (UnitType.HATCHERY, Place.MACRO),
    (UnitType.EVOLUTION_CHAMBER, None),
    (UnitType.HYDRALISK_DEN, None),
)
_NOWHERE = Errand(site_in=inf)


class Site(NamedTuple):
    base: Base
    footprint: Footprint

    @property
    def center(self) -> Point:
        return center_of(*self.footprint[:3])

    @property
    def is_a_base(self) -> bool:
        """Whether it is for the hatchery that founds its base or proxy."""
        return self.footprint.tile == self.base.tile


class Sites:
    def __init__(self, world: World, detours: Detours, ferry: Ferry, *, wall: bool) -> None:
        self._world, self._ferry, self._wall = world, ferry, wall
        self._placer = Placer(world.terrain, world.game)
        self.expansions = Expansions(world, detours, ferry)
        self.proxy = Proxy(world)
        self._shunned: dict[Footprint, int] = {}  # until when
        self._closed: dict[tuple[Base, int | None], int] = {}  # to a kind of building, until when

    @property
    def blocked(self) -> list[Point]:
        """The middle of each hatchery site that the army should clear."""
        return self.expansions.blockades.points

    @property
    def wall_gap(self) -> Point | None:
        """None until the whole wall stands."""
        natural = self._world.territory.natural
        if wall := natural and self._placer.wall(natural):
            built = {footprint.tile for footprint in self._buildings()}
            return wall.gap if all(piece.tile in built for piece in wall.buildings) else None
        return None

    def shun(self, site: Site) -> None:
        self._shunned[site.footprint] = self._world.frame + SHUN_FRAMES

    def note_cut_off(self, site: Site) -> None:
        """No builder can get there safely just now."""
        until = self._world.frame + CUT_OFF_FRAMES
        if site.is_a_base:
            self._shunned[site.footprint] = until
        else:
            self._closed[site.base, site.footprint.kind] = until

    def base_for(self, item: Make, planned: Iterable[Site] = ()) -> Base | None:
        taken = self._taken_tiles(planned)
        if item.expands:
            return self.expansions.choose(item.place, taken).base
        if item.founds_proxy:
            return self.proxy.next_base(self._enemy_start(), taken)
        bases = [self._enemy_start()] if item.steals_gas else self._own_bases(item)
        if item.recipe.unit == UnitType.EXTRACTOR:
            bases = [base for base in bases if self._free_geyser(base, taken)]
        return next((base for base in bases if not self._is_closed(base, item)), None)

    def errand(self, item: Make, planned: Iterable[Site]) -> Errand:
        if item.expands:
            return self._expansion_errand(item, planned)
        base = self.base_for(item, planned)
        if base is None:
            creep_coming = any(map(self._is_young, self._own_bases(item))) and not item.steals_gas
            return Errand(LOCAL_WALK, CREEP_RETRY) if creep_coming else _NOWHERE
        hall = self._hall(base)
        if hall is None:
            return Errand(self._walk_to(base))
        waits_for_creep = not working(hall) and UNITS[item.recipe.unit or 0].needs_creep
        creep_in = hall.build_frames_left + 1 if waits_for_creep else 0
        if base.minerals:
            return Errand(LOCAL_WALK, creep_in)
        walk = self._walk_to(base)  # to a proxy, where the builder can wait for the creep
        return Errand(walk, max(creep_in - walk, 0))

    def find(self, item: Make, planned: list[Site], *, spore: bool = False) -> Site | None:
        """With `spore`, the item is a colony that is to become one."""
        base, kind = self.base_for(item, planned), item.recipe.unit
        if base is None or kind is None:
            return None
        if kind == UnitType.EXTRACTOR:
            site = _site(kind, base, self._free_geyser(base, self._taken_tiles(planned)))
        elif item.expands or item.founds_proxy:
            site = _site(kind, base, base.tile)
        else:
            # Mutalisks would pick off the drones at the far end from any other spore.
            zerg = self._world.enemy_race == Race.ZERG
            spore_style = (Style.AMONG_DRONES if zerg else Style.SPORE) if spore else None
            natural, site = self._world.territory.natural, None
            if natural and self._joins_wall(item, natural):
                site = self._place(kind, natural, [Style.WALL], planned)
            site = site or self._place(kind, base, _styles(item, base, spore_style), planned)
        if site is None:
            pause = CREEP_RETRY if self._is_young(base) else CROWDED_FRAMES
            self._closed[base, kind] = self._world.frame + pause
        return site

    def for_exit(self, base: Base, planned: list[Site]) -> Site | None:
        hall = self._hall(base)
        ready = hall is not None and working(hall)
        return self._place(UnitType.NYDUS_CANAL, base, [Style.TECH], planned) if ready else None

    def named_base(self, place: Place | None) -> Base | None:
        """The base of ours that a place stands for, if we have one."""
        territory = self._world.territory
        if place in AT_THE_FRONT or place is Place.MAIN:
            base = territory.main if place is Place.MAIN else territory.front
            return base if territory.halls else None
        if place in (Place.EXPO, Place.MIN_ONLY, Place.HIDDEN):
            return next(reversed(territory.halls), None)
        if place in AT_THE_THIRD:
            homes = (territory.start, territory.natural)
            beyond = [base for base in territory.halls if base not in homes]
            return min(beyond, key=lambda base: territory.halls[base].first_seen, default=None)
        if place is Place.ISLAND:
            return next(reversed(territory.islands), None)
        return self.proxy.base if place is Place.PROXY else None

    def _expansion_errand(self, item: Make, planned: Iterable[Site]) -> Errand:
        base, wait = self.expansions.choose(item.place, self._taken_tiles(planned))
        if base is None:
            # The strategy boss would rather think again than wait.
            return _NOWHERE if item.step is None else Errand(site_in=wait)
        terrain, territory = self._world.terrain, self._world.territory
        if self._ferry.available or terrain.connected(base.center, territory.main.center):
            return Errand(self._walk_to(base))
        return Errand(self._walk_to(base), max(self._world.holdings.ready_in.get(SACS, inf), 1))

    def _walk_to(self, base: Base) -> float:
        territory, terrain = self._world.territory, self._world.terrain
        homes = territory.working_bases() or [territory.main]
        walk = min(terrain.distance(base.center, home.mineral_line) for home in homes)
        return min(walk / BUILDER_SPEED, MINUTE)

    def _place(
        self, kind: UnitType, base: Base, styles: list[Style], planned: list[Site]
    ) -> Site | None:
        taken = self._buildings() + self._off_limits(planned)
        if not base.minerals and base is self.proxy.base:
            return _site(kind, base, self.proxy.site(UNITS[kind], base, taken))
        crowded = taken + self._loiterers(base)
        tries = ((style, obstacles) for style in styles for obstacles in (crowded, taken))
        tiles = (self._placer.site(kind, base, style, obstacles) for style, obstacles in tries)
        return _site(kind, base, next(filter(None, tiles), None))

    def _enemy_start(self) -> Base:
        """Until it is known, the first that a builder would look at."""
        territory = self._world.territory
        starts = territory.possible_enemy_starts or [territory.start]
        return min(starts, key=lambda start: dist(start.center, territory.front.center))

    def _hall(self, base: Base) -> Unit | None:
        return self._world.territory.halls.get(base) or self.proxy.hall(base)

    def _is_young(self, base: Base) -> bool:
        """Whether its creep is still spreading."""
        hall = self._world.territory.halls.get(base)
        if hall is None or hall.type != UnitType.HATCHERY or base is self._world.territory.start:
            return False
        return self._world.frame < hall.first_seen + hall.spec.frames + CREEP_SPREAD_FRAMES

    def _is_closed(self, base: Base, item: Make) -> bool:
        return self._closed.get((base, item.recipe.unit), 0) > self._world.frame

    def _off_limits(self, planned: Iterable[Site]) -> list[Footprint]:
        shunned = [spot for spot, until in self._shunned.items() if until > self._world.frame]
        return shunned + [site.footprint for site in planned]

    def _taken_tiles(self, planned: Iterable[Site]) -> set[Tile]:
        return {footprint.tile for footprint in self._off_limits(planned)}

    def _buildings(self) -> list[Footprint]:
        units = self._world.units
        return [
            Footprint(unit.tile, unit.spec.tile_width, unit.spec.tile_height, unit.type)
            for unit in (*units.own.values(), *units.enemy.values())
            if unit.spec.building and not unit.flying
        ]

    def _loiterers(self, base: Base) -> list[Footprint]:
        """The tiles under our own units that stand still, and would have a builder refused."""
        return [
            Footprint(tile_of(unit.pos), 1, 1, unit.type)
            for unit in within(self._world.units.own.values(), base.center, BASE_RADIUS)
            if not (unit.spec.building or unit.flying or unit.moving or unit.carrier)
        ]

    def _own_bases(self, item: Make) -> list[Base]:
        """Those where an item may go, best first."""
        territory, place = self._world.territory, item.place
        if item.near:
            return [base for base in territory.halls if base.tile == item.near]
        held = sorted(
            territory.halls, key=lambda b: (b is not territory.main, b in territory.islands)
        )
        colony = UnitType.CREEP_COLONY in (item.recipe.unit, item.recipe.producer)
        if item.recipe.unit == UnitType.CREEP_COLONY and place is None:
            place = Place.FRONT
        named = self.named_base(place)
        if item.recipe.unit == UnitType.NYDUS_CANAL:  # whose place is that of its exit
            return sorted(held, key=lambda base: (base is named, base is not territory.front))
        if named is None:
            return [] if colony and place is Place.PROXY else held
        only_there = place in (*AT_THE_FRONT, *AT_THE_THIRD, Place.ISLAND, Place.PROXY)
        return [named] if only_there else [named, *held]

    def _joins_wall(self, item: Make, natural: Base) -> bool:
        """Whether a building that may go anywhere is tried in the natural's wall first."""
        hall = self._world.territory.halls.get(natural)
        fits = (item.recipe.unit, item.place) in _WALL_PIECES and not item.near
        safe = not (
            self._is_closed(natural, item) or self._world.threat.at(natural.center, air=False)
        )
        # It keeps raiders out, but against an army it also keeps ours from fighting as one.
        pays = self._wall and bool(self._world.units.theirs(UnitType.VULTURE))
        return pays and fits and safe and hall is not None and working(hall)

    def _free_geyser(self, base: Base, taken: set[Tile]) -> Tile | None:
        return next((t for t in self._world.territory.free_geysers(base) if t not in taken), None)


def _site(kind: UnitType, base: Base, tile: Tile | None) -> Site | None:
    spec = UNITS[kind]
    return tile and Site(base, Footprint(tile, spec.tile_width, spec.tile_height, kind))


def _styles(item: Make, base: Base, spore: Style | None) -> list[Style]:
    """Those to try, in order."""
    kind, place = item.recipe.unit, item.place
    asked = (
        [_ASKED_STYLES[place]] if place in _ASKED_STYLES and kind != UnitType.NYDUS_CANAL else []
    )
    if kind != UnitType.CREEP_COLONY:
        return [*asked, Style.MACRO if kind == UnitType.HATCHERY else Style.TECH]
    if spore:
        return [*asked, spore, Style.FRONT]
    guards_drones = base.is_start or (item.near and place is not Place.FRONT)
    return [*asked, Style.MINERAL_LINE, Style.FRONT] if guards_drones else [*asked, Style.FRONT]
