"""The chase: going to where the target will be."""

from bot.combat.chase.chase import Chase

__all__ = ["Chase"]
