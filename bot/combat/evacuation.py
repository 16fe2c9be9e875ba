"""Drones that get out of harm's way: to another patch, another base, or underground."""

from math import dist, inf
from typing import NamedTuple

from bot.bwapi.ids import Order, UnitType
from bot.combat.intruders import ALARM_RADIUS
from bot.combat.judgement import pitched
from bot.combat.sizing import HOPELESS
from bot.control.gate import Gate
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, towards
from bot.rules.profile import MELEE_RANGE
from bot.world.hiding import can_hide
from bot.world.terrain import Base
from bot.world.territory import BASE_RADIUS
from bot.world.unit import Unit, nearest, within, worth
from bot.world.world import World

DANGER_MARGIN = 40
SPORE_COVER = 8 * TILE
RAIDING_PARTY = 200  # from fewer, by cost, a drone just steps away
PASSABLE = 1.0  # damage a frame, on the way to another base
ARRIVED = 6 * TILE
LONGEST_JOURNEY = 30 * SECOND
STEP_AWAY = 6 * TILE


class _Journey(NamedTuple):
    patch: Unit
    until: int


class Evacuation:
    def __init__(self, world: World, gate: Gate) -> None:
        self._world, self._gate = world, gate
        self._journeys: dict[Unit, _Journey] = {}
        self._overrun: dict[Base, tuple[bool, int]] = {}  # and until when that holds

    def carry_on(self, drone: Unit) -> bool:
        """Give a drone that has fled its next order. False once it can go back to work."""
        world, journey = self._world, self._journeys.pop(drone, None)
        if drone.id not in world.units.own:
            return False
        if drone.burrowed or drone.order == Order.BURROWING:
            if not can_hide(self._world, drone):
                self._gate.unburrow(drone)
        elif (
            not journey
            or world.frame > journey.until
            or dist(drone.pos, journey.patch.pos) < ARRIVED
        ):
            return False
        else:
            self._journeys[drone] = journey
            self._go(drone, journey.patch)
        return True

    def flee(
        self, base: Base, drones: list[Unit], enemies: list[Unit], soldiers: list[Unit]
    ) -> list[Unit]:
        """Returns those of a base's drones that had to."""
        overrun, fled = self._is_overrun(base, enemies, soldiers), []
        for drone in drones:
            threat = nearest(enemies, drone.pos)
            if not threat or drone.order == Order.HARVEST_GAS:
                continue
            if overrun or self._is_in_danger(drone, threat, soldiers):
                fled.append(drone)
                patch = self._haven(drone, threat, base if overrun else None)
                # Or it would be back under the same gun as soon as it was out of range.
                if patch and (overrun or threat.profile.reach > MELEE_RANGE):
                    self._journeys[drone] = _Journey(patch, self._world.frame + LONGEST_JOURNEY)
                self._go(drone, patch, threat)
        return fled

    def _go(self, drone: Unit, patch: Unit | None, threat: Unit | None = None) -> None:
        """A drone sent to a mineral patch slips through other units."""
        if can_hide(self._world, drone):
            self._gate.burrow(drone)
        elif patch:
            self._gate.gather(drone, patch)
        elif threat:
            self._gate.move(drone, towards(drone.pos, threat.pos, -STEP_AWAY), urgent=True)

    def has_way_out(self, base: Base) -> bool:
        return bool(self._open_bases(base.mineral_line, base))

    def _open_bases(self, start: Point, lost: Base | None, risk: float = PASSABLE) -> list[Base]:
        """Those that can be walked to, by default without going through the enemy's army."""
        world = self._world
        return [
            base
            for base in world.territory.working_bases()
            if base is not lost
            and world.territory.canals.connected(start, base.center)
            and world.threat.on_the_way(start, base.mineral_line) < risk
            and (risk < inf or not world.threat.at(base.mineral_line, air=False))
        ]

    def _is_overrun(self, base: Base, enemies: list[Unit], soldiers: list[Unit]) -> bool:
        """Whether the drones had better leave now, while the way out is open."""
        world, walk = self._world, self._world.terrain.distance
        overrun, until = self._overrun.get(base, (False, 0))
        if world.frame < until:
            return overrun
        # There is no outrunning flyers, so the drones leave those only for a spore.
        spores = [spore for spore in world.units.mine(UnitType.SPORE_COLONY) if spore.completed]
        leaves_flyers = spores and not within(spores, base.center, BASE_RADIUS)
        raiders = [
            e
            for e in enemies
            if not e.spec.worker
            and (leaves_flyers if e.flying else walk(e.pos, base.center) < ALARM_RADIUS)
        ]
        sunkens = within(world.units.mine(UnitType.SUNKEN_COLONY), base.center, BASE_RADIUS)
        guards = within(soldiers, base.center, 2 * BASE_RADIUS)
        guards += [sunken for sunken in sunkens if sunken.completed]
        # Once it is among them, some will get through it, and none who stay will live.
        upon_us = any(not e.flying for e in within(raiders, base.mineral_line, ARRIVED))
        risk = inf if upon_us else PASSABLE
        ways = worth(raiders) > RAIDING_PARTY and self._open_bases(base.mineral_line, base, risk)
        overrun = bool(ways)
        if overrun:
            prospect = pitched(guards, raiders).against_more(world.enemy.backing(raiders))
            overrun = prospect.odds < HOPELESS
        self._overrun[base] = overrun, world.frame + SECOND
        return overrun

    def _is_in_danger(self, drone: Unit, threat: Unit, soldiers: list[Unit]) -> bool:
        if not threat.in_range_of(drone, DANGER_MARGIN):
            return False
        spores = self._world.units.mine(UnitType.SPORE_COLONY)
        if threat.flying and within(spores, drone.pos, SPORE_COVER):
            return False
        elsewhere = len(self._world.territory.working_bases()) > 1
        if threat.spec.worker or threat.profile.reach <= MELEE_RANGE:
            return drone.hp < drone.spec.hp or elsewhere
        return elsewhere or bool(soldiers)

    def _haven(self, drone: Unit, threat: Unit, lost: Base | None) -> Unit | None:
        world, bases = self._world, self._open_bases(drone.pos, lost)
        if lost and not bases:
            bases = self._open_bases(drone.pos, lost, inf)
        spores = world.units.mine(UnitType.SPORE_COLONY) if threat.flying else ()
        bases = [base for base in bases if within(spores, base.center, BASE_RADIUS)] or bases
        if len(bases) > 1:
            risks = {base: world.threat.on_the_way(drone.pos, base.mineral_line) for base in bases}
            bases = [base for base in bases if risks[base] == min(risks.values())]
        patches = [
            unit
            for base in bases
            for patch in world.territory.patches(base)
            if (unit := world.units.get(patch.id)) and unit.visible
        ]
        patches = [p for p in patches if dist(p.pos, threat.pos) > BASE_RADIUS] or patches
        safe = [patch for patch in patches if not world.threat.at(patch.pos, air=False)]
        return nearest(safe, drone.pos) or max(
            patches, key=lambda patch: dist(patch.pos, threat.pos), default=None
        )
