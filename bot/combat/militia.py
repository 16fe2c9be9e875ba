"""Drones in danger: they fight when that gains more than it costs, and otherwise get away."""

from math import dist, inf

from bot.bwapi.ids import Order, Tech, UnitType
from bot.bwapi.tables import UNITS
from bot.combat import stakes
from bot.combat.chase import Chase
from bot.combat.evacuation import Evacuation
from bot.combat.judgement import Prospect
from bot.combat.sizing import HOPELESS
from bot.control.gate import Gate
from bot.control.roster import Role, Roster
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE
from bot.rules.profile import MELEE_RANGE
from bot.world.fight import estimate
from bot.world.hiding import is_hunted_on_the_road
from bot.world.terrain import Base
from bot.world.territory import BASE_RADIUS
from bot.world.unit import Unit, within, worth
from bot.world.world import World

YARD = 8 * TILE  # drones fight this near their hatchery, and do not follow further
ALERT_RANGE = BASE_RADIUS + 5 * TILE
BRAWL_RANGE = 3 * TILE
WOUNDED_HP = 12
FOR_A_WORKER, FOR_A_BUILDING = 1.5, 4
SIZES = (0, 3, 6, 12, 24)  # of the militias that are compared
MINING_LOST = 10  # by each drone that is called
DRONE_PRICE = 2  # of its cost, if it could have run and gone on mining
_FORTS = (UnitType.BUNKER, UnitType.PHOTON_CANNON, UnitType.CREEP_COLONY)
_MEDDLING = frozenset({Order.ATTACK_UNIT, Order.ATTACK_MOVE, Order.CONSTRUCTING_BUILDING})


class Militia:
    def __init__(self, world: World, gate: Gate, roster: Roster, chase: Chase) -> None:
        self._world, self._gate, self._roster, self._chase = world, gate, roster, chase
        self._evacuation = Evacuation(world, gate)
        self._called: set[Unit] = set()
        self._sizes: dict[Base, tuple[int, int]] = {}  # against raiders, and until when

    def update(self, soldiers: list[Unit]) -> None:
        world, before = self._world, self._called
        self._called = set()
        for drone in before:
            self._chase.aims.pop(drone.id, None)
            if self._roster.role(drone) is Role.MILITIA and self._evacuation.carry_on(drone):
                self._call(drone)
        for base in world.territory.halls:
            near = within(world.units.visible_enemies, base.center, ALERT_RANGE)
            if enemies := [e for e in near if e.profile.ground or e.type in _FORTS]:
                self._answer(base, enemies, soldiers, before)
        if world.game.me.has_researched(Tech.BURROWING):
            for drone in filter(self._roster.is_free, world.units.mine(UnitType.DRONE)):
                if is_hunted_on_the_road(world, drone):
                    self._call(drone)
                    self._gate.burrow(drone)
        for drone in before - self._called:
            self._roster.release(drone, Role.MILITIA)

    def _answer(
        self, base: Base, enemies: list[Unit], soldiers: list[Unit], veterans: set[Unit]
    ) -> None:
        drones = [
            drone
            for drone in self._world.units.mine(UnitType.DRONE)
            if drone.completed
            and drone not in self._called
            and self._roster.role(drone) in (Role.FREE, Role.MILITIA)
        ]
        guards = within(soldiers, base.center, BASE_RADIUS)
        armed = [e for e in enemies if e.profile.ground and e.completed and not e.spec.worker]
        meddlers = [enemy for enemy in enemies if _meddles(enemy, base)]
        raiders = [enemy for enemy in armed if self._is_at_the_drones(enemy, base, drones)]
        if foes := raiders + meddlers:
            building = any(foe.spec.building for foe in foes)
            at_hand = drones if building else within(drones, base.center, ALERT_RANGE)
            fit = [drone for drone in at_hand if drone.hp > WOUNDED_HP]
            fit.sort(key=lambda d: dist(d.pos, foes[0].pos) - YARD * (d in veterans))
            needed = sum(FOR_A_BUILDING if e.spec.building else FOR_A_WORKER for e in meddlers)
            size = max(round(needed - worth(guards) / 50), 0)
            size += self._size(base, fit, guards, armed) if raiders else 0
            for drone in fit[:size]:
                self._call(drone)
                self._chase.catch_and_attack(drone, _target(drone, foes))
        rest = [d for d in within(drones, base.center, BASE_RADIUS) if d not in self._called]
        fighters = soldiers + [drone for drone in drones if drone in self._called]
        for drone in self._evacuation.flee(base, rest, armed or meddlers, fighters):
            self._call(drone)

    def _size(self, base: Base, drones: list[Unit], guards: list[Unit], armed: list[Unit]) -> int:
        """How many gain most by fighting. With nowhere to run, their lives are at stake too."""
        world = self._world
        size, until = self._sizes.get(base, (0, 0))
        if world.frame < until:
            return size
        sunkens = within(world.units.mine(UnitType.SUNKEN_COLONY), base.center, BASE_RADIUS)
        guards = guards + [s for s in sunkens if s.completed and any(map(s.in_range_of, armed))]
        may_run = self._evacuation.has_way_out(base)
        stake = (stakes.property_at(world, base) - may_run * worth(drones)) / 2

        def gain(count: int) -> float:
            if not (ours := guards + drones[:count]):
                return 0.0
            prospect = Prospect.of(estimate(ours, armed, world.terrain))
            if count and prospect.odds < HOPELESS:
                return -inf  # they would only die sooner
            return prospect.gain(DRONE_PRICE if may_run else 1, stake) - MINING_LOST * count

        size = max({min(count, len(drones)) for count in SIZES}, key=gain)
        self._sizes[base] = size, world.frame + SECOND
        return size

    def _is_at_the_drones(self, enemy: Unit, base: Base, drones: list[Unit]) -> bool:
        """And could be fought by them: what is faster and shoots would only lead them about."""
        if enemy.flying or not enemy.can_be_attacked or dist(enemy.pos, base.center) > YARD:
            return False
        sunkens = within(self._world.units.mine(UnitType.SUNKEN_COLONY), enemy.pos, BRAWL_RANGE)
        miners = within(drones, base.mineral_line, YARD / 2)
        kites = (
            enemy.profile.reach > MELEE_RANGE and enemy.profile.speed >= UNITS[UnitType.DRONE].speed
        )
        near = sunkens or within(miners, enemy.pos, BRAWL_RANGE + enemy.profile.reach)
        return bool(near) and not kites

    def _call(self, drone: Unit) -> None:
        self._roster.claim(drone, Role.MILITIA)
        self._called.add(drone)


def _meddles(enemy: Unit, base: Base) -> bool:
    """A fort that is going up, or a worker that builds or fights."""
    distance = dist(enemy.pos, base.center)
    if enemy.type in _FORTS:
        return not enemy.completed and distance < BASE_RADIUS
    builder = enemy.order == Order.CONSTRUCTING_BUILDING
    busy = enemy.spec.worker and enemy.detected and enemy.order in _MEDDLING
    return busy and distance < (BASE_RADIUS if builder else YARD)


def _target(drone: Unit, foes: list[Unit]) -> Unit:
    """The weakest in reach, or else the nearest. Buildings come last."""
    near = [foe for foe in foes if drone.in_range_of(foe)]
    if near:
        return min(near, key=lambda foe: (foe.spec.building, foe.hp))
    return min(foes, key=lambda foe: dist(drone.pos, foe.pos) + BRAWL_RANGE * foe.spec.building)
