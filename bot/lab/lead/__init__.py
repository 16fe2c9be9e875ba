"""The lead: the chance to win from a position, by a model fitted to finished games."""

from bot.lab.lead.model import lead_at

__all__ = ["lead_at"]
