"""The allocator: from one snapshot to requests for the queue. It keeps nothing between calls.

It follows the plan, and departs from it only as far as it takes to beat the forecast attack.
"""

from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.production.items import Place, Urgency
from bot.strategy.allocator import colonies, gas, hatcheries, larvae, opening, supply, tech
from bot.strategy.allocator.army import army_shares
from bot.strategy.allocator.danger import Danger
from bot.strategy.allocator.draft import FIRST_DRONES, Draft, Request
from bot.strategy.allocator.snapshot import Snapshot
from bot.tuning import Tuning
from bot.world.enemy.beliefs import RUSHES

LAST_DRONES = 3
LAST_PATCHES = 2


class Decision(NamedTuple):
    requests: list[Request]
    shortfall: float  # the strength that we lacked against the forecast, before those requests
    hard_pressed: bool  # drones and bases that are still in the queue had better wait
    gas_drones: int | None = None  # None leaves them as they are
    secure_natural: bool = False  # the army should clear the ground for a second base
    drones_first: bool = False  # hatcheries that are still in the queue had better go


def allocate(snapshot: Snapshot, tuning: Tuning) -> Decision:
    draft = Draft(snapshot, tuning)
    danger = Danger(draft)
    shortfall = danger.shortfall
    pressed = danger.hard_pressed
    _survive(draft)
    if state := snapshot.opening:
        if state.adaptive:
            opening.bend(draft, danger, state)
            opening.fill_in(draft, state)
        return Decision(draft.requests, shortfall, pressed)

    drones_first = hatcheries.drones_come_first(draft) and draft.minerals < 0
    shares = army_shares(draft, danger)
    wish = tech.next_tech(draft, shares)
    step = wish[0] if wish else None
    gas_drones = gas.gas_drones(draft, danger, shares, step)
    colonies.fortify(draft, danger)
    supply.keep_supplied(draft, shares)
    if not pressed:
        gas.add_extractors(draft, danger, shares, step)
        hatcheries.add_planned(draft, danger)
    # A contain lasts, and only tech ends it.
    spare = step and draft.minerals >= 0 and draft.gas >= max(step.gas, 1)
    if (spare or not pressed) and not colonies.come_first(draft, danger):
        tech.advance_tech(draft, wish)
    larvae.spend_larvae(draft, danger, shares)
    hatcheries.add_for_spare_minerals(draft, danger, shares)
    secure = len(snapshot.bases) == 1 and hatcheries.wants_base(draft) and shortfall < 0
    return Decision(draft.requests, shortfall, pressed, gas_drones, secure, drones_first)


def _survive(draft: Draft) -> None:
    snapshot = draft.snapshot
    if not draft.count(UnitType.HATCHERY):
        if draft.drones:
            draft.request(UnitType.HATCHERY, "there is none left", Urgency.EMERGENCY, Place.EXPO)
    elif draft.placed(UnitType.DRONE) + snapshot.drones_rushed < LAST_DRONES:
        draft.request(UnitType.DRONE, "almost none are left", Urgency.EMERGENCY)
    elif _is_mined_out(draft):
        draft.request(UnitType.HATCHERY, "nothing is left to mine", Urgency.EMERGENCY, Place.EXPO)
    elif not draft.count(UnitType.SPAWNING_POOL):
        if not snapshot.opening:
            draft.request(UnitType.SPAWNING_POOL, "everything needs it", Urgency.HIGH)
        elif snapshot.opening.adaptive and _must_rush_the_pool(draft):
            draft.request(UnitType.SPAWNING_POOL, "a rush is coming", Urgency.HIGH)


def _is_mined_out(draft: Draft) -> bool:
    snapshot = draft.snapshot
    dry = sum(base.patches for base in snapshot.bases) <= LAST_PATCHES
    return dry and snapshot.can_expand and not draft.unplaced(UnitType.HATCHERY)


def _must_rush_the_pool(draft: Draft) -> bool:
    """A rush that is only expected still leaves time for the first drones."""
    enemy = draft.snapshot.enemy
    here = any(force.seen for force in enemy.forces)
    return not RUSHES.isdisjoint(enemy.beliefs) and (here or draft.drones >= FIRST_DRONES)
