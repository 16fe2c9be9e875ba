"""The whole bot on the practice engine, a frame at a time, with any fault fatal."""

from math import dist

from bot.brain import Brain
from bot.bwapi.game import Game
from bot.bwapi.ids import Race, UnitType
from bot.practice.engine import PracticeEngine
from bot.rules.geometry import towards
from bot.runner.log import make_log
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from bot.strategy.openings.model import Opening


def run_plainly(name, work, optional=False, due=True):
    """A `RunStage` that sheds nothing and lets every fault out."""
    if due:
        work()


class Rehearsal:
    def __init__(
        self,
        partner="idle",
        opening=None,
        seed=0,
        terrain=None,
        edit=None,
        plan=None,
        habits=None,
        position=None,
        knowledge=None,
        **sections,
    ):
        self.engine = PracticeEngine(partner, seed, terrain)
        self.bot, self.enemy = self.engine.bot, self.engine.enemy
        settings = load_settings()
        changed = {k: getattr(settings, k).model_copy(update=v) for k, v in sections.items()}
        settings = settings.model_copy(update=changed)
        book = load_book(settings)
        opening = book.find(str(opening)) if opening else Opening("none", {Race.ZERG}, ())
        if position:
            position(self.bot, self.enemy)
        self.engine.step()
        if edit:
            edit(self.engine.block)
        self.events = []
        log = make_log(lambda: self.engine.frame, self.events.append)
        self.brain = Brain(
            Game(self.engine.block, knowledge.frame if knowledge else 0),
            settings,
            opening,
            log,
            (lambda race: plan) if plan else book.usual_plan,
            habits,
            knowledge,
        )
        self.world = self.brain.world
        self.play(1)

    def play(self, frames, until=lambda: False):
        """Whether `until` came true within so many frames."""
        for _ in range(frames):
            if until() or self.engine.won is not None:
                break
            self.brain.play_frame(run_plainly)
            self.engine.step()
        return bool(until())

    def skip_to(self, frame):
        """Set the clock, with nothing having happened meanwhile."""
        self.engine._state.frame = frame
        self.engine.step()
        return self

    def knowing_the_enemys_start(self):
        territory = self.world.territory
        start = min(territory.possible_enemy_starts, key=lambda b: dist(b.center, self.enemy.main))
        territory.possible_enemy_starts = [start]
        return self

    def show(self, kind, at, count=1):
        """Put enemies where an overlord of ours sees them."""
        self.bot.add(UnitType.OVERLORD, at)
        return self.enemy.add(kind, at, count)

    def logged(self, name, **fields):
        return [e for e in self.events if e["event"] == name and fields.items() <= e.items()]

    def outside(self, pixels):
        """A point so far from our natural, on the way to the enemy."""
        return self.world.terrain.waypoint(self.bot.natural, self.enemy.main, pixels)

    def at_home(self, pixels=96):
        return towards(self.bot.main, self.bot.natural, pixels)

    def establish(self, drones=12):
        """Two bases and a pool."""
        self.bot.add(UnitType.HATCHERY, self.bot.natural)
        self.bot.add(UnitType.SPAWNING_POOL)
        self.bot.add(UnitType.OVERLORD, count=4)
        self.bot.add(UnitType.DRONE, count=drones - 4)
        return self
