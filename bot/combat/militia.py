"""Drones in danger: they fight when they must, and otherwise get away."""

from math import dist

from bot.bwapi.ids import Order, Tech, UnitType
from bot.combat.chase import Chase
from bot.combat.evacuation import Evacuation
from bot.control.gate import Gate
from bot.control.roster import Role, Roster
from bot.rules.clock import MINUTE
from bot.rules.geometry import TILE
from bot.world.hiding import is_hunted_on_the_road
from bot.world.terrain import Base
from bot.world.unit import Unit, within, worth
from bot.world.world import World

YARD = 8 * TILE  # drones fight this near their hatchery, and do not follow further
SITE_RANGE = 12 * TILE  # a bunker or cannon nearer than this is pulled down
ALERT_RANGE = SITE_RANGE + 5 * TILE
MINERAL_LINE = 4.5 * TILE
EARLY_GAME = 6 * MINUTE
CALL_RANGE = 6 * TILE
BRAWL_RANGE = 3 * TILE
WOUNDED_HP = 12
SUPPORT_RADIUS = 8 * TILE
DRONES_FOR = {
    UnitType.ZERGLING: 2.0,
    UnitType.MARINE: 2.5,
    UnitType.ZEALOT: 5.0,
    UnitType.SCV: 2.0,
    UnitType.PROBE: 1.4,
    UnitType.DRONE: 1.4,
    UnitType.BUNKER: 5.0,
    UnitType.PHOTON_CANNON: 4.0,
    UnitType.CREEP_COLONY: 4.0,
}
IN_REACH_BONUS, BUILDING_PENALTY = 200, 96  # in pixels, when choosing a target
DRONE_WORTH = 25  # of soldiers that do one drone's work in a fight
_MEDDLING = frozenset({Order.ATTACK_UNIT, Order.ATTACK_MOVE, Order.CONSTRUCTING_BUILDING})


class Militia:
    def __init__(self, world: World, gate: Gate, roster: Roster, chase: Chase) -> None:
        self._world, self._gate, self._roster, self._chase = world, gate, roster, chase
        self._evacuation = Evacuation(world, gate)
        self._called: set[Unit] = set()

    def update(self, soldiers: list[Unit]) -> None:
        world, before = self._world, self._called
        self._called = set()
        for drone in before:
            self._chase.aims.pop(drone.id, None)
            if self._roster.role(drone) is Role.MILITIA and self._evacuation.carry_on(drone):
                self._call(drone)
        for base in world.territory.halls:
            near = within(world.units.visible_enemies, base.center, ALERT_RANGE)
            if enemies := [e for e in near if e.profile.ground or e.type in DRONES_FOR]:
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
        foes = [enemy for enemy in enemies if self._must_be_fought(enemy, base, drones)]
        help_at_hand = worth(within(soldiers, base.center, SUPPORT_RADIUS)) / DRONE_WORTH
        needed = round(sum(DRONES_FOR[UnitType(foe.type)] for foe in foes) - help_at_hand / 2)
        building = any(foe.spec.building for foe in foes)
        at_hand = drones if building else within(drones, base.center, YARD + CALL_RANGE)
        fit = [drone for drone in at_hand if drone.hp > WOUNDED_HP]
        # With no other base to run to, they fight whatever the odds.
        cornered = len(self._world.territory.working_bases()) < 2
        if foes and needed > 0 and (cornered or needed <= len(fit) + help_at_hand):
            fit.sort(key=lambda d: dist(d.pos, foes[0].pos) - CALL_RANGE * (d in veterans))
            for drone in fit[:needed]:
                self._call(drone)
                self._chase.catch_and_attack(drone, self._target(drone, foes))
        armed = [e for e in enemies if e.profile.ground and e.completed and not e.spec.worker]
        rest = [d for d in within(drones, base.center, SITE_RANGE) if d not in self._called]
        for drone in self._evacuation.flee(base, rest, armed or foes, soldiers):
            self._call(drone)

    def _must_be_fought(self, enemy: Unit, base: Base, drones: list[Unit]) -> bool:
        distance = dist(enemy.pos, base.center)
        if enemy.type not in DRONES_FOR or not enemy.detected:
            return False
        if enemy.spec.building:
            return not enemy.completed and distance < SITE_RANGE
        if enemy.spec.worker:
            builder = enemy.order == Order.CONSTRUCTING_BUILDING
            return enemy.order in _MEDDLING and distance < (SITE_RANGE if builder else YARD)
        if self._world.frame > EARLY_GAME or distance > YARD:
            return False
        sunkens = within(self._world.units.mine(UnitType.SUNKEN_COLONY), enemy.pos, 2 * TILE)
        miners = within(drones, base.mineral_line, MINERAL_LINE)
        return bool(sunkens or within(miners, enemy.pos, BRAWL_RANGE + enemy.profile.reach))

    def _target(self, drone: Unit, foes: list[Unit]) -> Unit:
        def cost(foe: Unit) -> float:
            in_reach = drone.in_range_of(foe)
            effort = foe.hp - IN_REACH_BONUS if in_reach else dist(drone.pos, foe.pos)
            return effort + BUILDING_PENALTY * foe.spec.building

        return min(foes, key=cost)

    def _call(self, drone: Unit) -> None:
        self._roster.claim(drone, Role.MILITIA)
        self._called.add(drone)
