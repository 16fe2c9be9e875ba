"""The fight estimate: who would win, and at what price."""

from bot.world.fight.forces import estimate, estimate_pitched
from bot.world.fight.simulation import Outcome

__all__ = ["Outcome", "estimate", "estimate_pitched"]
