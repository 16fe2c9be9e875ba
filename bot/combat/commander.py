"""The combat commander: deploys squads, has their skirmishes judged, and runs each unit's micro."""

from bot.combat.chase import Chase
from bot.combat.deployment import Deployment
from bot.combat.escort import Escort
from bot.combat.micro import Battlefield, Scene, act
from bot.combat.militia import Militia
from bot.combat.objectives import Objectives
from bot.combat.routes import Routes
from bot.combat.squad import LONERS, Squad
from bot.combat.verdicts import Verdicts
from bot.control.directives import Directives
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.rules.geometry import Point
from bot.settings import Settings
from bot.world.unit import Unit
from bot.world.world import World

ASSESS_PERIOD = 8
ASSESS_PHASE = 2  # not among the frames on which marchers decide, or some would set off early
MILITIA_PERIOD = 4


class Commander:
    def __init__(
        self,
        world: World,
        gate: Gate,
        roster: Roster,
        directives: Directives,
        settings: Settings,
    ) -> None:
        self._world = world
        self._chase = Chase(world, gate, settings.combat.predictor)
        self._field = Battlefield(world, gate, self._chase)
        self._routes = Routes(world, directives)
        self.objectives = Objectives(world, directives, settings.combat.attack, settings.tuning)
        self._deployment = Deployment(world, self._routes, self.objectives)
        self._verdicts = Verdicts(world, self._chase, self._routes)
        self._escort = Escort(world, gate, roster)
        self._militia = Militia(world, gate, roster, self._chase)
        self._soldiers: list[Unit] = []
        self._deployed: list[Squad] = []  # not yet assessed
        self.squads: list[Squad] = []

    @property
    def aims(self) -> dict[int, Point]:
        return self._chase.aims

    def decide(self) -> None:
        self.objectives.decide(self._soldiers)
        self._chase.tidy()
        self._verdicts.tidy()

    def deploy(self) -> None:
        self._routes.update(len(self._soldiers))
        self._deployed = self._deployment.squads(self._muster())

    def assess(self) -> None:
        self.squads, soldiers, enemies = self._deployed, self._muster(), self._verdicts.enemies()
        away = {u for s in self.squads if s.stance in LONERS for u in s.units}
        allies = [unit for unit in soldiers if unit not in away]
        for squad in self.squads:
            self._verdicts.assess(squad, allies, enemies)

    def escort(self) -> None:
        self._escort.update(self.squads)

    def _muster(self) -> list[Unit]:
        own = self._world.units.own.values()
        self._soldiers = [unit for unit in own if unit.profile.soldier and unit.completed]
        return self._soldiers

    def fight(self) -> None:
        if self._world.due(MILITIA_PERIOD, 1):
            self._militia.update(self._soldiers)
        self._field.update()
        for squad in self.squads:
            for skirmish in squad.skirmishes:
                act(Scene(self._field, squad, skirmish))
