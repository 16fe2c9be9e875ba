"""Drones build the wall at every natural of a map. Then income is counted, and ultralisks walk."""

from collections import Counter
from collections.abc import Sequence
from math import dist
from pathlib import Path
from typing import NamedTuple

from bot.bwapi.ids import Action, Order, UnitType
from bot.bwapi.tables import UNITS
from bot.lab.gauntlet.plan import Plan
from bot.rules.geometry import TILE, Point
from bot.world.unit import nearest
from scripts.drills.host import Table, stage
from scripts.drills.scenario import THEM, US, Placed

from .natural import Natural
from .staging import OnMap, drones, near, order, placed, standing

WARM_UP_FRAMES, BUILD_FRAMES, MINING_FRAMES, PERIOD = 480, 6000, 2400, 24
GAS_DRONES = 3
BUILDER_TILES, OUT_TILES, GOAL_TILES = 6, 16, 22  # from the hatchery, on foot


class Outcome(NamedTuple):
    built: bool
    ultralisk_out: bool
    loads: int  # of minerals and gas


def build(plan: Plan, file: Path, naturals: Sequence[Natural], walled: bool) -> list[Outcome]:
    first = naturals[0].start
    units = [
        Placed(
            US, UnitType.SPAWNING_POOL, (first.center[0] + TILE / 2, first.center[1] + TILE / 2)
        ),
        Placed(THEM, UnitType.OBSERVER, (TILE, TILE)),
    ]
    for natural in naturals:
        base = natural.base
        units += standing([natural.hatchery])
        units += [Placed(US, UnitType.EXTRACTOR, geyser.center) for geyser in base.geysers[:1]]
        units += drones(natural, len(base.minerals) + GAS_DRONES)
        builder = placed(natural, US, UnitType.DRONE, natural.road(BUILDER_TILES))
        units += [builder] * len(natural.sunkens + natural.wall) if walled else []
        units.append(placed(natural, US, UnitType.ULTRALISK, natural.start.mineral_line))
    with stage(plan, OnMap(units, file=file)) as table:
        works = [_Works(table, natural, walled) for natural in naturals]
        for _ in range(WARM_UP_FRAMES):
            table.step()
        while table.world.frame < BUILD_FRAMES and not all(each.is_built() for each in works):
            for each in works:
                each.send_builders()
            for _ in range(PERIOD):
                table.step()
        for each in works:
            each.send_ultralisk()
        for _ in range(MINING_FRAMES):
            for each in works:
                each.watch()
            table.step()
        return [Outcome(each.is_built(), each.ultralisk_out, each.loads.total()) for each in works]


class _Works:
    def __init__(self, table: Table, natural: Natural, walled: bool) -> None:
        self._world, self._natural = table.world, natural
        own = table.world.units.own.values()
        crew = near(own, natural, UnitType.DRONE)
        crew.sort(key=lambda drone: dist(drone.pos, natural.base.mineral_line))
        sites = natural.sunkens + natural.wall if walled else []
        self._builders = list(zip(crew[::-1], sites, strict=False))
        self._miners = crew[: len(crew) - len(sites)]
        self._laden: set[int] = set()
        ultralisks = table.world.units.mine(UnitType.ULTRALISK)
        self._ultralisk = min(ultralisks, key=lambda unit: dist(unit.pos, natural.start.center))
        self._finish = self._way_left(natural.road(OUT_TILES))
        self.ultralisk_out = False
        self.loads: Counter[int] = Counter()
        self._mine()

    def is_built(self) -> bool:
        return all(
            drone.type == site.kind and drone.completed and drone.tile == site.tile
            for drone, site in self._builders
        )

    def send_builders(self) -> None:
        """Each goes to its site, and starts once there is creep."""
        game = self._world.game
        for drone, site in self._builders:
            if drone.type != UnitType.DRONE or drone.order != Order.PLAYER_GUARD:
                continue
            if dist(drone.pos, site.center) > TILE:
                order(game, drone, Action.MOVE, site.center)
            elif not UNITS[site.kind].needs_creep or game.creep[site.tiles].all():
                order(game, drone, Action.BUILD, site.tile, extra=site.kind)

    def _mine(self) -> None:
        world, base = self._world, self._natural.base
        jobs = [nearest(world.units.neutral.values(), patch.center) for patch in base.minerals]
        jobs += near(world.units.own.values(), self._natural, UnitType.EXTRACTOR) * GAS_DRONES
        for drone, job in zip(self._miners, filter(None, jobs), strict=False):
            order(world.game, drone, Action.GATHER, target=job.id)

    def send_ultralisk(self) -> None:
        """With one order, as a player would."""
        order(self._world.game, self._ultralisk, Action.MOVE, self._natural.road(GOAL_TILES))

    def watch(self) -> None:
        laden = {drone.id for drone in self._miners if drone.carrying}
        self.loads.update(self._laden - laden)
        self._laden = laden
        self.ultralisk_out |= self._way_left(self._ultralisk.pos) <= self._finish

    def _way_left(self, point: Point) -> float:
        return self._natural.terrain.distance(point, self._natural.rivals[0].center)
