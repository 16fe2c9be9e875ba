"""When the plan has to give way: rushes, heavy losses, and the end."""

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production.items import Place, Urgency
from bot.strategy.situation import SUNKEN_STRENGTH, Situation
from bot.world.enemy.beliefs import RUSHES, Belief
from bot.world.territory import HALLS
from bot.world.unit import Unit, within, worth
from bot.world.world import World

LAST_DRONES = 3
POOL_NEARLY_DONE = 600
OUTNUMBERED = 100  # strength lacking at the door that ends an opening
STALLED_GAS = 450  # unspent, with no spire to save for
FORTIFIED = 2  # enemy sunkens that zerglings alone will not break
DOOMED_HP = 70
ATTACKER_RADIUS = 192
_GROWING_BUILDINGS = (UnitType.HATCHERY, UnitType.CREEP_COLONY, UnitType.SPIRE, UnitType.EXTRACTOR)


def reason_to_leave_book(now: Situation) -> str | None:
    rush = next((plan for plan in now.plans if plan in RUSHES), None)
    defended = now.world.units.mine(UnitType.ZERGLING, UnitType.SUNKEN_COLONY)
    # A pool-first opening is about to make the zerglings that the rush calls for.
    pool_first = now.ready_in(UnitType.SPAWNING_POOL) < POOL_NEARLY_DONE and (
        len(now.world.units.mine(*HALLS)) == 1
    )
    if rush and not defended and not pool_first:
        return rush.value
    defenders = worth(unit for unit in now.world.units.own.values() if unit.profile.soldier)
    defenders += SUNKEN_STRENGTH * len(now.world.units.mine(UnitType.SUNKEN_COLONY))
    if now.menace.at_the_door > defenders + OUTNUMBERED:
        return "outnumbered at home"
    if now.mirror and len(now.world.units.theirs(UnitType.SUNKEN_COLONY)) >= FORTIFIED:
        waiting = (item.recipe.unit for item in now.queued() if item.step is not None)
        all_placed = now.count(UnitType.HATCHERY) == len(now.world.units.mine(*HALLS))
        if all_placed and set(waiting) == {UnitType.ZERGLING}:
            return "zerglings will not break its sunkens"
    stalled = now.world.game.me.gas > STALLED_GAS and not now.world.units.mine(UnitType.SPIRE)
    pressed = any(enemy.profile.soldier for enemy in now.world.units.enemy.values())
    return "defence has taken its minerals" if stalled and pressed else None


def rebuild(now: Situation) -> None:
    drones = len(now.world.units.mine(UnitType.DRONE))
    if not now.count(UnitType.HATCHERY) and drones:
        now.request(UnitType.HATCHERY, "there is none left", Urgency.EMERGENCY, Place.EXPO)
    hatching = now.unfinished(UnitType.DRONE) - sum(
        item.recipe.unit == UnitType.DRONE and item.urgency < Urgency.EMERGENCY
        for item in now.queued()
    )
    if now.count(UnitType.HATCHERY) and drones + hatching < LAST_DRONES:
        now.request(UnitType.DRONE, "almost none are left", Urgency.EMERGENCY)


def to_cancel(now: Situation) -> list[Unit]:
    """Buildings whose refund is worth more than they are."""
    world = now.world
    growing = [unit for unit in world.units.mine(*_GROWING_BUILDINGS) if not unit.completed]
    doomed = [
        building
        for building in growing
        if building.hp < DOOMED_HP
        and len(within(world.units.visible_enemies, building.pos, ATTACKER_RADIUS)) > 1
        and any(enemy.order_target == building.id for enemy in world.units.visible_enemies)
    ]
    too_greedy = {Belief.EARLY_POOL, Belief.WORKER_RUSH} & set(now.plans)
    if too_greedy and not world.units.mine(UnitType.SPAWNING_POOL) and now.minerals < 0:
        doomed += [unit for unit in growing if unit.type == UnitType.HATCHERY][:1]
    return doomed if len(world.units.mine(*HALLS)) > 1 else [u for u in doomed if not u.spec.depot]


def is_hopeless(world: World) -> bool:
    """Nothing can be rebuilt, and there is nothing left to win with."""
    units, minerals = world.units, world.game.me.minerals
    if world.game.me.supply_used:  # any drone or soldier, even in the egg
        return False
    cancellable = any(u.spec.building and not u.completed for u in units.own.values())
    can_hatch = units.mine(UnitType.LARVA, *HALLS) and minerals >= UNITS[UnitType.DRONE].minerals
    return not (cancellable or can_hatch)
