"""Drones in danger: they flee or burrow, or fight when they must."""

from math import dist

from bot.bwapi.ids import Order, Tech, UnitType
from bot.combat.chase import Chase
from bot.control.gate import Gate
from bot.control.roster import Role, Roster
from bot.rules.clock import MINUTE
from bot.rules.geometry import TILE, towards
from bot.rules.profile import MELEE_RANGE
from bot.rules.recipes import recipe_for
from bot.world.terrain import Base
from bot.world.unit import Unit, nearest, within, worth
from bot.world.world import World

YARD = 8 * TILE  # drones fight this near their hatchery, and do not follow further
SITE_RANGE = 12 * TILE  # a bunker or cannon nearer than this is pulled down
ALERT_RANGE = SITE_RANGE + 4 * TILE
MINERAL_LINE = 4.5 * TILE
EARLY_GAME = 6 * MINUTE
CALL_RANGE = 6 * TILE
BRAWL_RANGE = 3 * TILE
WOUNDED_HP = 12
DANGER_MARGIN = 40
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
HOPELESS = 300  # attackers beyond twice the defence
HOPELESS_IN_THE_AIR = 250
HIDING_RADIUS = 7 * TILE  # a burrowed drone stays down while an enemy is this near
DRONE_WORTH = 25  # of soldiers that do one drone's work in a fight
_MEDDLING = frozenset({Order.ATTACK_UNIT, Order.ATTACK_MOVE, Order.CONSTRUCTING_BUILDING})


class Militia:
    def __init__(self, world: World, gate: Gate, roster: Roster, chase: Chase) -> None:
        self._world, self._gate, self._roster, self._chase = world, gate, roster, chase
        self._called: set[Unit] = set()

    def update(self, soldiers: list[Unit]) -> None:
        world, before = self._world, self._called
        self._called = set()
        for drone in before:
            self._chase.aims.pop(drone.id, None)
        for drone in before:
            if drone.id in world.units.own and (drone.burrowed or drone.order == Order.BURROWING):
                self._call(drone)
                if not self._should_hide(drone):
                    self._gate.unburrow(drone)
        for base in world.territory.halls:
            near = within(world.units.visible_enemies, base.center, ALERT_RANGE)
            if enemies := [e for e in near if e.profile.ground or e.type in DRONES_FOR]:
                self._answer(base, enemies, soldiers, before)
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
        overrun = self._is_overrun(base, armed, soldiers)
        for drone in within(drones, base.center, SITE_RANGE):
            threat = nearest(armed or foes, drone.pos)
            if drone in self._called or not threat or drone.order == Order.HARVEST_GAS:
                continue
            if overrun or self._should_flee(drone, threat, soldiers):
                self._call(drone)
                if self._should_hide(drone):
                    self._gate.burrow(drone)
                else:
                    self._flee(drone, threat, base if overrun else None)

    def _should_hide(self, drone: Unit) -> bool:
        world = self._world
        if not world.holdings.has(recipe_for(Tech.BURROWING)):
            return False
        enemies = world.units.visible_enemies
        if any(e.spec.detector and e.gap_to(drone) < e.spec.sight for e in enemies):
            return False
        near = within(enemies, drone.pos, HIDING_RADIUS)
        return any(enemy.profile.soldier and enemy.profile.ground for enemy in near)

    def _is_overrun(self, base: Base, armed: list[Unit], soldiers: list[Unit]) -> bool:
        """Whether the drones had better leave now, while the way out is open."""
        world = self._world
        sunkens = within(world.units.mine(UnitType.SUNKEN_COLONY), base.center, SITE_RANGE)
        defence = worth(within(soldiers, base.center, 2 * SITE_RANGE)) + 2 * worth(sunkens)
        here = within(armed, base.center, SITE_RANGE)
        attack = worth(enemy for enemy in here if not enemy.flying)
        if attack > 2 * defence + HOPELESS:
            return len(world.territory.working_bases()) > 1
        # There is no outrunning flyers, so the drones leave only for a spore.
        spores = [spore for spore in world.units.mine(UnitType.SPORE_COLONY) if spore.completed]
        if not spores or within(spores, base.center, SITE_RANGE):
            return False
        gunners = (s for s in within(soldiers, base.center, 2 * SITE_RANGE) if s.profile.air)
        return worth(here) - attack > 2 * worth(gunners) + HOPELESS_IN_THE_AIR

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

    def _should_flee(self, drone: Unit, threat: Unit, soldiers: list[Unit]) -> bool:
        if not threat.in_range_of(drone, DANGER_MARGIN):
            return False
        spores = self._world.units.mine(UnitType.SPORE_COLONY)
        if threat.flying and within(spores, drone.pos, SUPPORT_RADIUS):
            return False
        if threat.spec.worker or threat.profile.reach <= MELEE_RANGE:
            return drone.hp < drone.spec.hp or len(self._world.territory.working_bases()) > 1
        return len(self._world.territory.working_bases()) > 1 or bool(soldiers)

    def _flee(self, drone: Unit, threat: Unit, lost: Base | None) -> None:
        """A drone sent to a mineral patch slips through other units."""
        world = self._world
        bases = [base for base in world.territory.working_bases() if base is not lost]
        spores = world.units.mine(UnitType.SPORE_COLONY) if threat.flying else ()
        bases = [base for base in bases if within(spores, base.center, SITE_RANGE)] or bases
        if len(bases) > 1:
            risks = {b: world.threat.on_the_way(drone.pos, b.mineral_line) for b in bases}
            bases = [base for base in bases if risks[base] == min(risks.values())]
        patches = [
            unit
            for base in bases
            for patch in world.territory.patches(base)
            if (unit := world.units.get(patch.id)) and unit.visible
        ]
        patches = [p for p in patches if dist(p.pos, threat.pos) > SITE_RANGE] or patches
        safe = [patch for patch in patches if not world.threat.at(patch.pos, air=False)]
        haven = nearest(safe, drone.pos) or max(
            patches, key=lambda patch: dist(patch.pos, threat.pos), default=None
        )
        if haven:
            self._gate.gather(drone, haven)
        else:
            self._gate.move(drone, towards(drone.pos, threat.pos, -CALL_RANGE), urgent=True)

    def _call(self, drone: Unit) -> None:
        self._roster.claim(drone, Role.MILITIA)
        self._called.add(drone)
