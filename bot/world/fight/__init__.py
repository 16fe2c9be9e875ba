"""The fight estimate: who would win, and at what price."""

from bot.world.fight.forces import Outcome, estimate, estimate_armies, estimate_pitched

__all__ = ["Outcome", "estimate", "estimate_armies", "estimate_pitched"]
