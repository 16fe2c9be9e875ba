"""The map and the enemy model, as the public API shows them."""

from collections.abc import Mapping, Sequence

from bot.bwapi.ids import Race, UnitType
from bot.plugins.units import Place, point_of
from bot.rules.geometry import TILE, Point
from bot.world.terrain.model import Base, Choke
from bot.world.world import World


class Map:
    """The ground, who holds which base, and the ways between places."""

    def __init__(self, world: World) -> None:
        self._world, self._terrain, self._territory = world, world.terrain, world.territory

    @property
    def name(self) -> str:
        return self._world.game.map_name

    @property
    def size(self) -> Point:
        """The width and the height, in pixels."""
        return self._terrain.width * TILE, self._terrain.height * TILE

    @property
    def bases(self) -> Sequence[Base]:
        """Every place for a hatchery, taken or not."""
        return self._terrain.bases

    @property
    def chokes(self) -> Sequence[Choke]:
        return self._terrain.chokes

    @property
    def main(self) -> Base:
        """Our start, or our oldest base once that has fallen."""
        return self._territory.main

    @property
    def natural(self) -> Base | None:
        """Ours, taken or not. An island has none."""
        return self._territory.natural

    @property
    def my_bases(self) -> Sequence[Base]:
        return tuple(self._territory.halls)

    @property
    def enemy_bases(self) -> Sequence[Base]:
        """Those at which its hall has been seen."""
        return tuple(self._territory.enemy_halls)

    @property
    def free_bases(self) -> Sequence[Base]:
        return self._territory.free_bases()

    @property
    def enemy_main(self) -> Base | None:
        """None until it is known."""
        return self._territory.enemy_start

    def entrance(self, base: Base) -> Choke | None:
        """The choke by which attackers come. A base on an island or in the open has none."""
        return self._terrain.entrance(base)

    def is_walkable(self, place: Place) -> bool:
        return self._terrain.is_walkable(point_of(place))

    def distance(self, start: Place, goal: Place) -> float:
        """Pixels on foot, or infinity. Each new goal costs a search, so put the fixed end last."""
        return self._terrain.distance(self._on_map(start), self._on_map(goal))

    def waypoint(self, start: Place, goal: Place, pixels: float) -> Point:
        """The point so far along the way on foot. It is `goal` if that is nearer, or cut off."""
        return self._terrain.waypoint(self._on_map(start), self._on_map(goal), pixels)

    def danger(self, place: Place, *, air: bool = False) -> float:
        """About the damage a frame that known enemies could do there. 0 is safe."""
        return self._world.threat.at(point_of(place), air=air)

    def safe_route(self, start: Place, goal: Place, *, air: bool = False) -> Sequence[Point]:
        """A point for each tile of a way round danger; empty if there is none. It is slow."""
        return self._world.threat.safest_path(self._on_map(start), self._on_map(goal), air=air)

    def _on_map(self, place: Place) -> Point:
        return self._terrain.clip(point_of(place))


class Enemy:
    """What the bot believes of its opponent, seen or not."""

    def __init__(self, world: World) -> None:
        self._world = world

    @property
    def name(self) -> str:
        return self._world.game.enemy.name

    @property
    def race(self) -> Race:
        """`Race.UNKNOWN` until a Random enemy shows a unit."""
        return self._world.enemy_race

    @property
    def workers(self) -> float:
        return self._world.enemy.workers

    @property
    def bases(self) -> int:
        return self._world.enemy.bases

    @property
    def beliefs(self) -> frozenset[str]:
        """Its build, in the words that openings use: `fast expansion`, `mech` and so on."""
        return frozenset(belief.value for belief in self._world.enemy.beliefs)

    def army(self, in_frames: int = 0) -> Mapping[UnitType, float]:
        """Its soldiers' worth in minerals plus gas, by type: now, or up to two minutes ahead."""
        return self._world.enemy.army_at(self._world.frame + max(in_frames, 0))
