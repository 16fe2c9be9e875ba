"""Tech and upgrades: one step at a time, towards the mix, as the economy allows."""

from collections.abc import Iterator, Mapping

from bot.bwapi.ids import Tech, UnitType, Upgrade
from bot.production.items import Urgency
from bot.rules.recipes import UNIT_RECIPES, Recipe, recipe_for
from bot.strategy.situation import Situation
from bot.world.enemy.beliefs import Belief

WORTH_TECHING = 0.16  # of the mix
MAINSTAY = 0.32
DRONES_FOR_LINE = (0, 42, 50, 58)  # to open a first, second, third and fourth line of tech
MIRROR_DRONES_FOR_LINE = (0, 11, 30)
DRONES_FOR_HYDRALISKS = 27
DRONES_FOR_ESSENTIALS = 27  # a step that takes more waits until the economy is guarded
DRONES_FOR: Mapping[UnitType, int] = {
    UnitType.HYDRALISK_DEN: 21,
    UnitType.LAIR: 19,
    UnitType.EVOLUTION_CHAMBER: 34,
    UnitType.QUEENS_NEST: 52,
    UnitType.HIVE: 52,
    UnitType.ULTRALISK_CAVERN: 52,
    UnitType.DEFILER_MOUND: 54,
    UnitType.GREATER_SPIRE: 54,
}
MIRROR_DRONES_FOR_TECH = 9  # mutalisks come early, and a lair or a den must be there first
MIRROR_DRONES_FOR_UPGRADES = 20
DRONES_FOR_SECOND_CHAMBER = 44
DRONES_FOR_OVERLORD_SPEED = 42
DRONES_FOR_SPELLS = 60
HYDRALISKS_FOR_UPGRADES = 4
ZERGLINGS_FOR_SPEED, MIRROR_ZERGLINGS_FOR_SPEED = 12, 6
DRONES_FOR_SPEED = 24
MUTALISKS_FOR_CARAPACE = 7
ARMY_PER_DRONE_WAIVED = 60
MOST_DRONES_WAIVED = 7
ARMY_FOR_UPGRADE = 700
RICH = 900  # with this many minerals unspent, the drone counts above no longer hold us back
COMFORTABLE = 300
LEAD = 240  # a step is queued this long before its building is ready
SHARE_OF_GAIN = {  # what an upgrade is worth, as a share of the units that it improves
    Upgrade.CARAPACE: 0.8,
    Upgrade.FLYER_CARAPACE: 0.7,
    Upgrade.FLYER_ATTACKS: 0.6,
}
TOP_LEVEL = 3

Wish = tuple[Recipe, str]


def advance_tech(now: Situation) -> None:
    busy = any(item.recipe.gas and item.recipe.producer != UnitType.LARVA for item in now.queued())
    if not now.count(UnitType.SPAWNING_POOL):
        now.request(UnitType.SPAWNING_POOL, "everything needs it", Urgency.HIGH)
    if (
        busy
        or ((now.hard_pressed or now.outflown) and now.minerals < 0)
        or not now.count(UnitType.EXTRACTOR)
    ):
        return
    if now.flooded:
        return
    for wish, reason in _wishes(now):
        if (step := _next_step(now, wish)) and _allowed(now, step):
            now.request(step, reason)
            return
    second = now.drones >= DRONES_FOR_SECOND_CHAMBER and not now.mirror
    if second and now.count(UnitType.EVOLUTION_CHAMBER) == 1:
        now.request(UnitType.EVOLUTION_CHAMBER, "two upgrades at once")


def _wishes(now: Situation) -> Iterator[Wish]:
    """In order of importance."""
    drones = now.drones
    if now.mix.get(UnitType.HYDRALISK, 0) > MAINSTAY and _hydralisks_under_way(now):
        yield from _hydralisk_upgrades()
    enough = MIRROR_ZERGLINGS_FOR_SPEED if now.mirror else ZERGLINGS_FOR_SPEED
    if now.count(UnitType.ZERGLING) >= enough or now.mix.get(UnitType.ZERGLING, 0) > MAINSTAY:
        yield recipe_for(Upgrade.METABOLIC_BOOST), "for the zerglings"
    yield from _lines(now)
    if now.mirror and now.count(UnitType.MUTALISK) >= MUTALISKS_FOR_CARAPACE:
        yield recipe_for(Upgrade.FLYER_CARAPACE), "it blunts every bounce of a glave"
    if drones >= DRONES_FOR_SPEED:
        yield recipe_for(Upgrade.METABOLIC_BOOST), "for the zerglings"
    if now.strength((UnitType.HYDRALISK,)) >= ARMY_FOR_UPGRADE:
        yield from _hydralisk_upgrades()
    if Belief.CLOAK in now.plans or drones >= DRONES_FOR_OVERLORD_SPEED:
        yield recipe_for(Upgrade.PNEUMATIZED_CARAPACE), "detection that keeps up"
    if drones >= _drones_for(now, recipe_for(UnitType.EVOLUTION_CHAMBER)):
        yield from _weapons_and_armor(now)
    if drones >= DRONES_FOR[UnitType.QUEENS_NEST]:
        yield from _late_game(now)


