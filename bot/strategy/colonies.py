"""Sunkens and spores."""

from collections.abc import Mapping
from math import ceil

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production.items import Place, Urgency
from bot.rules.clock import MINUTE
from bot.rules.geometry import TILE
from bot.strategy.situation import (
    ANTI_AIR,
    COLONY_RADIUS,
    SUNKEN_STRENGTH,
    SUNKENS_THAT_COUNT,
    Situation,
)
from bot.world.enemy.beliefs import Belief, spire_growth
from bot.world.terrain import Base
from bot.world.unit import within, worth

COLONY_FRAMES = UNITS[UnitType.CREEP_COLONY].frames
OVERRUN_RADIUS = 9 * TILE
OVERRUN = 75  # enemies in the base, beyond our defenders, that would kill a builder
SUNKEN_ERA = 12 * MINUTE
FEWEST_DRONES = 9
STARVING_SUNKENS = 2
DRONES_PER_SUNKEN = 10  # with fewer drones than that, or with bases that sunkens leave open
FIRST_PUSH = 2.6 * MINUTE  # a sunken begun now is ready for what one base sends first
RUSH_ERA = 5 * MINUTE
STATIC_SHARE = 0.65  # of the enemy's ground strength, to be met by sunkens
AMPLE = 60  # strength to spare
SMALL_SHORTFALL = 0.6  # of a sunken's strength: zerglings cover this
SUNKENS_AGAINST: Mapping[Belief, int] = {Belief.EARLY_POOL: 1, Belief.PROXY: 2, Belief.PRESSURE: 1}
RAIDERS = (UnitType.VULTURE, UnitType.FACTORY, UnitType.DARK_TEMPLAR)
DRONES_FOR_A_SUNKEN = 27
DRONES_FOR_OUTPOSTS = 40
TOLERATED_AIR = 150
SMALL_FLOCK = 400
AIR_LEAD = 2
SPIRE_GROWN = 0.6
AIR_PER_SPORE = 700
MOST_SPORES = 3  # at a base
DRONES_FOR_SPORES = 9
DRONES_PER_SPORE = 7  # beyond the first at each base


def fortify(now: Situation) -> None:
    territory = now.world.territory
    if now.ready_in(UnitType.SPAWNING_POOL) > COLONY_FRAMES or not territory.working_bases():
        return
    colonies = now.world.units.mine(UnitType.CREEP_COLONY)
    if len(colonies) > len(now.queued(UnitType.CREEP_COLONY)) + _morphs_ordered(now):
        now.request(UnitType.SUNKEN_COLONY, "a colony stands unfinished", Urgency.HIGH)
    front = _line_of_defence(now)
    if front and now.sunkens_at(front) < _sunkens_wanted(now):
        reason = f"enemy ground strength {now.menace.ground:.0f}"
        _build(now, UnitType.SUNKEN_COLONY, front, Place.FRONT, reason)
    elif not now.unfinished(UnitType.SUNKEN_COLONY) and not now.unfinished(UnitType.SPORE_COLONY):
        _guard_outposts(now)
    _build_spores(now)


def _line_of_defence(now: Situation) -> Base | None:
    """None while the natural has no creep and is worth waiting for, or the enemy stands on it."""
    territory = now.world.territory
    front = territory.front
    if front not in territory.working_bases():
        if not {Belief.EARLY_POOL, Belief.WORKER_RUSH}.intersection(now.plans):
            return None
        front = territory.main
    overrun = within(now.world.units.visible_enemies, front.center, OVERRUN_RADIUS)
    guards = within(now.world.units.own.values(), front.center, 2 * OVERRUN_RADIUS)
    cover = worth(unit for unit in guards if unit.profile.armed and not unit.spec.worker)
    return None if worth(e for e in overrun if e.profile.soldier) > cover + OVERRUN else front


def _morphs_ordered(now: Situation) -> int:
    kinds = (UnitType.SUNKEN_COLONY, UnitType.SPORE_COLONY)
    placed = len(now.world.units.mine(*kinds)) + len(now.queued(UnitType.CREEP_COLONY))
    return sum(map(now.count, kinds)) - placed


