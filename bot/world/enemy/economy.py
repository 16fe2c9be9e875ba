"""The enemy's game so far, played through on paper: what it mined, and what is left for soldiers.

It is played from the start each time, so that a late discovery corrects the past as well.
"""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from bot.bwapi.ids import Race, UnitType
from bot.bwapi.tables import UNITS
from bot.rules.clock import MINUTE, SECOND
from bot.rules.recipes import LARVA_FRAMES
from bot.world.enemy.beliefs import FORGE_SIGNS, OPENING_WINDOW, PRESSURE_WINDOW, Belief
from bot.world.enemy.evidence import STEP, Building, Evidence
from bot.world.enemy.tech import FIRST_BUILDING, MAKES, TechTimes
from bot.world.terrain import Base

# From the rules, and from trips timed on OpenBW.
MINERALS_PER_WORKER = 0.041  # a frame
CROWDED_SHARE = 0.4  # of that, for a third worker on a patch
GAS_PER_GEYSER = 0.2
GAS_CREW = 3
PATCHES = 8
WORKER_FRAMES = 300
WORKER_PRICE = 50 + 12.5  # with its share of a depot, pylon or overlord
SOLDIER_SUPPLY_SHARE = 0.16  # what supply adds to the price of an army
STARTING_WORKERS = 4
BASE_LIFE = 15 * MINUTE  # until its minerals run out
HALL_FRAMES = 1800


@dataclass(frozen=True, slots=True)
class Style:
    """How a race is usually played. It is assumed wherever we have seen nothing else."""

    hall_price: int
    natural_begun: float
    between_bases: float
    gas_begun: float
    worker_uptime: float  # the share of a hall's time, or of the larvae, that makes workers
    workers_per_base: float
    unseen_spending: float  # the share of the income that goes on research and unseen buildings


STYLES = {
    Race.TERRAN: Style(400, 5.5 * MINUTE, 4 * MINUTE, 2 * MINUTE, 0.8, 25, 0.33),
    Race.PROTOSS: Style(400, 6 * MINUTE, 4 * MINUTE, 2.5 * MINUTE, 0.7, 22, 0.2),
    Race.ZERG: Style(300, 4 * MINUTE, 7 * MINUTE, 2 * MINUTE, 0.35, 14, 0.12),
}
# A Zerg that floods zerglings makes no drones, and buys no tech.
FLOOD = replace(STYLES[Race.ZERG], worker_uptime=0.08, unseen_spending=0.08)
# Two barracks before any gas take the money that would have gone into workers and tech.
MARINE_RUSH = Style(400, PRESSURE_WINDOW, 4 * MINUTE, OPENING_WINDOW, 0.55, 20, 0.15)
FORGE_EXPAND = replace(STYLES[Race.PROTOSS], natural_begun=2.5 * MINUTE, worker_uptime=0.75)
NEXUS_FIRST = Style(400, 2 * MINUTE, 4 * MINUTE, 2.5 * MINUTE, 0.85, 22, 0.15)
# Behind its cannons, a core, gateways and tech go up before there is much of an army.
BUILDING_UP, BUILT_UP = replace(FORGE_EXPAND, unseen_spending=0.36), 6.25 * MINUTE
FIRST_WORKERS = 9  # every build makes so many without a pause
MOST_WORKERS = 70
MOST_BASES = 4  # that are assumed unseen
UNCOUNTED_WORKERS = 2  # in a refinery, building or scouting
EXPANSION_DELAY = 45 * SECOND  # a base that was just seen empty is not taken at once
PRODUCTION_STEPS = 4  # from paying for a soldier until it stands
SAVED_FOR_FIRST_SOLDIERS = 100
MOST_DEBT = 200
# Soldiers that fail to show were never made. These shares of them are given up at each step:
WRITTEN_OFF = 0.04
MISSED_AT_ITS_BASES = 0.18  # and more while one of its bases is in sight
MISSED_IN_CONTACT = 0.06  # or any of its soldiers
TRUST_IN_STYLE = 1000.0  # the cost of the soldiers at which a player's own record counts as much
CATCHING_UP = 2 * MINUTE
LOSS_MEMORY_STEPS = 9
LOSSES_GO_ON = 1.3  # the share of its recent rate of losses that is expected to last


