"""A practice game with no bot: the test sends the commands, and reads the block as a bot would."""

from bot.bwapi.commands import UnitCommand, send_unit_commands
from bot.bwapi.game import Game
from bot.bwapi.ids import Action, EventType
from bot.bwapi.tables import UNITS
from bot.practice.engine import PracticeEngine
from bot.practice.network import LATENCY_3
from bot.rules.geometry import footprint_tile

MIDDLE = (2048, 2048)  # open, level ground on every generated map


class Table:
    def __init__(self, partner="idle", seed=0, terrain=None, latency=LATENCY_3):
        self.engine = PracticeEngine(partner, seed, terrain, latency)
        self.bot, self.enemy = self.engine.bot, self.engine.enemy
        self.engine.step()
        self.game = Game(self.engine.block)
        self.me = self.game.me
        self.log = self.game.events()

    def run(self, frames=1):
        for _ in range(frames):
            self.engine.step()
            self.log += self.game.events()

    def until(self, condition, limit=3000):
        """The frames that it took."""
        for frames in range(limit):
            if condition():
                return frames
            self.run()
        raise AssertionError(f"not within {limit} frames")

    def add(self, team, kind, at=None):
        (unit,) = team.add(kind, at)
        self.run()
        return unit.id

    def send(self, action, unit, target=-1, at=(0, 0), extra=0):
        send_unit_commands(self.engine.block, [UnitCommand(action, unit, target, *at, extra)])

    def order(self, *args, **kwargs):
        """Send a command and wait until it lands."""
        self.send(*args, **kwargs)
        self.run(self.game.latency)

    def row(self, unit):
        return self.game.units[unit]

    def position(self, unit):
        return int(self.row(unit)["positionX"]), int(self.row(unit)["positionY"])

    def readable(self, kind):
        units = self.game.units[:1000]
        return ((units["type"] == kind) & units["exists"]).nonzero()[0].tolist()

    def first(self, kind):
        return self.readable(kind)[0]

    def events_of(self, unit):
        return [
            EventType(event.type).name.removeprefix("UNIT_").lower()
            for event in self.log
            if event.subject == unit and event.type >= EventType.UNIT_DISCOVER
        ]

    def behind_hatchery(self):
        """A tile with room on the creep for any building, away from the minerals."""
        x, y = self.me.start_tile
        return x + 5 if x < self.game.width // 2 else x - 5, y

    def build(self, drone, kind, tile=None):
        self.order(Action.BUILD, drone, at=tile or self.behind_hatchery(), extra=kind)

    def tile_of(self, unit):
        return footprint_tile(self.position(unit), UNITS[self.row(unit)["type"]])
