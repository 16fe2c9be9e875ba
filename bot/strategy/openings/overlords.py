"""Inserts the overlords that an opening leaves out, early enough that larvae do not wait."""

from dataclasses import dataclass, field
from itertools import islice

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production.items import Branch, Command, Item, Make
from bot.production.trick import TRICKS
from bot.rules.recipes import Recipe, recipe_for
from bot.strategy.openings.expansion import DRONE, STARTING_DRONES, Entry, Remark

_OVERLORD = recipe_for(UnitType.OVERLORD)
_HATCHERY = recipe_for(UnitType.HATCHERY)
_OVERLORD_SUPPLY = UNITS[UnitType.OVERLORD].supply_provided
_HATCHERY_SUPPLY = UNITS[UnitType.HATCHERY].supply_provided


@dataclass(slots=True)
class _Hatchery:
    """How long a hatchery has surely been building, from the tech that was begun after it."""

    elapsed: int = 0
    ready_at: dict[int | None, int] = field(default_factory=dict)  # by unit type

    @property
    def finished(self) -> bool:
        return self.elapsed >= _HATCHERY.frames

    def follow(self, recipe: Recipe, first_of_its_kind: bool) -> None:
        needs = [recipe.producer, *(need.unit for need in recipe.requires)]
        self.elapsed = max(self.elapsed, *(self.ready_at.get(need, 0) for need in needs))
        if first_of_its_kind and recipe.unit is not None:
            self.ready_at[recipe.unit] = self.elapsed + recipe.frames


def with_overlords(entries: list[Entry]) -> tuple[list[Entry], list[Remark]]:
    result: list[Entry] = []
    remarks: list[Remark] = []
    used, overlords = STARTING_DRONES * DRONE.supply, 1
    awaited = 0  # overlords behind a trigger: the drones that follow them should not wait for it
    hatcheries = [_Hatchery(elapsed=_HATCHERY.frames)]
    made = {DRONE, _OVERLORD, _HATCHERY}
    for index, (item, line) in enumerate(entries):
        recipe = item.recipe if isinstance(item, Make) else None
        if recipe is not None:
            for hatchery in hatcheries:
                hatchery.follow(recipe, recipe not in made)
            made.add(recipe)
        if recipe and recipe.supply > 0 and (recipe is not DRONE or _has_trigger(item)):
            overlords, awaited = overlords + awaited, 0
        finished = sum(hatchery.finished for hatchery in hatcheries)
        sure = overlords * _OVERLORD_SUPPLY + finished * _HATCHERY_SUPPLY
        eventual = overlords * _OVERLORD_SUPPLY + len(hatcheries) * _HATCHERY_SUPPLY
        if not _fits(item, used, sure) and not _overlord_follows(entries, index, used, eventual):
            # The first overlord waits for 9 of 9: until then minerals are scarcer than larvae.
            lead = 0 if overlords == 1 and recipe is DRONE else finished + (recipe is not DRONE)
            position = _earlier_by(result, lead)
            supply = used - sum(supply_of(entry.item) for entry in result[position:])
            result.insert(position, Entry(Make(_OVERLORD, movable=overlords > 1), line))
            remarks.append(Remark(line, f"inserted an overlord at {supply // 2} supply"))
            overlords += 1
        result.append(Entry(item, line))
        used += supply_of(item)
        overlords += recipe is _OVERLORD and not _has_trigger(item)
        awaited += recipe is _OVERLORD and _has_trigger(item)
        if recipe is _HATCHERY:
            hatcheries.append(_Hatchery())
    return result, remarks


def _has_trigger(item: Item) -> bool:
    return isinstance(item, Make) and item.trigger is not None


def supply_of(item: Item) -> int:
    if isinstance(item, Make):
        return item.recipe.supply
    return TRICKS[item.verb].supply if isinstance(item, Command) and item.verb in TRICKS else 0


def _fits(item: Item, used: int, provided: int) -> bool:
    lent_by_trick = DRONE.supply if isinstance(item, Command) else 0
    return supply_of(item) <= 0 or used + supply_of(item) - lent_by_trick <= provided


def _overlord_follows(entries: list[Entry], start: int, used: int, provided: int) -> bool:
    """Whether the author counted on a hatchery's supply, and has an overlord before it runs out."""
    for item, _ in islice(entries, start, None):
        if isinstance(item, Make) and item.recipe is _OVERLORD and not item.trigger:
            return True
        if isinstance(item, Branch) or not _fits(item, used, provided):
            return False
        used += supply_of(item)
    return False


def _earlier_by(entries: list[Entry], units: int) -> int:
    """The position `units` units back from the end. It delays no building, research or command."""
    position = len(entries)
    for item, _ in reversed(entries[max(0, position - units) :]):
        if not isinstance(item, Make) or item.recipe.supply <= 0:
            break
        position -= 1
    return position
