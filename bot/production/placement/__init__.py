"""Where to put a building."""

from bot.production.placement.placer import Footprint, Placer, Style

__all__ = ["Footprint", "Placer", "Style"]