def _sunkens_wanted(now: Situation) -> int:
    world = now.world
    lacking = now.menace.ground - now.army
    if not now.spread_out and now.shortfall > -AMPLE:  # a sunken frees several larvae to be drones
        lacking = max(lacking, STATIC_SHARE * now.menace.ground)
    wanted = ceil(lacking / SUNKEN_STRENGTH - SMALL_SHORTFALL) if world.frame < SUNKEN_ERA else 0
    # Against zerglings, our own are quicker than a sunken for as long as there are larvae.
    zerglings_first = now.mirror and world.units.mine(UnitType.LARVA) and now.braced
    if world.frame < RUSH_ERA and not zerglings_first:
        wanted = max(wanted, *(SUNKENS_AGAINST.get(plan, 0) for plan in now.plans), 0)
    push_due = world.frame > FIRST_PUSH and now.may_be_pushed
    if push_due or world.units.theirs(*RAIDERS) or now.drones >= DRONES_FOR_A_SUNKEN:
        wanted = max(wanted, 1)
    if now.starving and not now.hard_pressed:
        wanted = min(wanted, STARVING_SUNKENS)
    if now.drones < FEWEST_DRONES or now.spread_out:
        wanted = min(wanted, max(now.drones // DRONES_PER_SUNKEN, 1))
    return min(wanted, SUNKENS_THAT_COUNT)


def _guard_outposts(now: Situation) -> None:
    if now.drones < DRONES_FOR_OUTPOSTS or now.in_danger:
        return
    territory = now.world.territory
    for base in territory.working_bases():
        quiet = not now.world.threat.at(base.center, air=False)
        if quiet and base not in (territory.main, territory.front) and not now.sunkens_at(base):
            _build(now, UnitType.SUNKEN_COLONY, base, None, "against raids")
            return


def _build_spores(now: Situation) -> None:
    world = now.world
    if Belief.AIR not in now.plans or now.drones < DRONES_FOR_SPORES:
        return
    flyers = worth(e for e in world.units.enemy.values() if e.flying and e.profile.armed)
    cover = now.strength(ANTI_AIR)
    if not _fears_mutalisks(now, flyers) and flyers <= cover + TOLERATED_AIR:
        return
    if not now.count(UnitType.EVOLUTION_CHAMBER):
        now.request(UnitType.EVOLUTION_CHAMBER, "for spores", Urgency.HIGH)
    if now.ready_in(UnitType.EVOLUTION_CHAMBER) > COLONY_FRAMES:
        return
    wanted = min(1 + int(max(flyers - cover, 0) / AIR_PER_SPORE), MOST_SPORES)
    spores = world.units.mine(UnitType.SPORE_COLONY)
    bases = world.territory.working_bases()
    affordable = max(len(bases), now.drones // DRONES_PER_SPORE)
    if now.count(UnitType.SPORE_COLONY) > len(spores) or len(spores) >= affordable:
        return
    for base in sorted(bases, key=lambda b: len(within(spores, b.center, COLONY_RADIUS))):
        if len(within(spores, base.center, COLONY_RADIUS)) < wanted:
            _build(now, UnitType.SPORE_COLONY, base, None, "against air")
            return


def _fears_mutalisks(now: Situation, flyers: float) -> bool:
    """One lost air fight would cost every drone, so only a clear lead does without a spore."""
    world = now.world
    if not now.mirror:
        return False
    coming = flyers > 0 or spire_growth(world) > SPIRE_GROWN
    flock = worth(world.units.mine(UnitType.MUTALISK))
    return coming and flock < AIR_LEAD * max(flyers, SMALL_FLOCK)


def _build(now: Situation, kind: UnitType, base: Base, place: Place | None, reason: str) -> None:
    if now.has_room(UnitType.CREEP_COLONY, place, base):
        now.request(UnitType.CREEP_COLONY, reason, Urgency.HIGH, place, base)
        now.request(kind, reason, Urgency.HIGH, place, base)
