"""Small maps, drawn straight into a block."""

from bot.bwapi.game import Game
from bot.bwapi.ids import EventType, UnitType
from bot.bwapi.layout import empty_block
from bot.bwapi.tables import UNITS
from bot.rules.geometry import center_of
from bot.world.terrain import analyse

ME, ENEMY, NEUTRAL = 0, 1, 11


class Sketch:
    """Open ground until walls are drawn. Coordinates are tiles."""

    def __init__(self, width=64, height=32):
        self.block = block = empty_block()
        block["mapWidth"], block["mapHeight"] = width, height
        block["self"], block["enemy"], block["neutral"] = ME, ENEMY, NEUTRAL
        block["players"][ME]["isEnemy"][ENEMY] = True
        block["isWalkable"][:] = block["isBuildable"][:] = True

    def wall(self, left, top, right, bottom):
        """Quarters of a tile are allowed."""
        x0, y0, x1, y1 = (int(4 * edge) for edge in (left, top, right, bottom))
        self.block["isWalkable"][x0:x1, y0:y1] = False
        self.block["isBuildable"][x0 // 4 : (x1 + 3) // 4, y0 // 4 : (y1 + 3) // 4] = False

    def start(self, x, y):
        self.block["startLocations"][int(self.block["startLocationCount"])] = x, y
        self.block["startLocationCount"] += 1

    def unit(self, kind, x, y, amount=0, player=NEUTRAL):
        unit_id, spec = int(self.block["eventCount"]), UNITS[kind]
        row = self.block["units"][unit_id]
        row["type"], row["player"], row["resources"], row["exists"] = kind, player, amount, True
        row["positionX"], row["positionY"] = center_of((x, y), spec.tile_width, spec.tile_height)
        self.block["events"][unit_id] = EventType.UNIT_DISCOVER, unit_id, 0
        self.block["eventCount"] += 1
        return unit_id

    def mineral(self, x, y, amount=1500, player=NEUTRAL):
        return self.unit(UnitType.MINERAL_FIELD, x, y, amount, player)

    def geyser(self, x, y):
        return self.unit(UnitType.VESPENE_GEYSER, x, y, 5000)

    def mineral_line(self, x, y, player=NEUTRAL):
        """An arc of seven patches west of a hatchery at this tile."""
        arc = [(-3, -4), *((-5, dy) for dy in range(-1, 4)), (-3, 6)]
        return [self.mineral(x + dx, y + dy, player=player) for dx, dy in arc]

    def analyse(self):
        return analyse(Game(self.block))
