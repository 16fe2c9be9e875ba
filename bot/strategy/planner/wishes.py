"""The tech that is wished for: what the plan lists, what its army needs, and upgrades."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.bwapi.ids import Tech, UnitType, Upgrade
from bot.rules.recipes import UNIT_RECIPES, UPGRADE_RECIPES, Recipe, recipe_for
from bot.strategy.openings.never import with_needs
from bot.strategy.planner.army import army_shares
from bot.strategy.planner.budget import Budget, as_recipe
from bot.world.enemy.beliefs import Belief

PLANNED, USEFUL = 1.0, 0.25  # how much it matters that a wish is late
DRONES_FOR_TECH = 9
DRONES_FOR_UPGRADES = 30
DRONES_FOR_DETECTION = 32
DRONES_FOR_OVERLORD_SPEED = 45
DRONES_FOR_TOOLS = 24
ARMY_FOR_SPEED, ARMY_FOR_UPGRADES = 200, 900  # the cost of the soldiers that they would improve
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
    Upgrade.CARAPACE: (_MELEE + _MISSILE, 0.08),
    Upgrade.MELEE_ATTACKS: (_MELEE, 0.1),
    Upgrade.MISSILE_ATTACKS: (_MISSILE, 0.1),
    Upgrade.FLYER_CARAPACE: (_FLYERS, 0.07),
    Upgrade.FLYER_ATTACKS: (_FLYERS, 0.06),
}
OWN_GAIN = 0.2  # the same, for an upgrade of one kind's own


class Wish(NamedTuple):
    recipe: Recipe
    reason: str
    drones: float  # it is wished for once there are so many
    weight: float


def gain_from(recipe: Recipe, kind: UnitType) -> float:
    """The share of its worth that a kind of soldier gains."""
    if any(recipe is as_recipe(own) for own in OWN_UPGRADES.get(kind, ())):
        return OWN_GAIN
    kinds, gain = IMPROVES.get(recipe.upgrade, ((), 0)) if recipe.upgrade is not None else ((), 0)
    return gain * (kind in kinds)


def needs_of(recipe: Recipe) -> list[Recipe]:
    if recipe.producer in (UnitType.LARVA, UnitType.DRONE):
        return list(recipe.requires)
    return [UNIT_RECIPES[recipe.producer], *recipe.requires]


def tech_wishes(budget: Budget) -> Iterator[Wish]:
    """In order of importance. Some are granted already."""
    listed = {goal.recipe: max(goal.drones, DRONES_FOR_TECH) for goal in budget.targets.tech}
    yield from (Wish(recipe, "for the plan", drones, PLANNED) for recipe, drones in listed.items())
    shares = army_shares(budget)
    for kind in sorted(shares, key=lambda kind: -shares[kind]):
        needs = [*recipe_for(kind).requires]
        needs += [recipe_for(Tech.CONSUME)] * (kind == UnitType.DEFILER)
        # A plan that lists part of a unit's tech has said when it wants that unit.
        paced = (listed[late] for late in with_needs(needs) if late in listed)
        drones, reason = max(paced, default=DRONES_FOR_TECH), f"towards {recipe_for(kind).name}s"
        yield from (Wish(need, reason, drones, PLANNED) for need in needs)
    if not budget.snapshot.opening:
        yield from _upgrades(budget)
        yield from _extras(budget)


def _upgrades(budget: Budget) -> Iterator[Wish]:
    for kind, upgrades in OWN_UPGRADES.items():
        for recipe in map(as_recipe, upgrades):
            if budget.cost(kind) >= ARMY_FOR_SPEED and not budget.can_make_in(recipe):
                yield Wish(recipe, f"for the {recipe_for(kind).name}s", DRONES_FOR_TECH, USEFUL)
    if budget.is_all_in:  # the others take three minutes
        return
    gains = {up: gain * sum(map(budget.cost, kinds)) for up, (kinds, gain) in IMPROVES.items()}
    for upgrade in sorted(gains, key=lambda upgrade: -gains[upgrade]):
        levels = (recipe for (up, _), recipe in UPGRADE_RECIPES.items() if up == upgrade)
        level = next((recipe for recipe in levels if not budget.count(recipe)), None)
        worthwhile = sum(map(budget.cost, IMPROVES[upgrade][0])) >= ARMY_FOR_UPGRADES
        # An upgrade is no reason to climb to a hive.
        if level and worthwhile and all(map(budget.count, level.requires)):
            yield Wish(level, "for the army", DRONES_FOR_UPGRADES, USEFUL)


def _extras(budget: Budget) -> Iterator[Wish]:
    enemy = budget.snapshot.enemy
    drones = DRONES_FOR_DETECTION if Belief.CLOAK in enemy.beliefs else DRONES_FOR_OVERLORD_SPEED
    if budget.drones >= drones:
        speed = recipe_for(Upgrade.PNEUMATIZED_CARAPACE)
        yield Wish(speed, "detection that keeps up", drones, PLANNED / 2)
    if enemy.out_of_reach:
        sacs = recipe_for(Upgrade.VENTRAL_SACS)
        yield Wish(sacs, "the enemy cannot be reached on foot", DRONES_FOR_TECH, PLANNED)
    if budget.drones >= DRONES_FOR_TOOLS:
        yield from (Wish(tool, "it would pay", 0, USEFUL) for tool in budget.snapshot.tools)