class Hall(NamedTuple):
    begun: float
    lost: float = inf


class Moment(NamedTuple):
    workers: float
    bases: int
    unseen: float  # the cost of the soldiers that it has and that we have never seen


def style_of(
    race: Race,
    evidence: Evidence,
    beliefs: Container[Belief],
    builds: Container[Belief],
    frame: int,
) -> Style:
    """`builds` are the beliefs that were held early on."""
    seen = evidence.buildings
    if race == Race.ZERG and Belief.PRESSURE in beliefs and frame < OPENING_WINDOW:
        return FLOOD
    if race == Race.PROTOSS and Belief.FAST_EXPANSION in beliefs:
        if not any(b.spec.id in FORGE_SIGNS for b in seen):
            return NEXUS_FIRST
        return BUILDING_UP if frame < BUILT_UP else FORGE_EXPAND
    early = (Belief.PRESSURE in beliefs or Belief.PROXY in beliefs) and frame < OPENING_WINDOW
    if race == Race.TERRAN and early and not any(b.spec.gas or b.spec.refinery for b in seen):
        return MARINE_RUSH
    if race != Race.ZERG and Belief.PRESSURE in builds:
        return replace(STYLES[race], natural_begun=PRESSURE_WINDOW)
    return STYLES[race]


def _presume_halls(evidence: Evidence, style: Style) -> list[Hall]:
    """The halls that hold bases: those seen, and then those that are due."""
    seen: dict[Base, Building] = {}
    for building in sorted(evidence.buildings, key=lambda building: building.latest):
        if building.base:  # a lair dates from its hatchery, and a hall may be built anew
            first = seen.get(building.base, building)
            seen[building.base] = replace(first, lost=building.lost)
    main = seen.pop(evidence.main, None) if evidence.main else None
    halls = [Hall(-HALL_FRAMES, main.lost if main else inf)]
    for hall in seen.values():
        halls.append(Hall(min(max(_next_due(halls, style), hall.earliest), hall.latest), hall.lost))
    # One that is losing bases has no money for those that would have been due.
    while len(halls) < MOST_BASES:
        due = max(_next_due(halls, style), evidence.natural_seen_empty + EXPANSION_DELAY)
        if any(hall.lost < due for hall in halls):
            break
        halls.append(Hall(due))
    return halls


def _next_due(halls: Sequence[Hall], style: Style) -> float:
    return style.natural_begun if len(halls) == 1 else halls[-1].begun + style.between_bases


