"""One frame of thought: observe, decide, act, flush."""

from collections.abc import Callable
from typing import Protocol

from structlog.typing import FilteringBoundLogger

from bot.bwapi.commands import send_game_command
from bot.bwapi.game import Game
from bot.bwapi.ids import GameCommand
from bot.combat.commander import Commander
from bot.combat.overlay import draw_overlay
from bot.control.directives import Directives
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.economy.mining import Mining
from bot.production.production import Production
from bot.scouting.drone import DroneScout
from bot.scouting.overlords import Overlords
from bot.settings import Settings
from bot.strategy.boss import Boss
from bot.strategy.openings.model import Opening
from bot.world.world import World

SCOUT_PERIOD = 8
OVERLORD_PERIOD = 24


class RunStage(Protocol):
    """Times a stage and contains its faults. It may skip an optional one when the frame is late."""

    def __call__(self, name: str, work: Callable[[], object], optional: bool = False) -> None: ...


class Brain:
    def __init__(
        self, game: Game, settings: Settings, opening: Opening, log: FilteringBoundLogger
    ) -> None:
        # The gate allows for latency itself; the server's guesses would hide refused orders.
        send_game_command(game.block, GameCommand.SET_LATENCY_COMPENSATION, 0)
        self._overlay = settings.game.overlay
        self.world = world = World(game, log)
        self.gate = Gate(world)
        self.directives = Directives()
        control = (world, self.gate, Roster(), self.directives)
        self.mining = Mining(*control)
        self.production = Production(*control, self.mining, settings.production, opening.items)
        self.boss = Boss(world, self.gate, self.directives, self.production, settings.game.resign)
        self.commander = Commander(*control, settings.combat)
        self._scout = DroneScout(*control, self.mining)
        self._overlords = Overlords(*control)

    def play_frame(self, run: RunStage) -> None:
        run("observe", self.world.observe)
        run("settle", self.gate.observe)

        run("strategy", self.boss.update, optional=True)
        run("tactics", self.commander.plan, optional=True)

        run("production", self.production.update)
        run("micro", self.commander.fight)
        run("mining", self.mining.update)
        if self.world.due(SCOUT_PERIOD, 3):
            run("scout", self._scout.update, optional=True)
        if self.world.due(OVERLORD_PERIOD, 7):
            run("overlords", self._overlords.update, optional=True)
        if self._overlay:
            run("overlay", self._draw, optional=True)

        run("flush", self.gate.flush)

    @property
    def phase(self) -> str:
        if self.production.in_opening:
            return "opening"
        return "attacking" if self.commander.objectives.attacking else "building up"

    @property
    def enemy_plans(self) -> list[str]:
        return [plan.value for plan in self.boss.intel.beliefs]

    def _draw(self) -> None:
        draw_overlay(self.world, self.commander, self.production.queue)
