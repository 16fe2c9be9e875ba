"""What hangs on a fight besides the soldiers in it, and what running from it would cost."""

from collections.abc import Iterable, Sequence
from math import dist

import numpy as np

from bot.bwapi.ids import UnitType
from bot.combat.battles import Battle
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE
from bot.rules.profile import volley_damage
from bot.world.distances import distances
from bot.world.terrain import Base
from bot.world.territory import BASE_RADIUS
from bot.world.unit import Unit, nearest, within, worth
from bot.world.world import World

AT_RISK = 2 * TILE  # beyond an enemy's range, and beyond where it can be in a second
RESPITE = 20 * SECOND  # in which new defenders hatch
TURN_FRAMES = 16  # under fire, before a crowd is on its way
PURSUIT_FRAMES = 8 * SECOND
IN_PURSUIT = 0.4  # of its usual damage: each blow loses it ground, unless it flies over walkers
LEFT_BEHIND = 0.75  # of our speed. Anything faster keeps up with the hindmost for a while.


def _is_property(unit: Unit) -> bool:
    return unit.spec.worker or unit.spec.building


def property_at(world: World, base: Base) -> float:
    return worth(within(filter(_is_property, world.units.own.values()), base.center, BASE_RADIUS))


def ours_at_risk(world: World, enemies: Sequence[Unit], foremost: Unit) -> float:
    """What these enemies could soon destroy of the drones and buildings that they are near."""
    if not any(dist(b.center, foremost.pos) < 3 * BASE_RADIUS for b in world.territory.halls):
        return 0.0
    ours = within(filter(_is_property, world.units.own.values()), foremost.pos, 2 * BASE_RADIUS)
    armed = [(enemy, gun) for enemy in enemies if (gun := enemy.profile.ground)]
    if not (ours and armed):
        return 0.0
    reach = np.array([gun.range + SECOND * enemy.profile.speed for enemy, gun in armed])
    apart = distances([unit.pos for unit in ours], [enemy.pos for enemy, _ in armed])
    short = (apart - reach).min(axis=1).tolist()
    exposed = [u for u, gap in zip(ours, short, strict=True) if gap < AT_RISK + u.profile.radius]
    return razed(enemies, exposed)


def damage_done(attackers: Iterable[Unit]) -> float:
    """On the ground, before any new defender came."""
    guns = filter(None, (attacker.profile.ground for attacker in attackers))
    return RESPITE * sum(gun.damage * gun.hits / gun.cooldown for gun in guns)


def razed(attackers: Iterable[Unit], exposed: Iterable[Unit]) -> float:
    """What that would destroy, taking the softest first."""
    damage, value = damage_done(attackers), 0.0
    for unit in sorted(exposed, key=lambda unit: life(unit) / (unit.profile.value or 1)):
        # A building that is only scratched has lost nothing.
        value += unit.profile.value * min(max(damage, 0) / life(unit), 1) ** 2
        damage -= life(unit)
    return value


def life(unit: Unit) -> int:
    return max(unit.hp + unit.shields, 1)


def theirs_behind(enemies: Iterable[Unit], ours: Sequence[Unit]) -> float:
    """What a win would leave to us: workers, halls, and soldiers that cannot shoot at flyers."""
    flying = all(unit.flying for unit in ours)
    return worth(
        e
        for e in enemies
        if e.spec.worker or e.spec.depot or (flying and e.profile.soldier and not e.profile.air)
    )


def pursuit(world: World, battle: Battle) -> float:
    """What the enemy would kill while we got away, each foe chasing the unit nearest to it."""
    colonies = world.units.mine(UnitType.SUNKEN_COLONY, UnitType.SPORE_COLONY)
    shelter, lost = nearest(colonies, battle.contact.pos), 0.0
    apart = distances([foe.pos for foe in battle.foes], [unit.pos for unit in battle.units])
    for foe, index in zip(battle.foes, apart.argmin(axis=1).tolist(), strict=True):
        runner = battle.units[index]
        attack = foe.attack_on(runner)
        # A hydralisk may have become an egg since its squad was made.
        if not (attack and foe.visible and runner.profile.speed) or foe.disarmed:
            continue
        speed, short = runner.profile.speed, foe.gap_to(runner) - attack.range
        chase = min(PURSUIT_FRAMES, dist(runner.pos, shelter.pos) / speed if shelter else np.inf)
        chase -= max(short - TILE, 0) / max(foe.profile.speed - speed, 0.1)
        keeping_up = min(2 * (foe.profile.speed / speed - LEFT_BEHIND), 1)
        chase *= max(keeping_up, 0) * (1 if foe.flying > runner.flying else IN_PURSUIT)
        if (frames := max(TURN_FRAMES - short / speed, chase)) > 0:
            blow = min(volley_damage(attack, runner.profile) / runner.spec.hp, 1)
            lost += blow * runner.profile.value * frames / max(attack.cooldown, TURN_FRAMES)
    return lost
