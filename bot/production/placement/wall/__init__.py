"""The wall at a natural. See docs/production.md."""

from bot.production.placement.wall.planner import Wall, plan_wall

__all__ = ["Wall", "plan_wall"]