def _hydralisks_under_way(now: Situation) -> bool:
    made = now.count(UnitType.HYDRALISK) >= HYDRALISKS_FOR_UPGRADES
    return now.count(UnitType.HYDRALISK_DEN) > 0 and (made or now.drones >= DRONES_FOR_HYDRALISKS)


def _hydralisk_upgrades() -> Iterator[Wish]:
    yield recipe_for(Upgrade.MUSCULAR_AUGMENTS), "for the hydralisks"
    yield recipe_for(Upgrade.GROOVED_SPINES), "for the hydralisks"


def _lines(now: Situation) -> Iterator[Wish]:
    """What the mix needs, finishing what has been begun before opening anything new."""
    kinds = [k for k, share in now.mix.items() if share >= WORTH_TECHING and k != UnitType.ZERGLING]
    by_need = {
        recipe_for(kind).requires[0]: kind for kind in sorted(kinds, key=now.mix.__getitem__)
    }
    needs = sorted(by_need, key=lambda need: (-min(now.count(need), 1), -now.mix[by_need[need]]))
    thresholds = MIRROR_DRONES_FOR_LINE if now.mirror else DRONES_FOR_LINE
    for need, drones in zip(needs, thresholds, strict=False):
        # Lurkers come with their den.
        if now.drones >= drones or now.minerals > RICH or (now.count(need.producer) and need.tech):
            yield need, f"towards {recipe_for(by_need[need]).name}s"


def _weapons_and_armor(now: Situation) -> Iterator[Wish]:
    melee = now.strength((UnitType.ZERGLING, UnitType.ULTRALISK))
    missile = now.strength((UnitType.HYDRALISK, UnitType.LURKER))
    air = now.strength((UnitType.MUTALISK, UnitType.GUARDIAN, UnitType.DEVOURER))
    improved = {
        Upgrade.CARAPACE: melee + missile,
        Upgrade.MELEE_ATTACKS: melee,
        Upgrade.MISSILE_ATTACKS: missile,
        Upgrade.FLYER_CARAPACE: air,
        Upgrade.FLYER_ATTACKS: air,
    }
    gains = {up: value * SHARE_OF_GAIN.get(up, 1) for up, value in improved.items()}
    levels = now.world.units.own_armory.levels
    for upgrade in sorted(gains, key=gains.__getitem__, reverse=True):
        worthwhile = gains[upgrade] >= ARMY_FOR_UPGRADE or now.minerals > RICH
        if worthwhile and levels[upgrade] < TOP_LEVEL:
            yield recipe_for(upgrade, levels[upgrade] + 1), "for the army"


def _late_game(now: Situation) -> Iterator[Wish]:
    yield recipe_for(Upgrade.ADRENAL_GLANDS), "for the zerglings"
    if now.count(UnitType.ULTRALISK_CAVERN):
        yield recipe_for(Upgrade.CHITINOUS_PLATING), "for the ultralisks"
        yield recipe_for(Upgrade.ANABOLIC_SYNTHESIS), "for the ultralisks"
    if not now.mirror:
        yield recipe_for(Tech.CONSUME), "for dark swarm"
    if now.drones >= DRONES_FOR_SPELLS and now.count(UnitType.DEFILER):
        yield recipe_for(Tech.PLAGUE), "for the defilers"
    if now.drones >= DRONES_FOR_SPELLS and now.count(UnitType.QUEEN):
        yield recipe_for(Tech.SPAWN_BROODLINGS), "for the queens"
        yield recipe_for(Tech.ENSNARE), "for the queens"


def _next_step(now: Situation, wish: Recipe) -> Recipe | None:
    """The first thing on the way to a wish that has not been begun."""
    if now.count(wish):
        return None
    needs = list(wish.requires)
    if wish.producer not in (UnitType.LARVA, UnitType.DRONE):
        needs.insert(0, UNIT_RECIPES[wish.producer])
    for need in needs:
        if step := _next_step(now, need):
            return step
    return wish if all(now.ready_in(need) <= LEAD for need in needs) else None


def _allowed(now: Situation, step: Recipe) -> bool:
    drones = _drones_for(now, step)
    luxury = drones > DRONES_FOR_ESSENTIALS
    if luxury and now.thinly_guarded and now.minerals < COMFORTABLE:
        return False
    return (now.drones >= drones or now.minerals > RICH) and _has_a_place(now, step)


def _drones_for(now: Situation, step: Recipe) -> int:
    if now.mirror and step.unit == UnitType.EVOLUTION_CHAMBER:
        return MIRROR_DRONES_FOR_UPGRADES
    drones = DRONES_FOR.get(step.unit, 0) if step.unit else 0
    if step.unit not in (UnitType.HYDRALISK_DEN, UnitType.LAIR):
        return drones
    # An economy that is held back by pressure must not hold back the tech that would end it.
    waived = min(int(now.army / ARMY_PER_DRONE_WAIVED), MOST_DRONES_WAIVED)
    return MIRROR_DRONES_FOR_TECH if now.mirror else drones - waived


def _has_a_place(now: Situation, step: Recipe) -> bool:
    """Whether the building that would do it is about to be free."""
    later_forms = (UnitType.HIVE,) if step.producer == UnitType.LAIR and not step.unit else ()
    return step.producer == UnitType.DRONE or any(
        building.build_frames_left + building.research_frames_left <= LEAD
        for building in now.world.units.mine(step.producer, *later_forms)
    )
