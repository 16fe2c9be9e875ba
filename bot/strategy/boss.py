"""The strategy boss: watches over the opening, and fills the queue once it is over."""

from bot.bwapi.commands import send_game_command
from bot.bwapi.ids import GameCommand, UnitType
from bot.control.directives import Directives, Scouting
from bot.control.gate import Gate
from bot.production.items import Command, Item, Make, Urgency, Verb
from bot.production.production import Production
from bot.strategy import colonies, emergencies, gas, hatcheries, spending, supply, tech
from bot.strategy.balance import Balance
from bot.strategy.mix import choose_mix
from bot.strategy.situation import ONE_BASE_ATTACKS, Mix, Situation
from bot.strategy.status import log_status
from bot.strategy.unseen import UnseenArmy
from bot.world.enemy.beliefs import Belief
from bot.world.unit import Unit
from bot.world.world import World

THINK_PERIOD = 12
REVIEW_PERIOD = 48
STATUS_PERIOD = 720
MARCH_MINUTES = 0.4  # the enemy goes on producing while an attack of ours walks over
DRONES_TO_SCOUT = 11
_SCOUTS = (Verb.SCOUT, Verb.SCOUT_LOCATION, Verb.SCOUT_ONCE_AROUND)


class Boss:
    def __init__(
        self,
        world: World,
        gate: Gate,
        directives: Directives,
        production: Production,
        may_resign: bool,
    ) -> None:
        self._world, self._gate, self._directives = world, gate, directives
        self._production, self._may_resign = production, may_resign
        self.intel = world.enemy
        self._unseen = UnseenArmy(world)
        self._balance = Balance(world, self.intel)
        self._mix: Mix = {}
        self._scouted = False
        self._scouts_sent = 0

    def update(self) -> None:
        world = self._world
        self._pass_on_commands()
        self._unseen.note_deaths()
        if world.due(REVIEW_PERIOD):
            self._review()
        if self._production.in_opening and any(self._is_setback(unit) for unit in world.units.died):
            self._leave_book("a building was lost")
        if not world.due(THINK_PERIOD, 4):
            return
        now = self._situation()
        if world.due(STATUS_PERIOD, 4):
            log_status(now)
        for building in emergencies.to_cancel(now):
            world.log.info("strategy.cancel", item=repr(building))
            self._gate.cancel(building)
        emergencies.rebuild(now)
        self._send_scout(now)
        if self._production.in_opening:
            self._watch_opening(now)
        else:
            self._steer(now)

    def _pass_on_commands(self) -> None:
        commands, directives = self._production.commands, self._directives
        directives.adaptive = commands.adaptive
        if commands.scouts_asked > self._scouts_sent:
            directives.scouting, self._scouts_sent = commands.scouting, commands.scouts_asked
        if self._production.in_opening:
            directives.gas_target, directives.gas_drones = commands.gas_target, commands.gas_drones
            directives.aggressive = commands.aggressive

    def _situation(self) -> Situation:
        plans, menace = self.intel.beliefs, self._balance.menace
        return Situation(self._world, self._production, plans, menace, self._mix)

    def _review(self) -> None:
        world, directives = self._world, self._directives
        self._put_off_hatcheries(self.intel.update())
        self._unseen.update(self.intel.beliefs)
        directives.unseen_army = self._unseen.value + self._unseen.rate * MARCH_MINUTES
        directives.expect_cloak = Belief.CLOAK in self.intel.beliefs
        self._balance.update(self._unseen.value)
        self._mix = choose_mix(world)
        if self._may_resign and emergencies.is_hopeless(world):
            world.log.info("strategy.resign", reason="nothing can be rebuilt")
            send_game_command(world.game.block, GameCommand.LEAVE_GAME)

    def _put_off_hatcheries(self, news: list[Belief]) -> None:
        """The third for any early attack, and even the second for an early pool."""
        expanded = len(self._world.territory.halls) > 1
        pressed = Belief.EARLY_POOL in news or (expanded and ONE_BASE_ATTACKS.intersection(news))
        if pressed and self._directives.adaptive:
            self._call_off_hatcheries("an early attack is coming")

    def _call_off_hatcheries(self, reason: str) -> None:
        self._production.queue.drop(_is_hatchery, reason)
        for job in list(self._production.construction.jobs):
            if _is_hatchery(job.item):
                self._production.construction.abandon(job, reason)

    def _is_setback(self, unit: Unit) -> bool:
        ours = unit.owner == self._world.game.me.id
        return ours and unit.spec.building and unit.completed and not unit.profile.armed

    def _watch_opening(self, now: Situation) -> None:
        if not self._directives.adaptive:
            return
        if reason := emergencies.reason_to_leave_book(now):
            self._leave_book(reason)
        else:
            colonies.fortify(now)
            spending.guard_opening(now)

    def _leave_book(self, reason: str) -> None:
        self._world.log.info("strategy.left_book", reason=reason)
        self._production.queue.drop(lambda item: item.step is not None, reason)
        self._call_off_hatcheries(reason)

    def _steer(self, now: Situation) -> None:
        self._directives.aggressive = True
        if now.hard_pressed or (now.in_danger and not now.starving):
            self._production.queue.drop(_is_spare_drone, "the enemy is at the door")
            now = self._situation()
        colonies.fortify(now)
        supply.keep_supplied(now)
        gas.staff_extractors(now, self._directives)
        gas.add_extractors(now)
        tech.advance_tech(now)
        hatcheries.add_hatcheries(now)
        self._directives.secure_natural = hatcheries.ready_for_natural(now)
        spending.spend_larvae(now)

    def _send_scout(self, now: Situation) -> None:
        """If the opening has no word on it. Against Zerg the overlords see enough."""
        world = self._world
        self._scouted |= self._directives.scouting is not Scouting.NONE or any(
            isinstance(item, Command) and item.verb in _SCOUTS for item in self._production.queue
        )
        enough = len(world.units.mine(UnitType.DRONE)) >= DRONES_TO_SCOUT
        if not self._scouted and enough and not now.mirror and not now.in_danger:
            self._directives.scouting = Scouting.STAY


def _is_hatchery(item: Item) -> bool:
    return isinstance(item, Make) and item.recipe.unit == UnitType.HATCHERY


def _is_spare_drone(item: Item) -> bool:
    if not isinstance(item, Make):
        return False
    return item.recipe.unit == UnitType.DRONE and item.urgency is Urgency.NORMAL
