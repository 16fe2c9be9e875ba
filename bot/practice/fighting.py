"""Choosing targets, shooting, burrowing and healing. A shot lands at once, on its target alone."""

from bot.bwapi.ids import Order, UnitType
from bot.bwapi.tables import Weapon
from bot.practice.movement import pursue, travel
from bot.practice.state import EGGS, State
from bot.practice.units import NEVER, Unit
from bot.rules.damage import (
    COOLDOWN_JITTER,
    SHIELD_HEALING,
    armor,
    healing,
    hit_damage,
    shield_armor,
    weapon_cooldown,
    weapon_damage,
    weapon_range,
)
from bot.rules.geometry import gap
from bot.rules.profile import LURKER_BURROW_FRAMES, LURKER_UNBURROW_FRAMES

ATTACK_FRAMES = 5  # a ground unit stands this long for each attack
HEALING_PERIOD = 64

_LOOK_PERIOD = 8
_SEEK_RANGE = 128  # a unit that can move goes for targets this near, whatever its weapon's range
_HARMLESS = 1000  # added to the distance of a target that cannot hit back, so it is chosen last
_DIGGING = 7
_LURKER_DIGGING = {Order.BURROWING: LURKER_BURROW_FRAMES, Order.UNBURROWING: LURKER_UNBURROW_FRAMES}


def weapon_against(unit: Unit, target: Unit) -> Weapon | None:
    """The weapon that `unit` could use on `target` now, if it were in range."""
    if not (target.alive and target.detected) or target.spec.invincible or target.indoors:
        return None
    if target.side is not unit.side and not target.seen:
        return None
    if unit.burrowed != (unit.spec.id == UnitType.LURKER):
        return None
    return unit.spec.air_weapon if target.spec.flyer else unit.spec.ground_weapon


def in_range(unit: Unit, weapon: Weapon, target: Unit) -> bool:
    distance = gap(unit.spec, unit.position, target.spec, target.position)
    return weapon.min_range <= distance <= weapon_range(unit.spec, weapon, unit.side.levels)


def is_rooted(unit: Unit) -> bool:
    return unit.burrowed or not unit.spec.mobile


def _is_armed(unit: Unit) -> bool:
    return bool(unit.spec.ground_weapon or unit.spec.air_weapon)


def _choose_target(state: State, unit: Unit, *, in_place: bool) -> Unit | None:
    best, best_score = None, float("inf")
    for other in state.around(state.opponent(unit.side), unit.position):
        weapon = weapon_against(unit, other)
        if weapon is None:
            continue
        reach = weapon_range(unit.spec, weapon, unit.side.levels)
        distance = gap(unit.spec, unit.position, other.spec, other.position)
        if distance > (reach if in_place else max(reach, _SEEK_RANGE)):
            continue
        armoured = other.spec.id in EGGS or other.spec.id == UnitType.LARVA
        score = distance + _HARMLESS * ((not _is_armed(other)) + armoured)
        if score < best_score:
            best, best_score = other, score
    return best


def _hit(unit: Unit, weapon: Weapon, target: Unit) -> None:
    damage, levels = weapon_damage(weapon, unit.side.levels), target.side.levels
    plating, plasma = armor(target.spec, levels), shield_armor(levels)
    wound, absorbed = hit_damage(damage, weapon, target.spec, plating, target.shields, plasma)
    target.hp -= wound
    target.shields -= absorbed


def _hits_back(victim: Unit, attacker: Unit) -> bool:
    free = victim.order == Order.PLAYER_GUARD and not (victim.spec.worker or is_rooted(victim))
    return free and victim.side is not attacker.side and bool(weapon_against(victim, attacker))


