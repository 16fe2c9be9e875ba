"""The map, worked out from its grids and the neutral units of frame 0."""

from bot.world.terrain.analysis import Terrain, analyse
from bot.world.terrain.model import Base, Blocker, Choke, Resource

__all__ = ["Base", "Blocker", "Choke", "Resource", "Terrain", "analyse"]
