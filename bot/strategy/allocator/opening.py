"""While an opening runs: bend it to survive, and spend what it leaves idle."""

from bot.bwapi.ids import UnitType
from bot.production.forecast import Cause
from bot.production.items import Place, Urgency
from bot.rules.clock import SECOND
from bot.rules.recipes import recipe_for
from bot.strategy.allocator.army import best_defender
from bot.strategy.allocator.colonies import fortify
from bot.strategy.allocator.danger import SOLDIERS, Danger
from bot.strategy.allocator.draft import FULL_HATCHERY, Draft
from bot.strategy.allocator.snapshot import OpeningState
from bot.strategy.allocator.supply import keep_supplied

LONG_WAIT = 15 * SECOND
_MONEY_LIES_IDLE = (Cause.GAS, Cause.TECH, Cause.SITE, Cause.PRODUCER, Cause.TRIGGER)


def bend(draft: Draft, danger: Danger, opening: OpeningState) -> None:
    """Slip in the colonies and soldiers without which the opening would lose."""
    about_to_hatch = draft.larvae > 0 and any(r.unit in SOLDIERS for r in opening.next_items[:1])
    if not about_to_hatch:  # its own soldiers are quicker than a sunken
        fortify(draft, danger)
    lacking = danger.imminent if draft.poor else danger.shortfall
    waiting = any(recipe.unit in SOLDIERS for recipe in draft.queued)
    defender = best_defender(draft, danger.on_ground)
    if defender and lacking > draft.tuning.opening_risk and not waiting:
        draft.request(defender, f"{lacking:.0f} short against an attack", Urgency.HIGH)
    if opening.bent and recipe_for(UnitType.OVERLORD) not in opening.next_items:
        keep_supplied(draft, {})


def fill_in(draft: Draft, opening: OpeningState) -> None:
    """The queue starts these only if that does not delay the opening."""
    idle = opening.held_up_by in _MONEY_LIES_IDLE and opening.held_up_frames >= LONG_WAIT
    if not idle or draft.queued:
        return
    spare = draft.minerals - sum(recipe.minerals for recipe in opening.next_items[:1])
    reason = f"the opening waits for {opening.held_up_by.value}"
    if draft.larvae >= FULL_HATCHERY and draft.drones < draft.saturation:
        room = draft.supply_total - draft.supply_used >= recipe_for(UnitType.DRONE).supply
        draft.request(UnitType.DRONE if room else UnitType.OVERLORD, reason)
    elif spare >= draft.tuning.rich_minerals * 2 / 3:
        place = Place.EXPO if draft.snapshot.can_expand else Place.MACRO
        draft.request(UnitType.HATCHERY, reason, place=place)
