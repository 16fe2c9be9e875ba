"""Tech and upgrades, one step at a time: what the army needs, and what the plan lists."""

from collections.abc import Iterator, Mapping

from bot.bwapi.ids import Tech, UnitType, Upgrade
from bot.rules.recipes import UNIT_RECIPES, UPGRADE_RECIPES, Recipe, recipe_for
from bot.strategy.allocator.army import Shares, first_batch_is_due, is_gas_heavy
from bot.strategy.allocator.danger import SOLDIERS
from bot.strategy.allocator.draft import Draft, as_recipe
from bot.world.enemy.beliefs import Belief

LEAD = 240  # a step is queued this long before its building or its gas is ready
DUE_SOON = 1000
DRONES_FOR_TECH = 9
DRONES_FOR_UPGRADES = 30
DRONES_FOR_SECOND_CHAMBER = 44
DRONES_FOR_DETECTION = 32
DRONES_FOR_OVERLORD_SPEED = 45
DRONES_FOR_TOOLS = 24
SPARE_GAS = 400  # so much unspent buys upgrades that the plan did not list
OWN_UPGRADES: Mapping[UnitType, tuple[Upgrade | Tech, ...]] = {
    UnitType.ZERGLING: (Upgrade.METABOLIC_BOOST, Upgrade.ADRENAL_GLANDS),
    UnitType.HYDRALISK: (Upgrade.MUSCULAR_AUGMENTS, Upgrade.GROOVED_SPINES),
    UnitType.ULTRALISK: (Upgrade.CHITINOUS_PLATING, Upgrade.ANABOLIC_SYNTHESIS),
    UnitType.DEFILER: (Tech.PLAGUE,),
    UnitType.QUEEN: (Tech.SPAWN_BROODLINGS,),
}
_MELEE = (UnitType.ZERGLING, UnitType.ULTRALISK)
_MISSILE = (UnitType.HYDRALISK, UnitType.LURKER)
_FLYERS = (UnitType.MUTALISK, UnitType.GUARDIAN, UnitType.DEVOURER)
# Whom each upgrade improves, and by how much of their worth.
IMPROVES: Mapping[Upgrade, tuple[tuple[UnitType, ...], float]] = {
    Upgrade.CARAPACE: (_MELEE + _MISSILE, 0.8),
    Upgrade.MELEE_ATTACKS: (_MELEE, 1),
    Upgrade.MISSILE_ATTACKS: (_MISSILE, 1),
    Upgrade.FLYER_CARAPACE: (_FLYERS, 0.7),
    Upgrade.FLYER_ATTACKS: (_FLYERS, 0.6),
}

Wish = tuple[Recipe, str]


def next_tech(draft: Draft, shares: Shares) -> Wish | None:
    """The first step that could be taken now, were there gas for it."""
    if not draft.has_drones_for(DRONES_FOR_TECH):
        return None
    for wish, reason in _wishes(draft, shares):
        if step := _next_step(draft, wish):
            return step, reason
    return None


def minerals_due(draft: Draft, shares: Shares) -> int:
    """What to keep for the timing of an army that is waiting for its tech."""
    waiting = [kind for kind in shares if is_gas_heavy(kind) and draft.can_make_in(kind)]
    needs = {
        need for kind in waiting for need in recipe_for(kind).requires if not draft.count(need)
    }
    return sum(need.minerals for need in needs if draft.can_make_in(need) < DUE_SOON)


def advance_tech(draft: Draft, wish: Wish | None) -> None:
    if wish is None or any(r.gas and r.unit not in SOLDIERS for r in draft.queued):
        return
    step, reason = wish
    # Soldiers take gas as it comes, so a step that waited for a bank would never be taken.
    if not step.gas or draft.finished(UnitType.EXTRACTOR) or draft.gas >= step.gas:
        draft.request(step, reason)


