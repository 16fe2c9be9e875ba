"""The game's own pathfinding does not see minerals or neutral buildings, and walks into them."""

from math import dist

from bot.rules.geometry import TILE, Point, center_of, tile_of
from bot.world.terrain import Terrain

SHORT_TRIP = 14 * TILE
LEG = 12 * TILE
GOAL_CELL = 4  # tiles: nearby goals share one distance field


def next_leg(terrain: Terrain, start: Point, goal: Point) -> Point:
    """The goal itself, unless a blocked way there might look shorter than the open one."""
    if not terrain.blockers or dist(start, goal) < SHORT_TRIP:
        return goal
    x, y = tile_of(goal)
    near_goal = center_of((x - x % GOAL_CELL, y - y % GOAL_CELL), GOAL_CELL, GOAL_CELL)
    if not terrain.clear_line(goal, near_goal):
        near_goal = goal
    blocked = min(dist(start, b.center) + dist(b.center, goal) for b in terrain.blockers.values())
    if blocked >= terrain.distance(start, near_goal) or not terrain.connected(start, near_goal):
        return goal
    return terrain.waypoint(start, near_goal, LEG)
