"""Lurcher's public API. With `bot.api.client` and `bot.api.testing`, it is all that is public.

A plugin is a module that the config names. It has one function, which is called once a game:

    from bot.api import Extensions, Game, Unit, UnitType

    def limp_home(unit: Unit, game: Game) -> bool:
        if unit.health > 0.25:
            return False
        game.move(unit, game.map.main.center, urgent=True)
        return True

    def setup(bot: Extensions) -> None:
        bot.add_behaviour(UnitType.HYDRALISK, limp_home)

`Extensions` has what a plugin can add, and `Game` what it can see and do. Time is in frames,
distance is in pixels, and a point is `(x, y)` from the top left.
"""

from pydantic import Field

from bot.bwapi.drawing import Canvas, Color
from bot.bwapi.ids import Order, Race, Tech, UnitType, Upgrade
from bot.bwapi.tables import UnitSpec
from bot.plugins.extensions import Behaviour, Condition, Extensions
from bot.plugins.game import Game
from bot.plugins.knowledge import Enemy, Map
from bot.plugins.mission import Ended, Mission, Stance
from bot.plugins.options import PluginSettings
from bot.plugins.units import Place, Unit, Units
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE, Point, towards
from bot.world.fight import Outcome
from bot.world.terrain.model import Base, Choke

__all__ = [
    "MINUTE",
    "SECOND",
    "TILE",
    "Base",
    "Behaviour",
    "Canvas",
    "Choke",
    "Color",
    "Condition",
    "Ended",
    "Enemy",
    "Extensions",
    "Field",
    "Game",
    "Map",
    "Mission",
    "Order",
    "Outcome",
    "Place",
    "PluginSettings",
    "Point",
    "Race",
    "Stance",
    "Tech",
    "Unit",
    "UnitSpec",
    "UnitType",
    "Units",
    "Upgrade",
    "towards",
]
