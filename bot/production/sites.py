"""From an item's place to a base and a tile."""

from collections.abc import Iterable
from math import dist, inf
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production.forecast import Errand
from bot.production.items import Make, Place
from bot.production.placement import Footprint, Placer, Style
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE, Point, Tile, tile_of
from bot.world.terrain import Base
from bot.world.territory import BASE_RADIUS, working
from bot.world.unit import within
from bot.world.world import World

SHUN_FRAMES = 30 * SECOND  # how long a site that failed is left alone
ROADS_CLOSED_FRAMES = 60 * SECOND
ROAD_CHECKS = (12 * TILE, 24 * TILE)  # from our front, where a contain stands
CROWDED_FRAMES = 30 * SECOND
CREEP_SPREAD_FRAMES = 40 * SECOND
CREEP_RETRY = 16
CONTEST_FRAMES = 12 * MINUTE
LOCAL_WALK = 50
BUILDER_SPEED = 4.6
ENEMY_DISTANCE_WEIGHT = 0.5
HIDING_WEIGHT = 1.5
NO_GAS_COST = 2500
MISSING_PATCH_COST = 200
FULL_MINERAL_LINE = 8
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


class Sites:
    def __init__(self, world: World, *, wall: bool) -> None:
        self._world, self._wall = world, wall
        self._placer = Placer(world.terrain, world.game)
        self._shunned: dict[Footprint, int] = {}  # until when
        self._roads_closed_until = 0
        self.blocked: list[Point] = []  # the middle of each site that the army should clear
        self._crowded: dict[tuple[Base, int | None], int] = {}

    def shun(self, site: Site) -> None:
        self._shunned[site.footprint] = self._world.frame + SHUN_FRAMES

    def close_roads(self) -> None:
        """A builder died on its way out, and the next would meet the same end."""
        self._roads_closed_until = self._world.frame + ROADS_CLOSED_FRAMES

    def base_for(self, item: Make, planned: Iterable[Site] = ()) -> Base | None:
        taken = {footprint.tile for footprint in self._off_limits(planned)}
        if item.recipe.unit == UnitType.EXTRACTOR:
            return next((b for b in self._own_bases(item) if self._free_geyser(b, taken)), None)
        if _expands(item):
            return self._expansion(item.place, taken)
        roomy = (b for b in self._own_bases(item) if not self._is_crowded(b, item))
        return next(roomy, None)

    def errand(self, item: Make, planned: Iterable[Site]) -> Errand:
        base = self.base_for(item, planned)
        if base is None:
            creep_coming = not _expands(item) and any(map(self._is_young, self._own_bases(item)))
            return Errand(LOCAL_WALK, CREEP_RETRY) if creep_coming else _NOWHERE
        territory, terrain = self._world.territory, self._world.terrain
        homes = territory.working_bases() or [territory.main]
        walk = min(terrain.distance(base.center, home.mineral_line) for home in homes)
        hall = territory.halls.get(base)
        if hall is None:
            return Errand(min(walk / BUILDER_SPEED, MINUTE))
        waits_for_creep = not working(hall) and UNITS[item.recipe.unit or 0].needs_creep
        return Errand(LOCAL_WALK, hall.build_frames_left + 1 if waits_for_creep else 0)

    def find(self, item: Make, planned: list[Site], *, spore: bool = False) -> Site | None:
        """With `spore`, the item is a colony that is to become one."""
        base, kind = self.base_for(item, planned), item.recipe.unit
        if base is None or kind is None:
            return None
        spec, off_limits = UNITS[kind], self._off_limits(planned)
        if kind == UnitType.EXTRACTOR:
            tile = self._free_geyser(base, {footprint.tile for footprint in off_limits})
        elif _expands(item):
            tile = base.tile
        else:
            taken, natural = self._buildings() + off_limits, self._world.territory.natural
            tile = None
            if natural and self._joins_wall(item, natural):
                tile = self._placer.site(kind, natural, Style.WALL, taken)
                base = natural if tile else base
            for style in self._styles(item, base, spore):
                tile = tile or self._placer.site(kind, base, style, taken + self._loiterers(base))
                tile = tile or self._placer.site(kind, base, style, taken)
        if tile is None:
            pause = CREEP_RETRY if self._is_young(base) else CROWDED_FRAMES
            self._crowded[base, kind] = self._world.frame + pause
            return None
        return Site(base, Footprint(tile, spec.tile_width, spec.tile_height, kind))

    def third(self) -> Base | None:
        """The first base that we took beyond the main and the natural."""
        territory = self._world.territory
        homes = (territory.start, territory.natural)
        beyond = [base for base in territory.halls if base not in homes]
        return min(beyond, key=lambda base: territory.halls[base].first_seen, default=None)

    def _is_young(self, base: Base) -> bool:
        """Whether its creep is still spreading."""
        hall = self._world.territory.halls.get(base)
        if hall is None or hall.type != UnitType.HATCHERY or base is self._world.territory.start:
            return False
        return self._world.frame < hall.first_seen + hall.spec.frames + CREEP_SPREAD_FRAMES

    def _is_crowded(self, base: Base, item: Make) -> bool:
        return self._crowded.get((base, item.recipe.unit), 0) > self._world.frame

    def _off_limits(self, planned: Iterable[Site]) -> list[Footprint]:
        shunned = [spot for spot, until in self._shunned.items() if until > self._world.frame]
        return shunned + [site.footprint for site in planned]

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
            if not (unit.spec.building or unit.flying or unit.moving)
        ]

    def _own_bases(self, item: Make) -> list[Base]:
        """Those where an item may go, best first."""
        territory = self._world.territory
        held = list(territory.halls)
        if item.near:
            return [base for base in held if base.tile == item.near]
        colony = item.recipe.unit == UnitType.CREEP_COLONY
        if item.place in AT_THE_FRONT or (colony and item.place is None):
            return [territory.front] if held else []
        first = held[-1:] if item.place in (Place.EXPO, Place.MIN_ONLY, Place.HIDDEN) else []
        if item.place is Place.THIRD and (third := self.third()):
            return [third]
        return first + sorted(held, key=lambda base: base is not territory.main)

    def _joins_wall(self, item: Make, natural: Base) -> bool:
        """Whether a building that may go anywhere is tried in the natural's wall first."""
        hall = self._world.territory.halls.get(natural)
        fits = (item.recipe.unit, item.place) in _WALL_PIECES and not item.near
        return self._wall and fits and hall is not None and working(hall)

    def _styles(self, item: Make, base: Base, spore: bool) -> list[Style]:
        """Those to try, in order."""
        asked = [_ASKED_STYLES[item.place]] if item.place in _ASKED_STYLES else []
        if item.recipe.unit == UnitType.HATCHERY:
            return [*asked, Style.MACRO]
        if item.recipe.unit != UnitType.CREEP_COLONY:
            return [*asked, Style.TECH]
        if spore:
            return [*asked, Style.SPORE, Style.FRONT]
        guards_drones = base.is_start or (item.near and item.place is not Place.FRONT)
        return [*asked, Style.MINERAL_LINE, Style.FRONT] if guards_drones else [*asked, Style.FRONT]

    def _free_geyser(self, base: Base, taken: set[Tile]) -> Tile | None:
        return next((t for t in self._world.territory.free_geysers(base) if t not in taken), None)

    def _expansion(self, place: Place | None, taken: set[Tile]) -> Base | None:
        territory = self._world.territory
        free = [b for b in territory.free_bases() if b.tile not in taken and self._takeable(b)]
        if place is Place.THIRD and territory.natural in free:
            free.remove(territory.natural)
            return min(free, key=lambda base: self._expansion_cost(base, place), default=None)
        for home in (territory.start, territory.natural):
            if home in free and place is not Place.HIDDEN:
                return home
        if len(territory.halls) == 1 and self._natural_is_contested(place):
            return None
        return min(free, key=lambda base: self._expansion_cost(base, place), default=None)

    def _natural_is_contested(self, place: Place | None) -> bool:
        """Early on, an enemy that can deny us the natural can deny us any base."""
        territory = self._world.territory
        early = self._world.frame < CONTEST_FRAMES and place is not Place.HIDDEN
        return early and territory.natural in territory.free_bases()

    def _takeable(self, base: Base) -> bool:
        world = self._world
        blockers = filter(None, map(world.units.get, base.blockers))
        return (
            bool(world.territory.patches(base))
            and base is not world.territory.enemy_start
            and world.terrain.connected(base.center, world.territory.main.center)
            and all(blocker.spec.mineral for blocker in blockers)
            and not world.threat.at(base.center, air=False)
            and (
                base in (world.territory.start, world.territory.natural) or self._way_is_safe(base)
            )
        )

    def _way_is_safe(self, base: Base) -> bool:
        world = self._world
        if world.frame < self._roads_closed_until:
            return False
        steps = (
            world.terrain.waypoint(world.territory.front.center, base.center, pixels)
            for pixels in ROAD_CHECKS
        )
        return not any(world.threat.at(step, air=False) for step in steps)

    def _expansion_cost(self, base: Base, place: Place | None) -> float:
        territory, terrain = self._world.territory, self._world.terrain
        from_home = terrain.distance(base.center, territory.front.center)
        enemies = [*territory.enemy_halls, *territory.possible_enemy_starts]
        from_enemy = min((dist(base.center, enemy.center) for enemy in enemies), default=0)
        if place is Place.HIDDEN:
            return -from_home - HIDING_WEIGHT * from_enemy
        no_gas_cost = 0 if place is Place.MIN_ONLY else NO_GAS_COST
        missing_patches = max(FULL_MINERAL_LINE - len(territory.patches(base)), 0)
        return (
            from_home
            - ENEMY_DISTANCE_WEIGHT * from_enemy
            + no_gas_cost * (not base.geysers)
            + MISSING_PATCH_COST * missing_patches
        )


def _expands(item: Make) -> bool:
    macro = item.place in (Place.MACRO, Place.MAIN, Place.FRONT, Place.WALL, Place.CHOKE)
    return item.recipe.unit == UnitType.HATCHERY and not macro
