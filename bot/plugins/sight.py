"""What a player sees, whatever its race, and whether or not Lurcher plays it."""

from bot.bwapi.drawing import Canvas
from bot.bwapi.game import Game
from bot.bwapi.ids import Race
from bot.plugins.units import Unit, Units, real
from bot.world import units as world_units


class Sight:
    def __init__(self, game: Game, units: world_units.Units) -> None:
        self._game, self._units = game, units
        self._canvas = Canvas(game.block)

    @property
    def frame(self) -> int:
        return self._game.frame

    @property
    def race(self) -> Race:
        return self._game.me.race

    @property
    def minerals(self) -> int:
        return self._game.me.minerals

    @property
    def gas(self) -> int:
        return self._game.me.gas

    @property
    def supply_used(self) -> int:
        """Twice what the screen shows, as in BWAPI: a zergling is 1, and a worker 2."""
        return self._game.me.supply_used

    @property
    def supply_total(self) -> int:
        """Twice what the screen shows."""
        return self._game.me.supply_total

    @property
    def mine(self) -> Units:
        """Our units and buildings, finished or not."""
        return Units(self._units.own.values())

    @property
    def enemies(self) -> Units:
        """Those that have been seen and are not known to be dead. See `Units.visible`."""
        return Units(self._units.enemy.values())

    @property
    def neutrals(self) -> Units:
        """Mineral patches, geysers, critters and whatever else nobody owns."""
        return Units(self._units.neutral.values())

    def is_mine(self, unit: Unit) -> bool:
        """Whether it is ours, or was when it died."""
        return real(unit).owner == self._game.me.id

    @property
    def draw(self) -> Canvas:
        """A shape lasts one frame, and shows where the game has a window."""
        return self._canvas
