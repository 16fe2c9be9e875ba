"""Purchases that have been ordered but do not show in the game yet."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.bwapi.ids import Order, UnitType
from bot.bwapi.tables import UNITS
from bot.rules.geometry import TILE, Tile, center_of, gap
from bot.rules.recipes import MAX_SUPPLY, Recipe
from bot.world.unit import Unit, within
from bot.world.world import World

GRACE_FRAMES = 12  # past the latency: a unit looks at a new order only every ninth frame
BUILD_PATIENCE = 120
SITE_RADIUS = 5 * TILE  # from middle to middle, for two of the largest buildings
# BWAPI shows a drone's walk as the first, and its last frame before it is a building as the second.
_BUILDING = frozenset({Order.PLACE_BUILDING, Order.INCOMPLETE_BUILDING})


class Purse(NamedTuple):
    minerals: int
    gas: int
    supply: int

    def covers(self, recipe: Recipe) -> bool:
        fits = recipe.supply <= max(self.supply, 0)
        return fits and recipe.minerals <= self.minerals and recipe.gas <= self.gas


@dataclass(frozen=True, slots=True)
class Purchase:
    producer: Unit
    producer_type: int
    recipe: Recipe
    lands: int
    site: Tile  # of a building that a drone makes

    @property
    def changed(self) -> bool:
        return self.producer.type != self.producer_type

    @property
    def walking(self) -> bool:
        return self.producer.type == UnitType.DRONE and self.producer.order in _BUILDING

    @property
    def half_shown(self) -> bool:
        """A building takes its new type a frame before it is paid for and its timer is set."""
        return self.producer.order == Order.ZERG_BUILDING_MORPH

    @property
    def paid(self) -> bool:
        """An egg is paid for a moment before it shows and takes supply."""
        return self.producer.order == Order.ZERG_UNIT_MORPH


class Purchases:
    def __init__(self, world: World) -> None:
        self._world = world
        self.pending: dict[int, Purchase] = {}  # by the producer's id
        self.refused: list[Purchase] = []  # this frame

    def purse(self) -> Purse:
        """What is left to spend."""
        me = self._world.game.me
        minerals, gas = me.minerals, me.gas
        supply = min(me.supply_total, MAX_SUPPLY) - me.supply_used
        for purchase in self.pending.values():
            if not purchase.paid:
                minerals -= purchase.recipe.minerals
                gas -= purchase.recipe.gas
            supply -= max(purchase.recipe.supply, 0)
        return Purse(minerals, gas, supply)

    def add(self, producer: Unit, recipe: Recipe, site: Tile) -> None:
        lands = self._world.frame + self._world.latency
        self.pending[producer.id] = Purchase(producer, producer.type, recipe, lands, site)

    def call_off_building(self, drone: Unit) -> None:
        """Frees a drone that is on its last steps to a site for another order."""
        if (purchase := self.pending.get(drone.id)) and purchase.walking:
            del self.pending[drone.id]

    def settle(self) -> None:
        self.refused = []
        for purchase in list(self.pending.values()):
            producer = purchase.producer
            # The drone that becomes an extractor is destroyed.
            gone = producer.id not in self._world.units.own
            if gone or (purchase.changed and not purchase.half_shown) or producer.researching:
                del self.pending[producer.id]
            elif self._overdue(purchase):
                del self.pending[producer.id]
                self.refused.append(purchase)
                self._world.log.info(
                    "order.refused",
                    item=purchase.recipe.name,
                    unit=producer.id,
                    reason=self._likely_cause(purchase),
                )

    def _overdue(self, purchase: Purchase) -> bool:
        patience = BUILD_PATIENCE if purchase.walking else GRACE_FRAMES
        return self._world.frame > purchase.lands + patience

    def _likely_cause(self, purchase: Purchase) -> str:
        """The game gives no reason, so this is what stands in the purchase's way now."""
        recipe, me = purchase.recipe, self._world.game.me
        if missing := [need.name for need in recipe.requires if not self._world.holdings.has(need)]:
            return f"no finished {missing[0]}"
        if blocker := self.on_site(purchase.producer, recipe, purchase.site):
            owner = "our" if blocker.owner == me.id else "an enemy"
            name = blocker.spec.name.partition("_")[2].replace("_", " ").lower()
            return f"the site is taken by {owner} {name}"
        if purchase.walking:
            return "the drone did not reach the site"
        if recipe.minerals > me.minerals:
            return "not enough minerals"
        if recipe.gas > me.gas:
            return "not enough gas"
        if recipe.supply > max(min(me.supply_total, MAX_SUPPLY) - me.supply_used, 0):
            return "not enough supply"
        if recipe.producer == UnitType.DRONE:
            return "the site is out of reach, unfit, or taken by something unseen"
        return "the game ignored the order"

    def on_site(self, builder: Unit, recipe: Recipe, tile: Tile) -> Unit | None:
        """A unit in sight that stands where the building would."""
        kind, units = recipe.unit, self._world.units
        if kind is None or recipe.producer != UnitType.DRONE:
            return None
        spec = UNITS[kind]
        center = center_of(tile, spec.tile_width, spec.tile_height)
        for unit in within((*units.visible_enemies, *units.own.values()), center, SITE_RADIUS):
            solid = not (
                unit.flying or unit.carrier or unit is builder or unit.type == UnitType.LARVA
            )
            if solid and gap(spec, center, unit.spec, unit.pos) == 0:
                return unit
        return None
