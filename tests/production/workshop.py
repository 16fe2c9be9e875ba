"""A practice game in which only production and mining play."""

from math import dist

import numpy as np

from bot.brain import Brain
from bot.bwapi.game import Game
from bot.bwapi.ids import UnitType
from bot.practice.engine import PracticeEngine
from bot.practice.mapgen import generate_map
from bot.practice.maps import Resource
from bot.production.items import Make
from bot.rules.recipes import recipe_for
from bot.runner.log import make_log
from bot.settings import load_settings
from bot.strategy.openings.model import Opening

STAGES = ("rest", "observe", "settle", "production", "mining", "ferry", "flush")


def map_with_islands():
    """Each third base is cut off, and has a patch of one load on its site."""
    terrain = generate_map(0)
    for rows in (np.s_[22 * 4 : 25 * 4], np.s_[103 * 4 : 106 * 4]):
        terrain.walkable[36 * 4 : 92 * 4, rows] = False
    for base in Workshop(terrain=terrain).islands():
        terrain.resources.append(Resource(UnitType.MINERAL_FIELD, base.center, 8))
    return terrain


class Workshop:
    """Set the scene through `bot` and `enemy`, then `queue` things and `run`."""

    def __init__(self, drones=4, buildings=(), minerals=50, gas=0, terrain=None, **options):
        self.engine = PracticeEngine(terrain=terrain, **options)
        self.bot, self.enemy = self.engine.bot, self.engine.enemy
        self.engine.step()
        self.bot.add(UnitType.DRONE, count=drones - 4)
        for kind in buildings:
            self.bot.add(kind)
        self.bot.set_bank(minerals, gas)
        self.game = game = Game(self.engine.block)
        self.me, self.events = game.me, []
        log = make_log(lambda: game.frame, self.events.append)
        self.brain = Brain(game, load_settings(None), Opening("none", frozenset(), ()), log)
        self.world, self.production = self.brain.world, self.brain.production
        self.staffing = self.brain.mining.staffing
        self.think()
        self.run(16)

    def queue(self, *items, place=None):
        """As steps of an opening."""
        self.production.in_opening = True
        for item in items:
            step = Make(recipe_for(item), place, step=0) if isinstance(item, int) else item
            self.production.queue.items.append(step)

    def run(self, frames=1):
        for _ in range(frames):
            self.engine.step()
            self.think()

    def think(self):
        commands, directives = self.production.commands, self.brain.directives
        directives.gas_target, directives.gas_drones = commands.gas_target, commands.gas_drones
        self.brain.play_frame(_run)

    def until(self, condition, limit=3000):
        """The frames that it took."""
        for frames in range(limit):
            if condition():
                return frames
            self.run()
        raise AssertionError(f"not within {limit} frames: {self.events[-5:]}")

    def count(self, product):
        """Finished or not."""
        return self.world.holdings.count[recipe_for(product)]

    def logged(self, name, field="item"):
        return [event[field] for event in self.events if event["event"] == name]

    def islands(self):
        """Nearest first."""
        terrain, home = self.world.terrain, self.bot.main
        cut_off = [base for base in terrain.bases if not terrain.connected(base.center, home)]
        return sorted(cut_off, key=lambda base: dist(base.center, home))

    def grant(self, *products):
        for product in products:
            self.bot.grant(recipe_for(product))
        self.run(12)

    def add(self, kind, at=None, count=1):
        """As the bot sees them."""
        added = self.bot.add(kind, at, count)
        self.run()
        return [self.world.units.own[unit.id] for unit in added]

    def in_engine(self, unit):
        return next(other for other in self.bot.units() if other.id == unit.id)

    def lose_next_orders(self):
        """Play until the bot buys something, and drop its orders as a full turn buffer would."""
        block = self.engine.block
        self.until(lambda: self.brain.gate.purchases.pending)
        block["unitCommandCount"] = 0


def _run(name, work, optional=False, due=True):
    if due and name in STAGES:
        work()
