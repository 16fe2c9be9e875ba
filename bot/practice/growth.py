"""Larvae, eggs, buildings and research."""

from bot.bwapi.ids import Order, UnitType
from bot.bwapi.tables import UNITS, UnitSpec
from bot.practice.movement import travel
from bot.practice.state import EGGS, State, supply
from bot.practice.units import EMPTY_HANDED, NEVER, Earlier, Unit
from bot.rules.geometry import Point, Tile, center_of, footprint_tile
from bot.rules.recipes import MAX_LARVAE, Recipe

# Frames, as measured on OpenBW. Animations add all but the first to the times in the tables.
LARVA_PERIOD = 342
_EGG_OPENING = 18
_LURKER_EGG_OPENING = 2
_BIRTH = 15
_DRONE_LANDING = 10
_BUILDING_OPENING = 8

_CANCEL_REFUND = 0.75
_FIRST_HP = 0.1
_LARVA_SPREAD, _LARVA_DROP = 40, 42
_TWIN_GAP = 18
_EGG_OF: dict[int, UnitType] = {
    UnitType.LARVA: UnitType.EGG,
    UnitType.HYDRALISK: UnitType.LURKER_EGG,
    UnitType.MUTALISK: UnitType.COCOON,
}


def add_larva(state: State, hatchery: Unit) -> Unit:
    x, y = hatchery.position
    spot = x + state.rng.randint(-_LARVA_SPREAD, _LARVA_SPREAD), y + _LARVA_DROP
    larva = state.spawn(hatchery.side, UnitType.LARVA, spot)
    larva.hatchery = hatchery
    hatchery.larvae.append(larva)
    return larva


def breed(state: State, hatchery: Unit) -> None:
    """One frame of a hatchery's larva timer, which stands still while it has three."""
    if len(hatchery.larvae) >= MAX_LARVAE:
        return
    hatchery.larva_timer -= 1
    state.changed[hatchery] = None
    if hatchery.larva_timer <= 0:
        add_larva(state, hatchery)
        hatchery.larva_timer = LARVA_PERIOD


def sleep(state: State, unit: Unit) -> None:
    unit.wake = NEVER


def has_room(unit: Unit, recipe: Recipe) -> bool:
    if recipe.supply <= 0:
        return True
    used, total = supply(unit.side)
    return used + recipe.supply <= total


def start_morph(state: State, unit: Unit, recipe: Recipe) -> None:
    assert recipe.unit is not None
    unit.side.pay(recipe)
    unit.halt()
    unit.making, unit.earlier = recipe, Earlier(unit.spec, unit.hp)
    if unit.spec.building:
        raise_building(state, unit, recipe.unit)
    else:
        unit.completed = False
        unit.due = state.frame
        unit.give(Order.ZERG_UNIT_MORPH)


def incubate(state: State, unit: Unit) -> None:
    recipe = unit.making
    assert recipe is not None and recipe.unit is not None
    if unit.spec.id not in EGGS:  # supply is taken a frame after the money
        if has_room(unit, recipe):
            state.transform(unit, _EGG_OF[unit.spec.id])
            unit.hp, unit.due = unit.spec.hp, state.frame + recipe.frames
        else:
            unit.side.refund(recipe)
            _finish(state, unit)
    elif state.frame >= unit.due + (
        _LURKER_EGG_OPENING if unit.spec.id == UnitType.LURKER_EGG else _EGG_OPENING
    ):
        state.transform(unit, recipe.unit)
        unit.hp, unit.making, unit.interruptible = unit.spec.hp, None, False
        unit.give(Order.ZERG_BIRTH)
        unit.wake = state.frame + _BIRTH


def hatch(state: State, unit: Unit) -> None:
    _finish(state, unit)
    if unit.spec.twin:
        state.spawn(unit.side, unit.spec.id, (unit.position[0] + _TWIN_GAP, unit.position[1]))


def _finish(state: State, unit: Unit) -> None:
    unit.completed, unit.making, unit.earlier = True, None, None
    unit.rest()
    if unit.spec.id == UnitType.LARVA:
        unit.give(Order.LARVA)
    state.note(unit)


