"""Working through the queue: obey commands, ask the manager what can start, and start it."""

from collections import Counter
from collections.abc import Iterable
from math import inf

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.control.directives import Directives, Scouting
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.economy.mining import Mining
from bot.production.accounts import Accounts
from bot.production.construction import Construction
from bot.production.items import Command, Item, Make, Verb
from bot.production.manager import Start, choose, reachable
from bot.production.producers import Producers
from bot.production.queue import Queue
from bot.production.repairs import Repairs
from bot.rules.recipes import Recipe, recipe_for
from bot.settings import ProductionSettings
from bot.world.world import World

LONGEST_PAUSE = 12  # between looks at a queue for which nothing has changed
SHORTEST_PAUSE = 6  # once the opening is over, when a few frames no longer matter

_SCOUTING = {
    Verb.SCOUT: Scouting.STAY,
    Verb.SCOUT_LOCATION: Scouting.LOCATE,
    Verb.SCOUT_ONCE_AROUND: Scouting.ONCE_AROUND,
}
_TRICKS = {
    Verb.EXTRACTOR_TRICK_DRONE: UnitType.DRONE,
    Verb.EXTRACTOR_TRICK_ZERGLING: UnitType.ZERGLING,
}


class Production:
    def __init__(
        self,
        world: World,
        gate: Gate,
        roster: Roster,
        directives: Directives,
        mining: Mining,
        settings: ProductionSettings,
        opening: Iterable[Item],
    ) -> None:
        self._world, self._gate, self._directives = world, gate, directives
        self._settings = settings
        self.queue = Queue(opening, world.log)
        self.in_opening = True
        self.construction = Construction(world, gate, roster, mining)
        self._producers = Producers(world, gate)
        self.accounts = Accounts(world, gate, mining, self._producers, self.construction)
        self._repairs = Repairs(world, self.queue, directives)
        self._ordered: dict[int, Make] = {}  # by producer, until the order shows
        self._trick: Make | None = None  # the unit for which an extractor is to be cancelled
        self._waited: dict[Make, Counter[str]] = {}
        self._last_look = 0
        self._last_state: object = None

    def expected(self) -> Counter[Recipe]:
        """What we have or are making, with everything ordered and queued."""
        counts = self._world.holdings.count.copy()
        unpaid = [item for item in self.queue if isinstance(item, Make)]
        for item in (*unpaid, *self._ordered.values(), *(j.item for j in self.construction.jobs)):
            counts[item.recipe] += 2 if item.recipe.unit and UNITS[item.recipe.unit].twin else 1
        return counts

    def update(self) -> None:
        for item in self.construction.update() + self._refused():
            if item.step is not None:
                self.queue.put_first(item, "its last try failed")
        self._finish_trick()
        while self.queue.items and isinstance(command := self.queue.items[0], Command):
            del self.queue.items[0]
            self._obey(command)
        if self.in_opening and all(item.step is None for item in self.queue):
            self.in_opening = False
            self._world.log.info("production.opening_done")
        if self.queue.items and self._worth_a_look():
            self._start_what_can()
            self._last_look = self._world.frame

    def _refused(self) -> list[Make]:
        if not self._ordered:
            return []
        purchases, ordered = self._gate.purchases, self._ordered
        self._ordered = {unit: item for unit, item in ordered.items() if unit in purchases.pending}
        return [item for p in purchases.refused if (item := ordered.get(p.producer.id))]

    def _worth_a_look(self) -> bool:
        pause = self._world.frame - self._last_look
        if pause < SHORTEST_PAUSE and not self.in_opening:
            return False
        larvae = len(self._world.units.mine(UnitType.LARVA))
        state = (self._gate.purchases.purse(), larvae, self.queue.items[0])
        changed, self._last_state = state != self._last_state, state
        return changed or pause >= LONGEST_PAUSE

    def _start_what_can(self) -> None:
        items = reachable(self.queue.items, self._settings.window)
        budget = self.accounts.budget(items)
        if self._repairs.drop_redundant(items, budget):
            return
        head, wait = items[0], budget.wait(items[0])
        if wait.frames > 0:
            waited = self._waited.setdefault(head, Counter())
            waited[wait.cause.value] += min(self._world.frame - self._last_look, LONGEST_PAUSE)
            self._repairs.mend(head, wait, budget)
            if head not in self.queue.items[:1]:
                return
        for start in choose(items, budget, self._settings.policy, self._settings.window):
            if not self._start(start):
                break

    def _start(self, start: Start) -> bool:
        item, log = start.item, self._world.log
        if not (
            self.construction.begin(item)
            if item.recipe.producer == UnitType.DRONE
            else self._order(item)
        ):
            return False
        self.queue.items.remove(item)
        if start.reason:
            log.info("queue.reordered", item=str(item), reason=start.reason)
        waited = dict(self._waited.pop(item, {}))
        log.info("production.started", item=str(item), step=item.step, waited=waited)
        return True

    def _order(self, item: Make) -> bool:
        territory = self._world.territory
        colony = item.recipe.producer == UnitType.CREEP_COLONY
        base = self.construction.sites.base_for(item) if colony else None
        producer = self._producers.pick(item, (base or territory.main).center)
        if producer is None or not self._gate.make(producer, item.recipe):
            return False
        self._ordered[producer.id] = item
        return True

    def _obey(self, command: Command) -> None:
        directives, me, verb = self._directives, self._world.game.me, command.verb
        self._world.log.info("production.started", item=str(command), step=command.step, waited={})
        if verb in _SCOUTING:
            directives.scouting = _SCOUTING[verb]
        elif verb in _TRICKS:
            self._begin_trick(Make(recipe_for(_TRICKS[verb]), step=command.step))
        elif verb in (Verb.START_GAS, Verb.STOP_GAS):
            directives.gas_target = inf if verb is Verb.START_GAS else 0
        elif verb is Verb.GAS_UNTIL:
            bank = self._gate.purchases.purse().gas
            directives.gas_target = me.gathered_gas + command.amount - bank
        elif verb in (Verb.AGGRESSIVE, Verb.DEFENSIVE):
            directives.aggressive = verb is Verb.AGGRESSIVE
        elif verb is Verb.NONADAPTIVE:
            directives.adaptive = False

    def _begin_trick(self, unit: Make) -> None:
        """A drone that becomes an extractor frees its supply, and comes back when cancelled."""
        steps: list[Item] = [unit]
        extractor = Make(recipe_for(UnitType.EXTRACTOR), step=unit.step)
        blocked = self._gate.purchases.purse().supply < unit.recipe.supply
        if blocked and self.construction.sites.base_for(extractor, self.construction.planned):
            self._trick = unit
            steps = [extractor, unit, Command(Verb.QUEUE_BARRIER, step=unit.step)]
        self.queue.items[:0] = steps

    def _finish_trick(self) -> None:
        unit = self._trick
        if unit is None or unit in self.queue.items or unit in self._ordered.values():
            return
        self._trick = None
        unfinished = [u for u in self._world.units.mine(UnitType.EXTRACTOR) if not u.completed]
        if unfinished:
            self._gate.cancel(max(unfinished, key=lambda extractor: extractor.first_seen))
