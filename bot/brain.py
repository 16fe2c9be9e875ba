"""One frame of thought: observe, decide, act, flush.

Most frames bring no news and need no order, so the bot rests on those.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Protocol

from structlog.typing import FilteringBoundLogger

from bot.bwapi.commands import send_game_command
from bot.bwapi.game import Game
from bot.bwapi.ids import GameCommand, Race
from bot.combat.commander import Commander
from bot.combat.overlay import draw_overlay
from bot.combat.repertoire import Repertoire, add_shipped
from bot.control.directives import Directives
from bot.control.ferry import Ferry
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.economy.mining import Mining
from bot.plugins.extensions import Additions
from bot.plugins.hosting import Host
from bot.production.production import Production
from bot.scouting.drone import DroneScout
from bot.scouting.overlords import Overlords
from bot.settings import Settings
from bot.strategy.boss import Boss, ChoosePlan
from bot.strategy.opening_watch import LeftOpening
from bot.strategy.openings.book import load_book
from bot.strategy.openings.model import Opening
from bot.strategy.planner.snapshot import Snapshot
from bot.strategy.plans.model import Plan
from bot.world.knowledge import Knowledge
from bot.world.world import World

DEPLOYMENT_BEAT = 24, 9  # its period and phase

Work = Callable[[], object]


class RunStage(Protocol):
    """Times a stage and contains its faults. An optional one waits if the frame is late."""

    def __call__(self, name: str, work: Work, optional: bool = False, due: bool = True) -> None: ...


class Brain:
    def __init__(
        self,
        game: Game,
        settings: Settings,
        opening: Opening,
        log: FilteringBoundLogger,
        plan: ChoosePlan | None = None,
        habits: Mapping[str, float] | None = None,
        knowledge: Knowledge | None = None,
        plugins: Sequence[Additions] = (),
    ) -> None:
        """`plan` is asked once the opening is over, unless the opening says what follows it."""
        # The gate allows for latency itself; the server's guesses would hide refused orders.
        send_game_command(game.block, GameCommand.SET_LATENCY_COMPENSATION, 0)
        self._overlay = settings.game.overlay
        self._rests_until = 0

        def choose_plan(race: Race) -> Plan:
            return opening.then or (plan or load_book(settings).usual_plan)(race)

        self.world = world = World(game, log, habits)
        self._knowledge = knowledge or Knowledge()
        world.recall(self._knowledge)
        self.gate = gate = Gate(world)
        self.directives, roster = Directives(), Roster()
        control = (world, gate, roster, self.directives)
        self.ferry = Ferry(world, gate, roster)
        self.mining = Mining(*control, self.ferry, settings.game.mining)
        self.production = Production(
            world, gate, roster, self.mining, settings.production, opening.items
        )
        self.boss = Boss(
            world, gate, self.directives, self.production, settings, choose_plan, opening.all_in
        )
        repertoire = Repertoire()
        self.host = Host(world, gate, roster, self.production, lambda: self.commander.squads)
        for additions in plugins:
            self.host.add(additions, repertoire)
        add_shipped(repertoire, micro=settings.combat.micro)
        self.commander = Commander(*control, self.ferry, settings, repertoire)
        self._scout = DroneScout(*control, self.mining)
        self._overlords = Overlords(*control)

    def play_frame(self, run: RunStage) -> None:
        world, boss, commander = self.world, self.boss, self.commander
        if world.game.frame < self._rests_until and not world.game.has_news:
            run("rest", self._rest)
            return

        def every(period: int, phase: int, name: str, work: Work) -> None:
            """The phases keep slow stages off each other's frames."""
            run(name, work, optional=True, due=world.due(period, phase))

        run("observe", world.observe)
        run("settle", self.gate.observe)

        every(48, 0, "enemy", world.enemy.update)
        if world.cold_start:
            run("resume", self._resume)
        if hosting := self.host.is_needed:
            run("hooks", partial(self.host.begin_frame, run))
        every(24, 21, "forecast", boss.review)
        every(24, 4, "strategy", boss.think)
        run("planner", boss.planner.work, optional=True, due=self._has_time_to_plan())
        run("directives", boss.relay)

        every(48, 14, "objectives", commander.decide)
        every(*DEPLOYMENT_BEAT, "deployment", commander.deploy)
        run("tactics", commander.assess, optional=True)
        every(24, 11, "detection", commander.ask_for_detection)

        run("production", self.production.update)
        run("micro", commander.fight)
        run("mining", self.mining.update)
        every(8, 3, "scout", self._scout.update)
        every(24, 19, "overlords", self._overlords.update)
        every(8, 5, "ferry", self.ferry.update)
        if hosting:
            run("hooks", self.host.end_frame)
        run("overlay", self._draw, optional=True, due=self._overlay)

        run("flush", self.gate.flush)
        every_frame = hosting or self._overlay or self.gate.is_timing
        self._rests_until = world.frame + (1 if every_frame else commander.period)

    @property
    def phase(self) -> str:
        if self.production.in_opening:
            return "opening"
        return "attacking" if self.commander.objectives.attacking else "building up"

    @property
    def enemy_builds(self) -> list[str]:
        return [belief.value for belief in self.world.enemy.builds]

    @property
    def left_opening(self) -> LeftOpening | None:
        return self.boss.watch.left

    @property
    def snapshot(self) -> Snapshot | None:
        return self.boss.snapshot

    def _has_time_to_plan(self) -> bool:
        """A step of the planner can wait, and on top of other slow work it makes a long frame."""
        world = self.world
        if not (self.boss.planner.busy and world.due(2, 1)):
            return False
        return not (world.due(*DEPLOYMENT_BEAT) or self.commander.is_judging_much)

    def _rest(self) -> None:
        self.world.rest()
        self.gate.turn.observe()
        self.mining.relay()
        self.gate.flush()

    def _resume(self) -> None:
        self.boss.resume(self._knowledge)
        self.commander.objectives.attacking = self._knowledge.attacking
        self.commander.deploy()  # the first decision to attack needs the soldiers counted

    def _draw(self) -> None:
        draw_overlay(self.world, self.commander, self.production.queue)
