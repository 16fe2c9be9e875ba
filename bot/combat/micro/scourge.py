"""Scourge go just enough to each target, and the rest stay out of the way."""

from collections import Counter
from math import dist

from bot.bwapi.ids import UnitType
from bot.combat.micro import footwork
from bot.combat.micro.common import advance, retreat
from bot.combat.micro.hazards import spread_irradiate
from bot.combat.micro.scene import Scene
from bot.rules.geometry import TILE, towards
from bot.rules.profile import volley_damage
from bot.world.unit import Unit, nearest

CHEAP = (UnitType.OVERLORD, UnitType.SCOURGE)  # worth no more than the scourge that it takes
LOYALTY = 8 * TILE  # a new target must be this much nearer than the one it has
BLOW = 110
WOUNDS = 6  # a wounded target counts as needing up to this many fewer
SHOT_DOWN = 1  # more are sent at what kills one with each shot
FINISH = 4 * TILE  # a target is worth this much more flying for each scourge less that it needs
DIVE = 4 * TILE


def dive(unit: Unit, scene: Scene) -> bool:
    target = scene.once(_assign).get(unit)
    if target and unit.gap_to(target) < DIVE:
        # Under one plain order it flies past between range tests, or turns back to lead its target.
        if not scene.gate.is_striking(unit) or unit.order_target != target.id:
            scene.gate.pounce(unit, target, target.pos)
    elif target:
        scene.chase.catch_and_attack(unit, target)
    return target is not None


def _assign(scene: Scene) -> dict[Unit, Unit]:
    """Target by target, the nearest first, as many of the nearest scourge as will kill it."""
    dives = {}
    pack = scene.pack(UnitType.SCOURGE)
    free, scourge = list(pack.units), pack.units[0].profile
    prey = [
        enemy
        for enemy in scene.skirmish.enemies
        if enemy.flying
        and enemy.can_be_attacked
        and not (enemy.type in CHEAP or enemy.spec.building)
    ]
    coming = Counter(unit.order_target for unit in free)

    def effort(enemy: Unit) -> float:
        lacking = max((enemy.hp + enemy.shields) / BLOW - coming[enemy.id], 0)
        return dist(enemy.pos, pack.center) + FINISH * (lacking + WOUNDS * enemy.health)

    for enemy in sorted(prey, key=effort):
        life: float = enemy.hp + enemy.shields
        if (gun := enemy.profile.air) and volley_damage(gun, scourge) >= scourge.spec.hp:
            life += SHOT_DOWN * BLOW
        free.sort(key=lambda u: LOYALTY * (u.order_target == enemy.id) - dist(u.pos, enemy.pos))
        shields = enemy.shields
        while life > 0 and free and (attack := free[-1].profile.air):
            blow = volley_damage(attack, enemy.profile, shields)
            life, shields = life - blow, max(shields - attack.damage, 0)
            dives[free.pop()] = enemy
    return dives


def back_up(unit: Unit, scene: Scene) -> bool:
    """Some are shot down on the way in, so the spare ones follow close behind."""
    leader = nearest(scene.once(_assign), unit.pos)
    if leader:
        scene.gate.move(unit, towards(leader.pos, scene.once(_assign)[leader].pos, TILE))
    return leader is not None


def stay_clear(unit: Unit, scene: Scene) -> bool:
    if threat := scene.threat(unit, footwork.CLOSE_CALL):
        footwork.step_back(unit, scene, threat.pos)
    return threat is not None


BEHAVIOURS = (spread_irradiate, retreat, dive, back_up, stay_clear, advance)
