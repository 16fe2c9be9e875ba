"""Where to put a building."""

from bot.production.placement.placer import Placer
from bot.production.placement.styles import Style
from bot.production.placement.wall import Wall
from bot.production.placement.zoning import Footprint

__all__ = ["Footprint", "Placer", "Style", "Wall"]
