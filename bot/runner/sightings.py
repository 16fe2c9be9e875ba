"""What the enemy showed in a game. It is kept apart from the brain, so that it outlives a fault."""

from collections import Counter

from bot.bwapi.game import Game
from bot.bwapi.ids import Race
from bot.bwapi.tables import UNITS

_PLAYABLE = (Race.ZERG, Race.TERRAN, Race.PROTOSS)


class Sightings:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._owners = game.units["player"]
        self._types = game.units["type"]
        self._seen: dict[int, int] = {}

    def note(self, unit: int) -> None:
        if (owner := self._owners.item(unit)) in self._game.enemy_ids:
            self._game.saw_unit_of(owner)
            self._seen[unit] = self._types.item(unit)

    def race(self) -> Race:
        shown = (UNITS[kind].race for kind in self._seen.values())
        races = (self._game.enemy_race, *shown)
        return next((race for race in races if race in _PLAYABLE), Race.UNKNOWN)

    def counts(self) -> dict[str, int]:
        return dict(Counter(UNITS[kind].name for kind in self._seen.values()).most_common())
