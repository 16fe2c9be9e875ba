"""The wall at a natural. See docs/walls.md."""

from bot.production.placement.wall.planner import SUNKEN_REACH, Wall, plan_wall

__all__ = ["SUNKEN_REACH", "Wall", "plan_wall"]
