"""The enemy's game so far, played through on paper: what it mined, and what is left for soldiers.

It is played from the start each time, so that a late discovery corrects the past as well.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from bot.bwapi.ids import Race, UnitType
from bot.bwapi.tables import UNITS
from bot.rules.clock import MINUTE, SECOND
from bot.world.enemy.evidence import STEP, Evidence
from bot.world.enemy.tech import FIRST_BUILDING, MAKES, Tech

# From the rules, and from trips timed on OpenBW.
MINERALS_PER_WORKER = 0.044  # a frame
CROWDED_SHARE = 0.4  # of that, for a third worker on a patch
GAS_PER_GEYSER = 0.2
GAS_CREW = 3
PATCHES = 8
WORKER_FRAMES = 300
LARVA_FRAMES = 342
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
    buildings_share: float  # of the income, spent on buildings and research or left unspent


STYLES = {
    Race.TERRAN: Style(400, 5 * MINUTE, 5 * MINUTE, 2 * MINUTE, 0.85, 25, 0.3),
    Race.PROTOSS: Style(400, 4.5 * MINUTE, 5 * MINUTE, 2.5 * MINUTE, 0.9, 24, 0.3),
    Race.ZERG: Style(350, 4 * MINUTE, 6 * MINUTE, 2 * MINUTE, 0.35, 14, 0.2),
}
FIRST_WORKERS = 9  # every build makes so many without a pause
MOST_WORKERS = 70
MOST_BASES = 4  # that are assumed unseen
UNCOUNTED_WORKERS = 2  # in a refinery, building or scouting
EXPANSION_DELAY = 45 * SECOND  # a base that was just seen empty is not taken at once
PRODUCTION_STEPS = 3  # from paying for a soldier until it stands
# Money that never shows as soldiers was spent on something else, and is written off over so long.
WRITE_OFF = 6 * MINUTE
WRITE_OFF_IN_SIGHT = 1.5 * MINUTE


class Hall(NamedTuple):
    begun: float
    lost: float = inf


class Moment(NamedTuple):
    workers: float
    bases: int
    unseen: float  # the cost of the soldiers that it has and that we have never seen


def presume_halls(evidence: Evidence, style: Style, natural_seen_empty: int) -> list[Hall]:
    """The halls that hold bases: those seen, and then those that are due."""
    seen = [b for b in evidence.buildings if b.base and not UNITS[b.spec.producer].building]
    halls = [Hall(-HALL_FRAMES, next((b.lost for b in seen if b.latest < 0), inf))]
    for hall in sorted(seen, key=lambda building: building.latest):
        if hall.base and not hall.base.is_start:
            due = _next_due(halls, style)
            halls.append(Hall(min(max(due, hall.earliest), hall.latest), hall.lost))
    while len(halls) < MOST_BASES:
        halls.append(Hall(max(_next_due(halls, style), natural_seen_empty + EXPANSION_DELAY)))
    return halls


def _next_due(halls: Sequence[Hall], style: Style) -> float:
    return style.natural_begun if len(halls) == 1 else halls[-1].begun + style.between_bases


def play_through(
    evidence: Evidence, race: Race, tech: Tech, halls: Sequence[Hall], steps: int
) -> list[Moment]:
    """A moment for each step from the start of the game."""
    style, moments = STYLES[race], []
    bills = _bills(evidence, halls, style)
    soldiers_from = tech[FIRST_BUILDING[race]]
    gas_units_from = _gas_units_from(race, tech)
    refineries = [b.latest for b in evidence.buildings if b.spec.refinery]
    gas_from = min([style.gas_begun, *refineries]) + UNITS[UnitType.EXTRACTOR].frames
    workers, unseen, saved_gas = float(STARTING_WORKERS), 0.0, 0.0
    in_production = [0.0] * PRODUCTION_STEPS
    for step in range(steps):
        frame = step * STEP
        ages = [frame - h.begun - HALL_FRAMES for h in halls if frame < h.lost]
        bases = sum(age >= 0 for age in ages)
        hired = _hired(race, style, workers, bases)
        workers = _counted(workers + hired - evidence.workers_killed[step], evidence, step)
        geysers = min(sum(age >= MINUTE for age in ages), workers // 9) if frame > gas_from else 0
        patches = PATCHES * sum(0 <= age < BASE_LIFE for age in ages)
        minerals = STEP * _mined(workers - GAS_CREW * geysers, patches)
        saved_gas += STEP * GAS_PER_GEYSER * geysers * (1 - style.buildings_share)
        spent = minerals * (1 - style.buildings_share) - hired * WORKER_PRICE - bills[step]
        if frame >= gas_units_from:
            spent, saved_gas = spent + saved_gas, 0.0
        in_production.append(spent / (1 + SOLDIER_SUPPLY_SHARE) if frame >= soldiers_from else 0)
        write_off = WRITE_OFF_IN_SIGHT if step in evidence.looks else WRITE_OFF
        unseen += in_production.pop(0) - evidence.new_soldiers[step] - unseen * STEP / write_off
        unseen = max(unseen, 0)
        moments.append(Moment(workers, bases, unseen))
    return moments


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


def _bills(evidence: Evidence, halls: Sequence[Hall], style: Style) -> Counter[int]:
    """By step, what was paid for halls and static defence, which vary most between builds."""
    bills: Counter[int] = Counter()
    for hall in halls[1:]:
        bills[int(hall.begun // STEP)] += style.hall_price
    for building in evidence.buildings:
        spec = building.spec
        if spec.ground_weapon or spec.air_weapon or spec.id == UnitType.BUNKER:
            bills[int(building.latest // STEP)] += spec.minerals + UNITS[spec.producer].minerals
    return bills


def _gas_units_from(race: Race, tech: Tech) -> float:
    """Zerg saves its gas for the day when its tech is done. The others spend theirs as it comes."""
    if race != Race.ZERG:
        return 0
    uses_gas = (b for b in tech if any(UNITS[kind].gas for kind in MAKES.get(b, ())))
    return min((tech[building] for building in uses_gas), default=inf)
