"""The combat commander: runs the missions, has their skirmishes judged, and runs the micro."""

from collections.abc import Iterator
from itertools import islice
from math import ceil

from bot.combat.chase import Chase
from bot.combat.deployment import Deployment
from bot.combat.detection import needs_detection
from bot.combat.judgement import Judge
from bot.combat.micro import QUICK_PERIOD, Battlefield, Scene, act
from bot.combat.militia import Militia
from bot.combat.missions.mission import Briefing
from bot.combat.movement import Movement
from bot.combat.objectives import Objectives
from bot.combat.repertoire import Repertoire
from bot.combat.skirmishes import LARGE_BATTLE, Skirmishes
from bot.combat.squad import Squad
from bot.control.directives import Directives
from bot.control.ferry import Ferry
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.rules.geometry import Point
from bot.settings import Settings
from bot.world.unit import Unit
from bot.world.world import World

ROUND_PERIOD = 8  # frames between two verdicts on one skirmish
SLOW_BATTLE = 3000  # pairs of units. So large a battle turns slowly, and is judged half as often.
# Not the frames on which marchers decide, or some would set off early.
ROUND_PHASE, ROUND_FRAMES = 2, 4
MILITIA_PERIOD = 4
CALM_PERIOD = 4  # with nobody fighting, running or chasing
ORDERS_A_FRAME = 30


class Commander:
    def __init__(
        self,
        world: World,
        gate: Gate,
        roster: Roster,
        directives: Directives,
        ferry: Ferry,
        settings: Settings,
        repertoire: Repertoire,
    ) -> None:
        self._world, self._directives = world, directives
        self._chase = Chase(world, gate, settings.combat.predictor)
        self._behaviours = repertoire.behaviours
        self._field = Battlefield(world, gate, self._chase)
        self._judge = judge = Judge(world, settings.tuning)
        self.objectives = Objectives(world, directives, settings.combat.attack, settings.tuning)
        self._briefing = Briefing(world, gate, ferry, directives, settings, self.objectives, judge)
        self._deployment = Deployment(self._briefing, repertoire.missions)
        self._movement = Movement(world, self._briefing.points)
        self._skirmishes = Skirmishes(world, self._chase, self._movement, judge)
        self._militia = Militia(world, gate, roster, self._chase)
        self._soldiers: list[Unit] = []
        self._round: Iterator[None] = iter(())
        self._next_round = 0
        self.squads: list[Squad] = []

    @property
    def aims(self) -> dict[int, Point]:
        return self._chase.aims

    @property
    def behaviours(self) -> dict[int, str]:
        """The behaviour that gave each soldier its last order."""
        return self._field.doing

    @property
    def period(self) -> int:
        """The frames until the army next needs a thought, if there is no news."""
        if self._skirmishes.pairs > LARGE_BATTLE:
            return 1  # two frames' work would make one long frame
        skirmishes = (skirmish for squad in self.squads for skirmish in squad.skirmishes)
        busy = self._chase.aims or any(
            s.contested and (s.pressed or not s.fleeing) for s in skirmishes
        )
        # The orders of a large army do not fit into one frame.
        room = CALM_PERIOD * ORDERS_A_FRAME // (len(self._soldiers) or 1)
        return max(min(QUICK_PERIOD if busy else CALM_PERIOD, room), 1)

    @property
    def is_judging_much(self) -> bool:
        """Whether this frame is one of those that the verdicts on large battles fill."""
        in_round = (self._world.frame - ROUND_PHASE) % ROUND_PERIOD < ROUND_FRAMES
        return in_round and self._skirmishes.pairs > LARGE_BATTLE

    def decide(self) -> None:
        self.objectives.decide(self._soldiers)
        self._chase.tidy()
        self._judge.tidy()

    def deploy(self) -> None:
        own = self._world.units.own.values()
        self._soldiers = [unit for unit in own if unit.profile.soldier and unit.completed]
        self._briefing.update(self._soldiers)
        self.squads = self._deployment.deploy(self._soldiers)
        self._movement.refresh(self.squads)
        self._round = iter(())

    def assess(self) -> None:
        """Battles are judged in turn, so that the work is spread over a few frames."""
        frame = self._world.frame
        if frame >= self._next_round:
            period = ROUND_PERIOD * (2 if self._skirmishes.pairs > SLOW_BATTLE else 1)
            self._next_round = frame + period - (frame - ROUND_PHASE) % ROUND_PERIOD
            self._round = self._skirmishes.assess(self.squads)
        steps = max(ceil(self._skirmishes.steps / ROUND_FRAMES), 1)
        for _ in islice(self._round, steps * self._world.elapsed):
            pass

    def ask_for_detection(self) -> None:
        self._directives.detection = needs_detection(self._briefing, self.squads)

    def fight(self) -> None:
        if self._world.due(MILITIA_PERIOD, 1):
            gone = {
                u for squad in self.squads for s in squad.skirmishes if s.gives_way for u in s.units
            }
            self._militia.update([unit for unit in self._soldiers if unit not in gone])
        self._field.landings = self._directives.landings
        self._field.update()
        for squad in self.squads:
            for skirmish in squad.skirmishes:
                act(Scene(self._field, squad, skirmish), self._behaviours)