def _fire(state: State, unit: Unit, weapon: Weapon, target: Unit) -> None:
    if state.frame < unit.reloaded:
        return
    cooldown = weapon_cooldown(unit.spec, weapon, unit.side.levels)
    unit.fired = state.frame
    unit.reloaded = state.frame + cooldown + state.rng.randint(*COOLDOWN_JITTER)
    for _ in range(weapon.hits):
        _hit(unit, weapon, target)
    state.changed[target] = None
    if target.hp <= 0:
        unit.kills += 1
        state.kill(target)
    elif _hits_back(target, unit):
        target.give(Order.ATTACK_UNIT, unit)
    if unit.spec.id == UnitType.SCOURGE:
        state.kill(unit)


def guard(state: State, unit: Unit) -> None:
    """Stand idle, and attack what comes near. Workers do not."""
    if _is_armed(unit) and not unit.spec.worker:
        unit.wake = state.frame + _LOOK_PERIOD
        if target := _choose_target(state, unit, in_place=is_rooted(unit)):
            unit.give(Order.ATTACK_UNIT, target)
    else:
        unit.wake = NEVER


def hold_position(state: State, unit: Unit) -> None:
    target = unit.target
    weapon = target and weapon_against(unit, target)
    if target and weapon and in_range(unit, weapon, target):
        _fire(state, unit, weapon, target)
    else:
        unit.target = _choose_target(state, unit, in_place=True)
        unit.wake = state.frame + (1 if unit.target else _LOOK_PERIOD)


def _engage(state: State, unit: Unit) -> bool:
    """Break off a march, or a dull target, for the best target around."""
    march = unit.march or (unit.order, unit.goal)
    target = _choose_target(state, unit, in_place=False)
    if target is None or target is unit.target:
        return False
    unit.give(Order.ATTACK_UNIT, target)
    unit.march = march
    return True


def attack_move(state: State, unit: Unit) -> None:
    """Also a patrol, which turns back at its end."""
    looks = unit.destination is None or (state.frame + unit.id) % _LOOK_PERIOD == 0
    if (looks and _engage(state, unit)) or not travel(state, unit, unit.goal):
        return
    if unit.order == Order.PATROL:
        unit.goal, unit.patrol_from = unit.patrol_from, unit.goal
    else:
        unit.rest()


def attack_unit(state: State, unit: Unit) -> None:
    target = unit.target
    weapon = target and weapon_against(unit, target)
    if target and weapon:
        reached = in_range(unit, weapon, target)
        could_do_better = unit.march and not (reached and _is_armed(target))
        if could_do_better and (state.frame + unit.id) % _LOOK_PERIOD == 0 and _engage(state, unit):
            return
        if reached:
            unit.halt()
            _fire(state, unit, weapon, target)
            return
        if not is_rooted(unit):
            if unit.spec.flyer or state.frame >= unit.fired + ATTACK_FRAMES:
                pursue(state, unit, target)
            return
    if unit.march:
        order, goal = unit.march
        unit.give(order, goal=goal)
    else:
        unit.rest()


def start_digging(state: State, unit: Unit, order: Order) -> None:
    """Begin to burrow or to unburrow."""
    unit.halt()
    unit.give(order)
    unit.interruptible = False
    is_lurker = unit.spec.id == UnitType.LURKER
    unit.wake = state.frame + (_LURKER_DIGGING[order] if is_lurker else _DIGGING)


def finish_digging(state: State, unit: Unit) -> None:
    unit.burrowed = unit.order == Order.BURROWING
    unit.rest()
    if unit.burrowed and unit.spec.id != UnitType.LURKER:
        unit.give(Order.BURROWED)
        unit.interruptible = False


def heal(state: State, unit: Unit) -> None:
    spec = unit.spec
    if unit.shields < spec.shields:
        unit.shields = min(unit.shields + SHIELD_HEALING * HEALING_PERIOD, spec.shields)
        state.changed[unit] = None
    if unit.hp < spec.hp and healing(spec) and unit.completed:
        unit.hp = min(unit.hp + healing(spec) * HEALING_PERIOD, spec.hp)
        state.changed[unit] = None
