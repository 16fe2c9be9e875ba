"""Working through the queue: obey commands, ask the manager what can start, and start it."""

from collections import Counter
from collections.abc import Iterable
from math import ceil, inf

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.control.directives import Directives, Scouting
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.economy.mining import Mining
from bot.production.accounts import Accounts
from bot.production.construction import Construction
from bot.production.forecast import Budget
from bot.production.items import Command, Item, Make, Urgency, Verb
from bot.production.manager import Start, choose, reachable
from bot.production.producers import Producers
from bot.production.queue import Queue
from bot.production.repairs import Repairs
from bot.production.trick import TRICKS, Trick
from bot.rules.recipes import Recipe
from bot.settings import ProductionSettings
from bot.world.world import World

LONGEST_PAUSE = 12  # between looks at the queue
LOOK_PHASE = 4  # the strategy boss's frame, on which the holdings have been counted already
MOST_TRIES = 4  # of a step of the opening

_SCOUTING = {
    Verb.SCOUT: Scouting.STAY,
    Verb.SCOUT_LOCATION: Scouting.LOCATE,
    Verb.SCOUT_ONCE_AROUND: Scouting.ONCE_AROUND,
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
        self._producers = Producers(world, gate, roster)
        self.accounts = Accounts(world, gate, mining, self._producers, self.construction)
        self._repairs = Repairs(world, self.queue, directives)
        self._ordered: dict[int, Make] = {}  # by producer, until the order shows
        self._trick = Trick(world, gate)
        self._failures: Counter[Make] = Counter()
        self._waited: dict[Make, Counter[str]] = {}
        self._last_look = self._next_look = 0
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
            self._try_again(item)
        if unit := self._trick.unit:
            self._trick.update(unit in self.queue or unit in self._ordered.values())
        items = self.queue.items
        while items and isinstance(head := items[0], Command) and head.verb not in TRICKS:
            del items[0]
            self._obey(head)
        if self.in_opening and all(item.step is None for item in items):
            self.in_opening = False
            self._world.log.info("production.opening_done")
        if items and self._worth_a_look():
            self._next_look = self._world.frame + LONGEST_PAUSE
            if isinstance(head := items[0], Command):
                self._begin_trick(head)
            else:
                self._start_what_can()
            self._last_look = self._world.frame

    def _try_again(self, item: Make) -> None:
        """What the strategy boss asked for it will ask for again, if it still wants it."""
        if item.step is None:
            return
        self._failures[item] += 1
        if self._failures[item] < MOST_TRIES:
            self.queue.put_first(item, "its last try failed")
        else:
            self._world.log.info("queue.dropped", item=str(item), reason="every try failed")

    def _refused(self) -> list[Make]:
        if not self._ordered:
            return []
        purchases, ordered = self._gate.purchases, self._ordered
        self._ordered = {unit: item for unit, item in ordered.items() if unit in purchases.pending}
        return [item for p in purchases.refused if (item := ordered.get(p.producer.id))]

    def _worth_a_look(self) -> bool:
        """A few frames matter only in the opening and in an emergency."""
        world, head = self._world, self.queue.items[0]
        if any(purchase.half_shown for purchase in self._gate.purchases.pending.values()):
            return False
        if not (self.in_opening or (isinstance(head, Make) and head.urgency is Urgency.EMERGENCY)):
            return world.due(LONGEST_PAUSE, LOOK_PHASE)
        state = (self._gate.purchases.purse(), len(world.units.mine(UnitType.LARVA)), head)
        changed, self._last_state = state != self._last_state, state
        return changed or world.frame >= self._next_look

    def _start_what_can(self) -> None:
        policy, window = self._settings.policy, self._settings.window
        items = reachable(self.queue.items, window)
        budget = self.accounts.budget(items)
        if self._repairs.drop_redundant(items, budget):
            return
        builders = len(self.construction.jobs)
        for start in choose(items, budget, policy, window):
            if start.item in budget.errands and len(self.construction.jobs) > builders:
                self._next_look = 0  # where it goes may depend on the building just begun
                break
            if not self._start(start) and not start.reason:
                break
        if self.queue.items[:1] == items[:1]:
            self._wait_for(items[0], budget)

    def _wait_for(self, head: Make, budget: Budget) -> None:
        frame, wait = self._world.frame, budget.wait(head)
        # A new head has not been waiting since the last look.
        frames = min(frame - self._last_look, LONGEST_PAUSE) if head in self._waited else 0
        if head not in self._waited:
            self._waited = {item: w for item, w in self._waited.items() if item in self.queue}
        self._waited.setdefault(head, Counter())[wait.cause.value] += frames
        if wait.frames < LONGEST_PAUSE:
            self._next_look = frame + ceil(wait.frames)
        self._repairs.mend(head, wait, budget, frames)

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
        waited = dict(+self._waited.pop(item, Counter()))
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
        elif verb in (Verb.START_GAS, Verb.STOP_GAS):
            directives.gas_target = inf if verb is Verb.START_GAS else 0
        elif verb is Verb.GAS_UNTIL:
            bank = self._gate.purchases.purse().gas
            directives.gas_target = me.gathered_gas + command.amount - bank
        elif verb in (Verb.AGGRESSIVE, Verb.DEFENSIVE):
            directives.aggressive = verb is Verb.AGGRESSIVE
        elif verb is Verb.NONADAPTIVE:
            directives.adaptive = False

    def _begin_trick(self, command: Command) -> None:
        parts = self._trick.parts(command)
        if steps := self._trick.begin(*parts, self.accounts.budget(parts)):
            self.queue.items[:1] = steps
            self._obey(command)
