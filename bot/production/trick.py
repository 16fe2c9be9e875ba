"""The extractor trick: a drone that starts an extractor frees its supply, and comes back."""

from bot.bwapi.ids import UnitType
from bot.control.gate import Gate
from bot.production.forecast import Budget, Cause
from bot.production.items import Command, Item, Make, Verb
from bot.rules.clock import SECOND
from bot.rules.recipes import recipe_for
from bot.world.world import World

TRICKS = {
    Verb.EXTRACTOR_TRICK_DRONE: recipe_for(UnitType.DRONE),
    Verb.EXTRACTOR_TRICK_ZERGLING: recipe_for(UnitType.ZERGLING),
}
WORTH_A_TRICK = 4 * SECOND  # supply that comes sooner than this is waited for
LONGEST_WAIT = 60 * SECOND  # beyond which the repairs had better see the unit
LAST_MOMENT = SECOND  # a finished extractor gives no drone back


class Trick:
    def __init__(self, world: World, gate: Gate) -> None:
        self._world, self._gate = world, gate
        self.unit: Make | None = None  # what the supply is wanted for
        self._began = 0

    def parts(self, command: Command) -> tuple[Make, Make]:
        recipes = recipe_for(UnitType.EXTRACTOR), TRICKS[command.verb]
        extractor, unit = (Make(recipe, step=command.step) for recipe in recipes)
        return extractor, unit

    def begin(self, extractor: Make, unit: Make, budget: Budget) -> list[Item] | None:
        """What to queue in the command's place; None while the drone would only stand idle."""
        needless = budget.waits(unit)[Cause.SUPPLY] < WORTH_A_TRICK
        useless = budget.supply.spare - extractor.recipe.supply < unit.recipe.supply
        if needless or useless or budget.wait(extractor).frames > LONGEST_WAIT:
            return [unit]
        waits = budget.after(extractor).waits(unit)
        walk = budget.errands[extractor].walk
        if walk < max(waits[Cause.TECH], waits[Cause.LARVA], waits[Cause.MINERALS]) < LONGEST_WAIT:
            return None
        self.unit, self._began = unit, self._world.frame
        return [extractor, unit, Command(Verb.QUEUE_BARRIER, step=unit.step)]

    def update(self, unit_to_come: bool) -> None:
        extractors = self._world.units.mine(UnitType.EXTRACTOR)
        # An older extractor is one that the opening means to keep.
        ours = (e for e in extractors if e.first_seen > self._began and not e.completed)
        if self.unit and (extractor := next(ours, None)):
            if not unit_to_come or extractor.build_frames_left < LAST_MOMENT:
                self._gate.cancel(extractor)
        elif not unit_to_come:
            self.unit = None
