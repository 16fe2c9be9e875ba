"""An opening, read and checked."""

from dataclasses import dataclass

from bot.bwapi.ids import Race
from bot.production.items import Item


@dataclass(frozen=True, slots=True)
class Opening:
    name: str
    against: frozenset[Race]
    items: tuple[Item, ...]  # with the drones, overlords and prerequisites that the file left out
