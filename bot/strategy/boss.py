"""The strategy boss: follows the opening and then the plan, and queues what the planner asks."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from math import inf

from bot.bwapi.commands import send_game_command
from bot.bwapi.ids import GameCommand, Race, UnitType
from bot.control.directives import Directives, Posture, Scouting, ScoutTrip
from bot.control.gate import Gate
from bot.production.commands import SCOUTS
from bot.production.items import Urgency
from bot.production.production import Production
from bot.rules.clock import MINUTE, SECOND
from bot.settings import Settings
from bot.strategy import emergencies
from bot.strategy.opening_watch import OpeningWatch
from bot.strategy.planner.snapshot import Snapshot, Targets
from bot.strategy.planner.spending import Decision, spend
from bot.strategy.plans.model import Plan
from bot.strategy.progress import Progress, opening_targets
from bot.strategy.replanning import Replanner
from bot.strategy.resuming import rest_of_opening
from bot.strategy.survey import Survey, is_queued_drone
from bot.world.enemy.tech import needs_a_drone_scout
from bot.world.knowledge import Knowledge
from bot.world.lead import believed_lead
from bot.world.unit import Unit
from bot.world.world import World

STATUS_PERIOD = 30 * SECOND
LEAD_JUDGED_AT = 9 * MINUTE  # by then an opening has done what it could

ChoosePlan = Callable[[Race], Plan]


class Boss:
    def __init__(
        self,
        world: World,
        gate: Gate,
        directives: Directives,
        production: Production,
        settings: Settings,
        choose_plan: ChoosePlan,
        all_in: Plan | None,
    ) -> None:
        self._world, self._gate, self._directives = world, gate, directives
        self._production, self._choose_plan, self._all_in = production, choose_plan, all_in
        self._tuning, self._may_resign = settings.tuning, settings.game.resign
        self._survey = Survey(world, production, settings)
        self.watch = OpeningWatch(world, production, settings.tuning)
        self.planner = Replanner(world, settings.tuning)
        self.progress: Progress | None = None
        self.snapshot: Snapshot | None = None
        self.lead: float | None = None  # as last believed, up to `LEAD_JUDGED_AT`
        self._planned_against: Race | None = None
        self._trips_passed_on = self._past_drops = 0
        self._attack_ordered = self._went_all_in = False
        self._push_until = 0
        self._status_due = 0

    def resume(self, knowledge: Knowledge) -> None:
        """On the first frame of a game that begins from a position."""
        world, production = self._world, self._production
        production.queue.items = rest_of_opening(production.queue.items, world)
        world.log.info("strategy.resumed", steps_left=len(production.queue))
        if knowledge.push_began is not None:
            self._push(knowledge.push_began)
        if world.territory.enemy_start or any(u.profile.soldier for u in world.units.own.values()):
            self._directives.scout_trip = ScoutTrip(Scouting.NONE)  # the first trip is past
        if not production.queue:
            production.in_opening = False
            self._take_up_plan().resume(knowledge.stage, attacking=knowledge.attacking)

    @property
    def plan_on_trial(self) -> str | None:
        """The plan that the result says something about. After an all-in, it says little."""
        plan = self.progress and self.progress.plan
        return None if not plan or plan.ends or self._went_all_in else plan.name

    def relay(self) -> None:
        """At every thought: turn the opening's commands and the plan's timing into directives."""
        commands, directives = self._production.commands, self._directives
        in_opening = self._production.in_opening
        if in_opening:
            self.watch.note_losses()
            directives.gas_target, directives.gas_drones = commands.gas_target, commands.gas_drones
            if self.watch.bent and commands.adaptive:  # its gas may no longer be of any use
                crews = self.planner.course.gas_drones, commands.gas_drones
                directives.gas_drones = min(crew for crew in crews if crew is not None)
        if commands.scouts_asked > self._trips_passed_on:
            self._trips_passed_on = commands.scouts_asked
            directives.scout_trip = ScoutTrip(commands.scouting)
        directives.landings = self._production.construction.landings
        planned_drops = self._past_drops + (self.progress.drops_asked if self.progress else 0)
        directives.drops_asked = commands.drops_asked + planned_drops
        directives.target = (self.progress and self.progress.target) or commands.target
        if commands.attack and not self._attack_ordered:
            self._push(self._world.frame)
        self._attack_ordered = commands.attack
        if self._world.frame < self._push_until or (self.progress and self.progress.is_committed):
            directives.posture = Posture.ATTACK
        elif in_opening and not commands.aggressive:
            directives.posture = Posture.DEFEND
        else:
            holds = self.progress and self.progress.holds_army
            directives.posture = Posture.HARASS if holds else Posture.JUDGE

    def review(self) -> None:
        world = self._world
        self._survey.review()
        construction, directives = self._production.construction, self._directives
        directives.wall_gap = construction.sites.wall_gap
        directives.blocked_sites = tuple(construction.sites.blocked)
        building = (job.site.base.center for job in construction.jobs if job.expands)
        directives.sites = tuple(dict.fromkeys((*directives.blocked_sites, *building)))
        if self._may_resign and emergencies.is_hopeless(world):
            world.log.info("strategy.resign", reason="nothing can be rebuilt")
            send_game_command(world.game.block, GameCommand.LEAVE_GAME)

    def think(self) -> None:
        world, production = self._world, self._production
        in_opening = production.in_opening
        targets = opening_targets(world, production.queue) if in_opening else self._follow_plan()
        snapshot = self._survey.snapshot(targets, self.planner.course, bent=self.watch.bent)
        self.snapshot, decision = snapshot, spend(snapshot, self._tuning)
        self.planner.consider(snapshot, decision)
        if decision.hard_pressed and any(i.urgency > Urgency.NORMAL for i, _ in decision.requests):
            production.queue.drop(
                partial(is_queued_drone, Urgency.NORMAL), "the enemy is at the door"
            )
        for item, reason in decision.requests:
            production.queue.add(item, reason)
            if item.urgency > Urgency.NORMAL:
                self.watch.bend(reason)
        self.watch.put_off_hatcheries()
        if production.in_opening:
            self.watch.update(hard_pressed=decision.hard_pressed)
        else:
            self._direct(decision)
        for building in emergencies.to_cancel(world, snapshot.minerals):
            world.log.info("strategy.cancel", item=repr(building))
            self._gate.cancel(building)
        if not decision.hard_pressed:
            self._send_first_scout()
        if world.frame >= self._status_due:
            self._status_due = (world.frame // STATUS_PERIOD + 1) * STATUS_PERIOD
            self._log_status(decision)
            if world.frame < LEAD_JUDGED_AT + STATUS_PERIOD:
                self.lead = round(believed_lead(world), 3)

    def _follow_plan(self) -> Targets:
        progress = self._take_up_plan()
        if progress.update():
            self._push(self._world.frame)
        self._went_all_in |= progress.is_committed
        if progress.over:
            self.progress = self._all_in = None
            self._past_drops = progress.drops_asked
            return self._follow_plan()
        return progress.targets

    def _take_up_plan(self) -> Progress:
        world = self._world
        news = self._planned_against != world.enemy_race  # a Random enemy may show it late
        if self.progress is None or (news and not self._all_in):
            self._planned_against = world.enemy_race
            plan = self._all_in or self._choose_plan(world.enemy_race)
            self.progress = Progress(world, plan, self._tuning)
        return self.progress

    def _push(self, began: int) -> None:
        self._push_until = began + self._tuning.push_seconds * SECOND

    def _direct(self, decision: Decision) -> None:
        directives = self._directives
        directives.gas_target, directives.secure_natural = inf, decision.secure_natural
        directives.gas_drones = decision.course.gas_drones

    def _send_first_scout(self) -> None:
        """If the opening has no word on it."""
        world, production = self._world, self._production
        if self._directives.scout_trip or not needs_a_drone_scout(world.enemy_race):
            return
        enough = len(world.units.mine(UnitType.DRONE)) >= self._tuning.drones_to_scout
        if enough and not any(command.verb in SCOUTS for command in production.to_come()):
            self._directives.scout_trip = ScoutTrip(Scouting.STAY)

    def _log_status(self, decision: Decision) -> None:
        world, me = self._world, self._world.game.me
        world.log.info(
            "strategy.status",
            drones=len(world.units.mine(UnitType.DRONE)),
            bases=len(world.territory.halls),
            bank=f"{me.minerals}/{me.gas}",
            supply=f"{me.supply_used // 2}/{me.supply_total // 2}",
            army=_census(world.units.own.values()),
            enemy=_census(world.units.enemy.values()),
            shortfall=round(decision.shortfall),
            traded=f"{world.army_lost:.0f} for {world.army_killed:.0f}",
            form=round(world.form.trade, 2),
        )


def _census(units: Iterable[Unit]) -> str:
    armed = (u for u in units if (u.profile.armed or u.profile.soldier) and not u.spec.worker)
    names = Counter(unit.spec.name.partition("_")[2].lower() for unit in armed)
    return ", ".join(f"{count} {name}" for name, count in names.most_common())
