"""Raiders run at the drones of every natural of a map, with the wall and without it."""

from collections.abc import Sequence
from itertools import cycle
from math import dist, inf, pi
from pathlib import Path

from bot.bwapi.ids import Action, Order, UnitType
from bot.bwapi.tables import UNITS
from bot.lab.gauntlet.plan import Plan
from bot.rules.geometry import TILE, Point, bearing, centroid, step_on
from bot.world.unit import Unit, nearest
from scripts.drills.host import Table, stage
from scripts.drills.scenario import THEM, US

from .geometry import Reach, box, boxes
from .natural import Natural
from .staging import OnMap, drones, near, order, placed, standing

RAIDS = {"4 vultures": (UnitType.VULTURE, 4), "6 zealots": (UnitType.ZEALOT, 6)}
GUARDS = {"4 hydralisks": (UnitType.HYDRALISK, 4), "6 zerglings": (UnitType.ZERGLING, 6)}
DRONES = 12
START_TILES = 24  # from the hatchery, on foot
START_FRAME, LAST_FRAME, PERIOD = 96, 1800, 6
PATIENCE = 24  # frames without getting nearer, after which a raider fights its way in
PROGRESS = TILE / 2
ARRIVED = 3 * TILE  # from the middle of the mineral line
SIGHT = 7 * TILE

Group = tuple[UnitType, int]


def drones_killed(
    plan: Plan, file: Path, naturals: Sequence[Natural], raid: Group, guards: Group, walled: bool
) -> list[int]:
    units = []
    for natural in naturals:
        units += standing([natural.hatchery, *natural.sunkens, *(natural.wall if walled else ())])
        units += [placed(natural, US, guards[0], post) for post in _posts(natural, *guards)]
        units += drones(natural, DRONES)
        units += [placed(natural, THEM, raid[0], natural.road(START_TILES))] * raid[1]
    with stage(plan, OnMap(units, file=file)) as table:
        raids = [_Raid(table, natural, raid, guards, walled) for natural in naturals]
        while table.world.frame < LAST_FRAME and any(each.goes_on() for each in raids):
            if table.world.frame >= START_FRAME and table.world.frame % PERIOD == 0:
                for each in raids:
                    each.act()
            table.step()
        return [DRONES - len(each.drones()) for each in raids]


def _posts(natural: Natural, kind: UnitType, count: int) -> list[Point]:
    """As many abreast in the gap as fit, up to three, and the rest in rows behind them."""
    assert natural.gap_ends
    spec, middle = UNITS[kind], centroid(natural.gap_ends)
    size = max(spec.left + spec.right, spec.up + spec.down) + 1
    row = natural.across_the_gap(min(3, int(dist(*natural.gap_ends) // size)))
    sides = (bearing(*natural.gap_ends) + turn for turn in (pi / 2, -pi / 2))
    back = min(sides, key=lambda side: dist(step_on(middle, side, TILE), natural.base.center))
    rest = natural.across_the_gap(min(len(row), count - len(row)))
    behind = zip(range(count - len(row)), cycle(rest))
    return row + [step_on(at, back, (size + 4) * (1 + i // len(rest))) for i, at in behind]


class _Raid:
    """Drones keep mining and guards hold position. Raiders ignore the sunkens."""

    def __init__(
        self, table: Table, natural: Natural, raid: Group, guards: Group, walled: bool
    ) -> None:
        self._table, self._natural, self._guard_kind = table, natural, guards[0]
        world = table.world
        self._drones = near(world.units.own.values(), natural, UnitType.DRONE)
        self._raiders = near(table.theirs.own.values(), natural, raid[0])
        held = near(world.units.own.values(), natural, guards[0])
        assert (len(self._drones), len(self._raiders), len(held)) == (DRONES, raid[1], guards[1])
        self._nearest = {unit.id: (inf, START_FRAME) for unit in self._raiders}  # and since when
        self._guards = held
        self._buildings = [natural.hatchery, *natural.sunkens, *(natural.wall if walled else ())]
        self._gap = natural.across_the_gap(1)[0] if walled else None
        self._blocked: bool | None = None
        self._through: set[int] = set()
        self._arrived: set[int] = set()
        patches = [
            min(world.units.neutral.values(), key=lambda unit: dist(unit.pos, patch.center))
            for patch in natural.base.minerals
        ]
        for drone, patch in zip(self._drones, cycle(patches)):
            order(world.game, drone, Action.GATHER, target=patch.id)
        for guard in held:
            order(world.game, guard, Action.HOLD_POSITION)

    def drones(self) -> list[Unit]:
        return [unit for unit in self._drones if unit.id in self._table.world.units.own]

    def goes_on(self) -> bool:
        self._raiders = [unit for unit in self._raiders if unit.id in self._table.theirs.own]
        return bool(self._raiders and self.drones())

    def act(self) -> None:
        if not self.goes_on():
            return
        guards = [unit for unit in self._guards if unit.id in self._table.world.units.own]
        if self._blocked is None or len(guards) < len(self._guards):
            obstacles = boxes(self._buildings) + [box(unit.type, unit.pos) for unit in guards]
            natural, kind = self._natural, self._raiders[0].type
            ends = (box(kind, at) for at in (natural.road(START_TILES), natural.base.mineral_line))
            self._guards, self._blocked = (
                guards,
                not Reach(natural.terrain, kind, obstacles).joins(*ends),
            )
        for raider in self._raiders:
            self._steer(raider, self._table.theirs.visible_enemies)

    def _steer(self, raider: Unit, seen: Sequence[Unit]) -> None:
        """Run to the drones. If the way is shut, or it gets no nearer, fight through."""
        natural, game, frame = self._natural, self._table.their_game, self._table.world.frame
        goal = natural.base.mineral_line
        left = natural.terrain.distance(raider.pos, goal)
        if left < self._nearest[raider.id][0] - PROGRESS:
            self._nearest[raider.id] = left, frame
        if left < ARRIVED:
            self._arrived.add(raider.id)
        if self._gap and dist(raider.pos, self._gap) < TILE and not self._blocked:
            self._through.add(raider.id)
        if self._gap and raider.id not in self._through | self._arrived:
            goal = self._gap  # the game's own pathfinding loses its way along a wall
        nearby = [unit for unit in seen if dist(unit.pos, raider.pos) < SIGHT]
        prey = [unit for unit in nearby if unit.type == UnitType.DRONE]
        if raider.id not in self._arrived:
            held_up = self._blocked or frame - self._nearest[raider.id][1] >= PATIENCE
            guards = [unit for unit in nearby if unit.type == self._guard_kind]
            prey = (list(filter(raider.in_range_of, prey)) or guards) if held_up else []
        weakest = min(filter(raider.in_range_of, prey), key=lambda unit: unit.hp, default=None)
        if target := weakest or nearest(prey, raider.pos):
            if target.id != raider.order_target or raider.order != Order.ATTACK_UNIT:
                order(game, raider, Action.ATTACK_UNIT, target=target.id)
        elif raider.destination is None or dist(raider.destination, goal) > TILE:
            order(game, raider, Action.MOVE, goal)
