"""The gate, the chase and the micro on the practice engine, with no commander."""

from bot.bwapi.commands import UnitCommand
from bot.bwapi.game import Game
from bot.bwapi.ids import Action
from bot.combat.chase import Chase
from bot.combat.micro import Battlefield, Scene, act
from bot.combat.squad import Skirmish, Squad, Stance, Verdict
from bot.combat.targeting import Targets
from bot.control.gate import Gate
from bot.practice.engine import PracticeEngine
from bot.practice.network import LATENCY_3
from bot.runner.log import make_log
from bot.world.unit import worth
from bot.world.world import World


def at(dx=0, dy=0):
    """The middle of a generated map is open and level."""
    return 2048 + dx, 2048 + dy


MIDDLE = at()


def line(team, kind, x, count, pitch=24):
    return [team.add(kind, at(x, (i - (count - 1) / 2) * pitch))[0] for i in range(count)]


class Ring:
    def __init__(self, predictor="hybrid", latency=LATENCY_3):
        self.engine = PracticeEngine("idle", 0, latency=latency)
        self.bot, self.enemy = self.engine.bot, self.engine.enemy
        self.engine.step()
        self.events = []
        self.world = World(Game(self.engine.block), make_log(lambda: 0, self.events.append))
        self.gate = Gate(self.world)
        self.chase = Chase(self.world, self.gate, predictor)
        self.field = Battlefield(self.world, self.gate, self.chase)
        self.sent = []
        self.deaf = False  # whether the game drops every order
        self.world.observe()

    def known(self, unit):
        """A practice unit as the bot knows it."""
        return self.world.units.get(unit.id)

    def orders(self, *actions):
        return [order for order in self.sent if order.action in actions]

    def last_point(self, unit):
        """Where a unit was last told to move."""
        order = [order for order in self.orders(Action.MOVE) if order.unit == unit.id][-1]
        return order.x, order.y

    def row(self, unit):
        return self.world.game.units[unit.id]

    def play(self, frames, each=lambda: None, until=lambda: False):
        block = self.engine.block
        for _ in range(frames):
            if until():
                break
            self.gate.observe()
            each()
            self.gate.flush()
            rows = block["unitCommands"][: int(block["unitCommandCount"])].tolist()
            self.sent += [UnitCommand(Action(row[0]), *row[1:]) for row in rows]
            if self.deaf:
                block["unitCommandCount"] = 0
            self.engine.step()
            self.world.observe()
        return bool(until())

    def settle(self):
        """Until the bot has seen what was added."""
        self.play(13)

    def fight(
        self,
        frames,
        goal=MIDDLE,
        fight=True,
        before=lambda: None,
        stance=Stance.ATTACK,
        edge=0,
        **options,
    ):
        def micro():
            before()
            units = [unit for unit in self.world.units.own.values() if unit.profile.soldier]
            foes = self.world.units.visible_enemies
            skirmish = Skirmish(units, goal)
            if units and foes:
                targets = Targets(units, foes, self.chase)
                targets.form_up(units, worth(foes))
                pressed = targets.margin(units) < 160
                skirmish = Skirmish(units, goal, foes, Verdict(goal, fight, edge), targets, pressed)
            self.field.update()
            act(Scene(self.field, Squad("test", stance, goal, units), skirmish))

        return self.play(frames, micro, **options)
