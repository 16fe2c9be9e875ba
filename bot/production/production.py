"""Working through the queue: obey commands, ask the manager what can start, and start it."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from math import ceil
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.economy.mining import Mining
from bot.production.accounts import Accounts
from bot.production.commands import Commands
from bot.production.construction import Construction
from bot.production.forecast import Budget, Cause
from bot.production.items import Branch, Command, Item, Make, Urgency, Verb
from bot.production.manager import Start, choose, fillers, reachable
from bot.production.overlords import ITEMS_FORESEEN, overlord_due
from bot.production.producers import Producers
from bot.production.queue import Queue
from bot.production.repairs import Repairs
from bot.production.trick import TRICKS, Trick
from bot.production.triggers import Triggers
from bot.rules.recipes import Recipe
from bot.settings import ProductionSettings
from bot.world.world import World

LONGEST_PAUSE = 12  # between looks at the queue
LOOK_PHASE = 4  # the strategy boss's frame, on which the holdings have been counted already
MOST_TRIES = 4  # of a step of the opening


class HeldUp(NamedTuple):
    """The opening's next item, and why it has not started."""

    item: Make
    cause: Cause
    frames: float  # forecast until it can; inf if that cannot be foreseen


class Production:
    def __init__(
        self,
        world: World,
        gate: Gate,
        roster: Roster,
        mining: Mining,
        settings: ProductionSettings,
        opening: Iterable[Item],
    ) -> None:
        self._world, self._gate = world, gate
        self._settings = settings
        self.queue = Queue(opening, world.log)
        self.in_opening = True
        self.commands = Commands()
        self.held_up: HeldUp | None = None  # as of the last look at the queue
        self._triggers = triggers = Triggers(world)
        self.construction = Construction(world, gate, roster, mining, wall=settings.wall)
        self._producers = Producers(world, gate, roster)
        self.accounts = Accounts(world, gate, mining, self._producers, self.construction, triggers)
        self._repairs = Repairs(world, self.queue, self.commands, triggers)
        self._ordered: dict[int, Make] = {}  # by producer, until the order shows
        self._trick = Trick(world, gate)
        self._failures: Counter[Make] = Counter()
        self._waited: dict[Make, Counter[str]] = {}
        self._last_look = self._next_look = self._next_overlord_check = 0
        self._last_state: object = None
        self._unlogged = True

    def expected(self) -> Counter[Recipe]:
        """What we have or are making, with everything ordered and queued."""
        counts = self._world.holdings.count.copy()
        unpaid = [item for item in self.queue if isinstance(item, Make)]
        for item in (*unpaid, *self._ordered.values(), *(j.item for j in self.construction.jobs)):
            counts[item.recipe] += item.recipe.yields
        return counts

    def update(self) -> None:
        if self._unlogged:  # a game that begins from a position has cut its steps by now
            self._unlogged = False
            self._log_steps(self.queue)
        for item in self.construction.update() + self._refused():
            self._try_again(item)
        if unit := self._trick.unit:
            self._trick.update(unit in self.queue or unit in self._ordered.values())
        self._pass_commands()
        items = self.queue.items
        if self.held_up and self.held_up.item not in items:
            self.held_up = None
        if self.in_opening and all(item.step is None for item in items):
            self.in_opening = self.commands.save_larvae = False
            self._world.log.info("production.opening_done")
        if items and self._worth_a_look():
            self._next_look = self._world.frame + LONGEST_PAUSE
            if isinstance(head := items[0], Command):
                self._begin_trick(head)
            else:
                self._time_overlord()
                self._start_what_can()
            self._last_look = self._world.frame

    def to_come(self) -> list[Command]:
        """The commands that have yet to act, on either side of any branch."""
        commands, items = list(self._triggers.armed), list(self.queue)
        for item in items:
            if isinstance(item, Branch):
                items += item.then + item.otherwise
            elif isinstance(item, Command):
                commands.append(item)
        return commands

    def _pass_commands(self) -> None:
        items, world = self.queue.items, self._world
        while items and not isinstance(head := items[0], Make):
            if isinstance(head, Branch):
                if self._ordered:
                    break  # a count should include what has just been ordered
                holds = head.condition.holds(world)
                items[:1] = side = head.then if holds else head.otherwise
                self._log_steps(side)
                world.log.info("production.branch", item=str(head), step=head.step, holds=holds)
            elif head.verb in TRICKS:
                break
            elif not self._triggers.is_due(head, self._unplaced()):
                self._triggers.armed.append(head)
                self.commands.aggressive &= head.verb is not Verb.ATTACK
                del items[0]
            else:
                self._obey(head)
                del items[0]
        if self._triggers.armed and world.due(LONGEST_PAUSE, LOOK_PHASE):
            for command in self._triggers.due_commands(self._unplaced()):
                self._obey(command)

    def _log_steps(self, items: Iterable[Item]) -> None:
        steps = [
            (item.step, str(item), "" if isinstance(item, Branch) else str(item.trigger or ""))
            for item in items
            if item.step is not None
        ]
        if steps:
            supply = self._world.game.me.supply_used
            self._world.log.info("opening.written", supply=supply, steps=steps)

    def _unplaced(self) -> list[Recipe]:
        return [job.item.recipe for job in self.construction.jobs]

    def _time_overlord(self) -> None:
        if not self.in_opening or self._world.frame < self._next_overlord_check:
            return
        self._next_overlord_check = self._world.frame + LONGEST_PAUSE
        queue = self.queue.items
        items = list(islice((item for item in queue if isinstance(item, Make)), ITEMS_FORESEEN))
        if any(item.movable for item in items[1:]) and (
            due := overlord_due(items, self.accounts.budget(items))
        ):
            overlord, unit = due
            queue.remove(overlord)
            queue.insert(queue.index(unit), overlord)

    def _try_again(self, item: Make) -> None:
        """What the strategy boss asked for it will ask for again, if it still wants it.

        A gas steal that has failed has been seen coming.
        """
        if item.step is None or item.steals_gas:
            return
        self._failures[item] += 1
        if self._failures[item] < MOST_TRIES:
            self.queue.put_first(item, "its last try failed")
        else:
            reason = "every try failed"
            self._world.log.info("queue.dropped", item=str(item), reason=reason, step=item.step)

    def _refused(self) -> list[Make]:
        if not self._ordered:
            return []
        purchases, ordered = self._gate.purchases, self._ordered
        self._ordered = {unit: item for unit, item in ordered.items() if unit in purchases.pending}
        return [item for p in purchases.refused if (item := ordered.get(p.producer.id))]

    def _worth_a_look(self) -> bool:
        """A few frames matter only in the opening and in an emergency."""
        world, head = self._world, self.queue.items[0]
        pending = self._gate.purchases.pending.values()
        if isinstance(head, Branch) or any(purchase.half_shown for purchase in pending):
            return False
        if not (self.in_opening or (isinstance(head, Make) and head.urgency is Urgency.EMERGENCY)):
            return world.due(LONGEST_PAUSE, LOOK_PHASE)
        state = (self._gate.purchases.purse(), len(world.units.mine(UnitType.LARVA)), head)
        changed, self._last_state = state != self._last_state, state
        return changed or world.frame >= self._next_look

    def _start_what_can(self) -> None:
        policy, window = self._settings.policy, self._settings.window
        items = reachable(self.queue.items, window)
        spare = fillers(self.queue.items, items)
        budget = self.accounts.budget(items + spare)
        if self._repairs.drop_redundant(items + spare, budget):
            return
        builders = len(self.construction.jobs)
        may_fill = not self.commands.save_larvae
        for start in choose(self.queue.items, budget, policy, window, may_fill):
            if start.item in budget.errands and len(self.construction.jobs) > builders:
                self._next_look = 0  # where it goes may depend on the building just begun
                break
            if not self._start(start) and not start.reason:
                break
        if self.queue.items[:1] == items[:1]:
            self._wait_for(items[0], budget)
        step = next((item for item in items if item.step is not None), None)
        if step and step in self.queue and (wait := budget.wait(step)).frames > 0:
            self.held_up = HeldUp(step, wait.cause, wait.frames)
        else:
            self.held_up = None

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
            self.construction.begin(item, self.queue)
            if item.recipe.producer == UnitType.DRONE
            else self._order(item)
        ):
            return False
        self.queue.items.remove(item)
        if item.trigger:
            self._triggers.fired.add(item.trigger)
        if start.reason:
            log.info("queue.reordered", item=str(item), reason=start.reason)
        waited = dict(+self._waited.pop(item, Counter()))
        log.info("production.started", item=str(item), step=item.step, waited=waited)
        return True

    def _order(self, item: Make) -> bool:
        territory, sites = self._world.territory, self.construction.sites
        base = sites.base_for(item) if item.recipe.producer == UnitType.CREEP_COLONY else None
        producer = self._producers.pick(item, (base or territory.main).center, sites.proxy.base)
        if producer is None or not self._gate.make(producer, item.recipe):
            return False
        self._ordered[producer.id] = item
        return True

    def _obey(self, command: Command) -> None:
        self._world.log.info("production.started", item=str(command), step=command.step, waited={})
        self.commands.obey(command, self._world, self._gate.purchases.purse().gas)

    def _begin_trick(self, command: Command) -> None:
        parts = self._trick.parts(command)
        if steps := self._trick.begin(*parts, self.accounts.budget(parts)):
            self.queue.items[:1] = steps
            self._obey(command)
