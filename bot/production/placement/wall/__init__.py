"""The wall at a natural. See docs/walls.md."""

from bot.production.placement.wall.planner import Wall, plan_wall

__all__ = ["Wall", "plan_wall"]