def site_is_free(state: State, spec: UnitSpec, tile: Tile, builder: Unit | None) -> bool:
    """Whether a building fits, with no ground unit in its way but the builder."""
    if not state.ground.fits(spec, tile):
        return False
    center = center_of(tile, spec.tile_width, spec.tile_height)
    return spec.refinery or not any(
        unit.alive
        and unit is not builder
        and not (unit.spec.flyer or unit.spec.building or unit.indoors)
        and _overlap(spec, center, unit)
        for side in (state.bot, state.enemy)
        for unit in state.around(side, center)
    )


def _overlap(spec: UnitSpec, center: Point, unit: Unit) -> bool:
    dx, dy = unit.position[0] - center[0], unit.position[1] - center[1]
    return (
        -spec.left - unit.spec.right <= dx <= spec.right + unit.spec.left
        and -spec.up - unit.spec.down <= dy <= spec.down + unit.spec.up
    )


def place_building(state: State, drone: Unit) -> None:
    """Walk to the site and land. Only then is the building paid for."""
    recipe = drone.making
    assert recipe is not None and recipe.unit is not None
    if drone.interruptible:
        if travel(state, drone, drone.goal):
            drone.interruptible = False
            drone.wake = state.frame + _DRONE_LANDING
        return
    spec = UNITS[recipe.unit]
    tile = footprint_tile(drone.goal, spec)
    on_site = drone.position == drone.goal
    if not (on_site and drone.side.can_afford(recipe) and site_is_free(state, spec, tile, drone)):
        drone.making = None
        drone.rest()
        return
    drone.side.pay(recipe)
    building = drone
    if spec.refinery and (geyser := state.ground.geyser_at(tile)):
        building = geyser
        state.transform(geyser, spec.id, drone.side)
        state.kill(drone)
    building.making, building.earlier = recipe, Earlier(drone.spec, drone.hp)
    building.carrying, building.interruptible = EMPTY_HANDED, True
    building.hp = spec.hp * _FIRST_HP
    raise_building(state, building, spec.id)


def raise_building(state: State, unit: Unit, kind: int) -> None:
    state.transform(unit, kind)
    unit.completed = False
    unit.due = state.frame + unit.spec.frames
    unit.give(Order.INCOMPLETE_BUILDING)


def found_building(state: State, unit: Unit) -> None:
    """Start a building that no drone turned into, as a sparring partner's are."""
    unit.hp = unit.spec.hp * _FIRST_HP
    raise_building(state, unit, unit.spec.id)


def grow_building(state: State, building: Unit) -> None:
    spec, earlier = building.spec, building.earlier
    grown_from = earlier.spec if earlier and earlier.spec.building else None
    if not grown_from:
        building.hp = min(building.hp + spec.hp * (1 - _FIRST_HP) / spec.frames, spec.hp)
    if state.frame >= building.due + _BUILDING_OPENING:
        if grown_from:
            building.hp = max(building.hp + spec.hp - grown_from.hp, 1)
        state.creep.add_source(building)
        _finish(state, building)


def cancel_morph(state: State, unit: Unit) -> None:
    recipe, earlier = unit.making, unit.earlier
    assert recipe is not None and earlier is not None
    unit.side.refund(recipe, _CANCEL_REFUND if unit.spec.building else 1.0)
    if unit.spec.refinery:
        state.spawn(unit.side, UnitType.DRONE, unit.position).hp = earlier.hp
        state.kill(unit)
    elif unit.spec.id == UnitType.EGG:
        state.kill(unit)
    else:
        state.transform(unit, earlier.spec.id)
        if not earlier.spec.building:
            unit.hp = earlier.hp
        _finish(state, unit)


def start_research(state: State, building: Unit, recipe: Recipe) -> None:
    building.side.pay(recipe)
    building.making, building.due = recipe, state.frame + recipe.frames
    building.give(Order.UPGRADE if recipe.tech is None else Order.RESEARCH_TECH)
    state.note(building)


def research(state: State, building: Unit) -> None:
    recipe = building.making
    assert recipe is not None
    if state.frame > building.due:
        if recipe.upgrade is not None:
            building.side.levels[recipe.upgrade] = recipe.level
        elif recipe.tech is not None:
            building.side.techs.add(recipe.tech)
        _finish(state, building)


def cancel_research(state: State, building: Unit) -> None:
    assert building.making is not None
    building.side.refund(building.making)
    _finish(state, building)
