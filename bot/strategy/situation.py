"""What the strategy boss's advisers see, and how they ask for things."""

from collections.abc import Mapping, Sequence
from math import inf

from bot.bwapi.ids import Race, Tech, UnitType, Upgrade
from bot.bwapi.tables import UNITS
from bot.production.items import Make, Place, Urgency
from bot.production.production import Production
from bot.rules.clock import MINUTE
from bot.rules.curves import Curve, read_off
from bot.rules.geometry import TILE
from bot.rules.profile import value_of
from bot.rules.recipes import Recipe, recipe_for
from bot.strategy.balance import Menace
from bot.world.enemy.beliefs import RUSHES, Belief
from bot.world.terrain import Base
from bot.world.unit import Unit, within, worth
from bot.world.world import World

SOLDIERS = (
    UnitType.ZERGLING,
    UnitType.HYDRALISK,
    UnitType.LURKER,
    UnitType.MUTALISK,
    UnitType.SCOURGE,
    UnitType.QUEEN,
    UnitType.GUARDIAN,
    UnitType.DEVOURER,
    UnitType.ULTRALISK,
    UnitType.DEFILER,
)
ANTI_AIR = (UnitType.HYDRALISK, UnitType.MUTALISK, UnitType.SCOURGE, UnitType.DEVOURER)
SUNKEN_STRENGTH = 240
SPORE_STRENGTH = 250
SPORES_THAT_COUNT = 2  # at each base
TOLERATED_AIR_SHORTFALL = 150
SUNKENS_THAT_COUNT = 7  # more do not all get to fire
COLONY_RADIUS = 10 * TILE
COVERED_SHARE = 0.2  # of the enemy's strength, which units must match however many sunkens stand
EXPOSED_SHARE = 0.8  # the same, once we have a base that the sunkens do not cover
DRONES_FOR_THREE_BASES = 24
# The army that has to stand before there are so many drones.
GUARD: Curve = {25: 0, 30: 200, 36: 600, 42: 1500, 50: 2700, 60: 4200, 70: 5500}
WINNING_TRADES = 800  # this far ahead on kills, a larger army ends the game sooner than drones do
PRESS_ADVANTAGE = 1.5
FEWEST_DRONES: Curve = {2.5: 9, 4: 13, 6: 16, 10: 22}  # by the minute
FLOOD = 0.7  # of our army
DRONES_TO_OUTGROW_FLOOD = 12
THIN_GUARD = 0.7  # of the guard that is wanted
FLOAT = 220  # minerals that nothing is queued for
DANGER_SHARE = 0.3  # of our army: a smaller force at the door is a nuisance
HARD_PRESSED = 0.2  # of the menace, as a shortfall
ONE_BASE_ATTACKS = RUSHES | {Belief.PRESSURE}
BRACED_UNTIL = 4 * MINUTE
BRACED_ARMY = 400

Product = UnitType | Upgrade | Tech | Recipe
Mix = Mapping[UnitType, float]
"""The share of the army's value that each kind of unit should have."""


def _recipe(product: Product) -> Recipe:
    return product if isinstance(product, Recipe) else recipe_for(product)