def _wishes(draft: Draft, shares: Shares) -> Iterator[Wish]:
    """In order of importance."""
    listed = {goal.recipe: goal.drones for goal in draft.targets.tech}
    due = [recipe for recipe, drones in listed.items() if draft.has_drones_for(drones)]
    if draft.gas >= SPARE_GAS:  # the gas is there, whatever has become of the drones
        due = list(listed)
    yield from ((recipe, "for the plan") for recipe in due)
    for kind in sorted(shares, key=lambda kind: -shares[kind]):
        needs = [*recipe_for(kind).requires]
        needs += [recipe_for(Tech.CONSUME)] * (kind == UnitType.DEFILER)
        # A plan that lists part of a unit's tech has said when it wants that unit.
        if not any(late not in due and _leads_to(late, need) for late in listed for need in needs):
            yield from ((need, f"towards {recipe_for(kind).name}s") for need in needs)
    for kind, upgrades in OWN_UPGRADES.items():
        if draft.cost(kind) >= draft.tuning.army_for_speed and kind in shares:
            for recipe in map(as_recipe, upgrades):
                if not draft.can_make_in(recipe):
                    yield recipe, f"for the {recipe_for(kind).name}s"
    if not first_batch_is_due(draft, shares) or draft.drones >= DRONES_FOR_UPGRADES:
        yield from _extras(draft)


def _extras(draft: Draft) -> Iterator[Wish]:
    cloak = Belief.CLOAK in draft.snapshot.enemy.beliefs
    if draft.drones >= (DRONES_FOR_DETECTION if cloak else DRONES_FOR_OVERLORD_SPEED):
        yield recipe_for(Upgrade.PNEUMATIZED_CARAPACE), "detection that keeps up"
    if draft.snapshot.enemy.out_of_reach:
        yield recipe_for(Upgrade.VENTRAL_SACS), "the enemy cannot be reached on foot"
    if draft.drones >= DRONES_FOR_UPGRADES or draft.gas >= SPARE_GAS:
        yield from _weapons_and_armor(draft)
    if draft.drones >= DRONES_FOR_TOOLS:
        spare = (tool for tool in draft.snapshot.tools if tool.gas <= draft.gas)
        yield from ((tool, "it would pay") for tool in spare)


def _leads_to(step: Recipe, goal: Recipe) -> bool:
    return step is goal or any(_leads_to(step, need) for need in _needs(goal))


def _weapons_and_armor(draft: Draft) -> Iterator[Wish]:
    gains = {up: share * sum(map(draft.cost, kinds)) for up, (kinds, share) in IMPROVES.items()}
    for upgrade in sorted(gains, key=lambda upgrade: -gains[upgrade]):
        levels = (recipe for (up, _), recipe in UPGRADE_RECIPES.items() if up == upgrade)
        level = next((recipe for recipe in levels if not draft.count(recipe)), None)
        worthwhile = gains[upgrade] >= draft.tuning.army_for_upgrades
        # An upgrade is no reason to climb to a hive.
        if level and worthwhile and draft.can_make_in(level) <= LEAD:
            yield level, "for the army"


def _needs(recipe: Recipe) -> list[Recipe]:
    if recipe.producer in (UnitType.LARVA, UnitType.DRONE):
        return list(recipe.requires)
    return [UNIT_RECIPES[recipe.producer], *recipe.requires]


def _next_step(draft: Draft, wish: Recipe) -> Recipe | None:
    """The first thing on the way to a wish that has not been begun, if it can be begun soon."""
    if draft.count(wish):
        return None
    needs = _needs(wish)
    for need in needs:
        if step := _next_step(draft, need):
            return step
    if any(draft.ready_in(need) > LEAD for need in needs):
        return None
    if wish.producer == UnitType.DRONE or UNIT_RECIPES[wish.producer] in draft.snapshot.idle:
        return wish
    chamber = recipe_for(UnitType.EVOLUTION_CHAMBER)
    second = draft.drones >= DRONES_FOR_SECOND_CHAMBER and draft.count(chamber) == 1
    return chamber if second and wish.producer == UnitType.EVOLUTION_CHAMBER else None