def play_through(
    evidence: Evidence, race: Race, style: Style, tech: TechTimes, now: int, ahead: float
) -> list[Moment]:
    """A moment for each step from the start of the game, until so many frames from now."""
    halls, moments = _presume_halls(evidence, style), []
    bills, builders = _bills(evidence, tech, halls, style)
    soldiers_from = tech[FIRST_BUILDING[race]]
    gas_units_from = _gas_units_from(race, tech)
    refineries = [b.latest for b in evidence.buildings if b.spec.refinery]
    gas_from = min([style.gas_begun, *refineries]) + UNITS[UnitType.EXTRACTOR].frames
    workers, bank, saved_gas, army = float(STARTING_WORKERS), 0.0, 0.0, _UnseenArmy(evidence)
    for step in range(int(now + ahead) // STEP + 2):
        frame = step * STEP
        ages = [frame - h.begun - HALL_FRAMES for h in halls if frame < h.lost]
        bases = sum(age >= 0 for age in ages)
        hired = _hired(race, style, workers, bases)
        gone = evidence.workers_killed[step] + builders[step]
        workers = _counted(workers + hired - gone, evidence, step)
        geysers = min(sum(age >= MINUTE for age in ages), workers // 9) if frame > gas_from else 0
        patches = PATCHES * sum(0 <= age < BASE_LIFE for age in ages)
        minerals = STEP * _mined(workers - GAS_CREW * geysers, patches)
        built_up = style is BUILDING_UP and frame > BUILT_UP
        kept = 1 - (FORGE_EXPAND if built_up else style).unseen_spending
        saved_gas += STEP * GAS_PER_GEYSER * geysers * kept
        bank += minerals * kept - hired * WORKER_PRICE - bills[step]
        if frame >= gas_units_from:
            bank, saved_gas = bank + saved_gas, 0.0
        # A building is dated only roughly, so what it cost is made up over the next steps.
        spent = max(bank, 0) if frame >= soldiers_from else 0
        bank = min(max(bank - spent, -MOST_DEBT), SAVED_FOR_FIRST_SOLDIERS)
        moments.append(Moment(workers, bases, army.after(step, spent, ahead=frame - now)))
    return moments


class _UnseenArmy:
    """Grows with the money left for soldiers, and shrinks by each one seen for the first time."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._in_production = [0.0] * PRODUCTION_STEPS
        self._cost = 0.0
        self._shown = self._expected = TRUST_IN_STYLE

    def after(self, step: int, spent: float, ahead: float) -> float:
        evidence = self._evidence
        # A player who has kept showing less than it could afford, or more, will go on so. But
        # what it has spent on other things comes back as soldiers before long.
        share = self._shown / self._expected
        share += max(1 - share, 0) * min(max(ahead / CATCHING_UP, 0), 1)
        self._in_production.append(spent * share / (1 + SOLDIER_SUPPLY_SHARE))
        new = evidence.new_soldiers[step]
        self._cost += self._in_production.pop(0) - new
        surprise, self._cost = max(-self._cost, 0), max(self._cost, 0)
        missed = self._cost * (
            MISSED_AT_ITS_BASES * (step in evidence.looks)
            + MISSED_IN_CONTACT * (step in evidence.contacts)
        )
        self._cost -= missed + self._cost * WRITTEN_OFF * (ahead <= 0)
        self._shown += new
        self._expected += new + missed - min(surprise, new / 2)
        return self._cost


def _hired(race: Race, style: Style, workers: float, bases: int) -> float:
    room = min(style.workers_per_base * bases, MOST_WORKERS) - workers
    uptime = 1 if workers < FIRST_WORKERS else style.worker_uptime
    frames = LARVA_FRAMES if race == Race.ZERG else WORKER_FRAMES
    return max(min(bases * uptime * STEP / frames, room), 0)


def _counted(workers: float, evidence: Evidence, step: int) -> float:
    count = evidence.head_counts.get(step)
    if count and count.complete:
        workers = min(workers, count.workers + UNCOUNTED_WORKERS)
    return max(workers, count.workers if count else 0)


def _mined(miners: float, patches: int) -> float:
    crowded = min(max(miners - 2 * patches, 0), patches)
    return MINERALS_PER_WORKER * (min(miners, 2 * patches) + CROWDED_SHARE * crowded)


def _bills(
    evidence: Evidence, tech: TechTimes, halls: Sequence[Hall], style: Style
) -> tuple[Counter[int], Counter[int]]:
    """By step, the money and the drones that went into the buildings that we know of.

    Supply is priced with the units.
    """
    bills, drones = Counter[int](), Counter[int]()
    for hall in halls[1:]:
        bills[int(hall.begun // STEP)] += style.hall_price
        drones[int(hall.begun // STEP)] += UnitType.SPAWNING_POOL in tech
    buildings = [(building.spec, building.latest) for building in evidence.buildings]
    seen = {spec.id for spec, _ in buildings}
    buildings += [(UNITS[k], done - UNITS[k].frames) for k, done in tech.items() if k not in seen]
    for spec, begun in buildings:
        if not spec.supply_provided or spec.gas:
            bills[max(int(begun // STEP), 0)] += spec.minerals + spec.gas
            drones[max(int(begun // STEP), 0)] += spec.producer == UnitType.DRONE
    return bills, drones


def _gas_units_from(race: Race, tech: TechTimes) -> float:
    """Zerg saves its gas for the day when its tech is done. The others spend theirs as it comes."""
    if race != Race.ZERG:
        return 0
    uses_gas = (b for b in tech if any(UNITS[kind].gas for kind in MAKES.get(b, ())))
    return min((tech[building] for building in uses_gas), default=inf)


def surviving_share(evidence: Evidence, frame: int, ahead: float, army: float) -> float:
    step = frame // STEP
    lately = sum(evidence.soldiers_killed[s] for s in range(step - LOSS_MEMORY_STEPS, step + 1))
    losses = LOSSES_GO_ON * lately * ahead / (LOSS_MEMORY_STEPS * STEP)
    return army / (army + losses) if losses else 1.0