class Situation:
    """Counts include whatever is under way or queued, and follow each new request."""

    def __init__(
        self,
        world: World,
        production: Production,
        plans: Sequence[Belief],
        menace: Menace,
        mix: Mix,
    ) -> None:
        self.world, self.plans, self.menace, self.mix = world, plans, menace, mix
        self._production = production
        self._expected = production.expected()
        minerals, gas = production.accounts.flows()
        self.mineral_rate, self.gas_rate = minerals.rate, gas.rate
        # What will be left once the queue and the builders are paid for.
        unpaid = self.queued() + [job.item for job in production.construction.jobs]
        self.minerals = minerals.bank - sum(item.recipe.minerals for item in unpaid)
        self.gas = gas.bank - sum(item.recipe.gas for item in unpaid)
        self.larvae = len(world.units.mine(UnitType.LARVA)) - len(self.queued(UnitType.LARVA))

    def count(self, product: Product) -> int:
        return self._expected[_recipe(product)]

    def has(self, product: Product) -> bool:
        return self.world.holdings.has(_recipe(product))

    def ready_in(self, product: Product) -> float:
        return self.world.holdings.ready_in.get(_recipe(product), inf)

    def can_make_in(self, product: Product) -> float:
        return max(map(self.ready_in, _recipe(product).requires), default=0)

    def unfinished(self, kind: UnitType) -> int:
        return self.count(kind) - sum(unit.completed for unit in self.world.units.mine(kind))

    def queued(self, producer: UnitType | None = None) -> list[Make]:
        items = (item for item in self._production.queue if isinstance(item, Make))
        return [item for item in items if producer in (None, item.recipe.producer)]

    @property
    def mirror(self) -> bool:
        return self.world.enemy_race == Race.ZERG

    @property
    def drones(self) -> int:
        return self.count(UnitType.DRONE)

    @property
    def army(self) -> float:
        return self.strength(SOLDIERS)

    def strength(self, kinds: Sequence[UnitType]) -> float:
        return sum(self.count(kind) * value_of(kind) for kind in kinds)

    @property
    def air_shortfall(self) -> float:
        bases = max(len(self.world.territory.halls), 1)
        spores = min(self.count(UnitType.SPORE_COLONY) / bases, SPORES_THAT_COUNT)
        return self.menace.air - self.strength(ANTI_AIR) - spores * SPORE_STRENGTH

    @property
    def outflown(self) -> bool:
        """Whether hydralisks to stop a flock come before anything else."""
        return (
            self.mirror
            and self.has(UnitType.HYDRALISK_DEN)
            and self.air_shortfall > TOLERATED_AIR_SHORTFALL
        )

    @property
    def shortfall(self) -> float:
        """The strength that we lack on the ground; negative when we have more than enough."""
        territory = self.world.territory
        sunkens = self.sunkens_at(territory.front)
        # Those not yet begun may come too late.
        if self.braced or self.menace.at_the_door > SUNKEN_STRENGTH:
            sunkens -= self.count(UnitType.SUNKEN_COLONY) - len(self._standing_sunkens())
        sunkens = min(sunkens, SUNKENS_THAT_COUNT)
        uncovered = EXPOSED_SHARE if self.spread_out else COVERED_SHARE
        ground = max(self.menace.ground - sunkens * SUNKEN_STRENGTH, uncovered * self.menace.ground)
        busy_in_the_air = min(self.menace.air, self.strength(ANTI_AIR))
        return ground + busy_in_the_air - self.army

    @property
    def starving(self) -> bool:
        """Whether we have so few drones that matching the enemy's army only loses slowly."""
        minute = self.world.frame / MINUTE
        return self.drones < read_off(FEWEST_DRONES, minute)

    @property
    def flooded(self) -> bool:
        """Whether zerglings keep us so poor that gas and tech, past their speed, would lose."""
        theirs = worth(self.world.units.theirs(UnitType.ZERGLING))
        committed = self.count(UnitType.SPIRE) or not self.count(Upgrade.METABOLIC_BOOST)
        poor = self.drones < DRONES_TO_OUTGROW_FLOOD and Belief.AIR not in self.plans
        sheltered = any(sunken.completed for sunken in self._standing_sunkens())
        return poor and theirs > FLOOD * self.army and not (committed or sheltered)

    @property
    def guard_wanted(self) -> float:
        winning = self.world.army_killed > self.world.army_lost + WINNING_TRADES
        guard = read_off(GUARD, self.drones)
        return guard * PRESS_ADVANTAGE if winning else guard

    @property
    def thinly_guarded(self) -> bool:
        """Whether soldiers come before any further investment."""
        return self.army < THIN_GUARD * self.guard_wanted

    @property
    def spread_out(self) -> bool:
        """Whether we depend on bases that the sunkens at the front do not cover."""
        return len(self.world.territory.halls) > 2 and self.drones >= DRONES_FOR_THREE_BASES

    @property
    def braced(self) -> bool:
        """Whether an early attack is known to be coming, and is not yet seen off."""
        attack = not ONE_BASE_ATTACKS.isdisjoint(self.plans)
        return attack and self.world.frame < BRACED_UNTIL and self.army < BRACED_ARMY

    @property
    def may_be_pushed(self) -> bool:
        """Whether the enemy is Terran or Protoss, and has not been seen to expand early."""
        return not self.mirror and Belief.FAST_EXPANSION not in self.plans

    @property
    def undefended(self) -> bool:
        """Whether an enemy that may be on one base would find no colony begun."""
        colonies = self.world.units.mine(UnitType.CREEP_COLONY, UnitType.SUNKEN_COLONY)
        return self.world.frame < BRACED_UNTIL and self.may_be_pushed and not colonies

    @property
    def besieged(self) -> bool:
        """Whether only our sunkens keep out the army that is at the door."""
        return not self.mirror and self.menace.at_the_door > max(self.army, SUNKEN_STRENGTH)

    @property
    def hard_pressed(self) -> bool:
        return self.in_danger and self.shortfall > HARD_PRESSED * self.menace.total

    def sunkens_at(self, base: Base) -> int:
        """With all that are not yet placed, wherever they are meant for."""
        standing = self._standing_sunkens()
        to_come = self.count(UnitType.SUNKEN_COLONY) - len(standing)
        return len(within(standing, base.center, COLONY_RADIUS)) + to_come

    def has_room(self, kind: UnitType, place: Place | None, base: Base | None = None) -> bool:
        construction = self._production.construction
        building = Make(recipe_for(kind), place, base.tile if base else None)
        return construction.sites.base_for(building, construction.planned) is not None

    @property
    def in_danger(self) -> bool:
        return self.menace.at_the_door > DANGER_SHARE * self.army and self.shortfall > 0

    def _standing_sunkens(self) -> Sequence[Unit]:
        return self.world.units.mine(UnitType.SUNKEN_COLONY)

    def request(
        self,
        product: Product,
        reason: str,
        urgency: Urgency = Urgency.NORMAL,
        place: Place | None = None,
        base: Base | None = None,
    ) -> None:
        recipe = _recipe(product)
        self._production.queue.add(
            Make(recipe, place, base.tile if base else None, urgency), reason
        )
        self._expected[recipe] += 2 if recipe.unit and UNITS[recipe.unit].twin else 1
        self.minerals -= recipe.minerals
        self.gas -= recipe.gas
        self.larvae -= recipe.producer == UnitType.LARVA
