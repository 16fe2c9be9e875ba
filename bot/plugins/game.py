"""What a plugin sees, and what it can do."""

from collections.abc import Callable, Iterable

from bot.bwapi.ids import Tech, UnitType
from bot.control.gate import Gate
from bot.plugins.knowledge import Enemy, Map
from bot.plugins.sight import Sight
from bot.plugins.units import Place, Unit, point_of, real
from bot.plugins.wants import Product, Wants, recipe_of
from bot.production.items import Urgency
from bot.rules.geometry import Point
from bot.world import unit as world_unit
from bot.world.fight import Outcome, estimate
from bot.world.world import World

_AREA_SPELLS = (Tech.DARK_SWARM, Tech.PLAGUE, Tech.ENSNARE)


class Game(Sight):
    """The game as Lurcher knows it, for one plugin. The object lasts for the whole game.

    An order says what a unit should be doing, so give it as often as you like: repeats are dropped,
    and one that the game ignored is sent again. A unit that is in a storm gets out of it first.
    """

    def __init__(
        self,
        plugin: str,
        world: World,
        gate: Gate,
        wants: Wants,
        is_retreating: Callable[[world_unit.Unit], bool],
    ) -> None:
        super().__init__(world.game, world.units)
        self._plugin, self._world, self._gate = plugin, world, gate
        self._wants, self._is_retreating = wants, is_retreating
        self.map = Map(world)
        self.enemy = Enemy(world)

    def estimate(self, ours: Iterable[Unit], theirs: Iterable[Unit]) -> Outcome:
        """The fight between these, from where they stand. With a side empty, nothing dies."""
        sides = list(map(real, ours)), list(map(real, theirs))
        return estimate(*sides, self._world.terrain) if all(sides) else Outcome(0, 0, 0, 0)

    def is_retreating(self, unit: Unit) -> bool:
        """Whether the bot has judged this soldier's fight to be one to run from."""
        return self._is_retreating(real(unit))

    def move(self, unit: Unit, to: Place, *, urgent: bool = False) -> None:
        """Only an urgent move cuts an attack short, or pushes on into a jam."""
        point = self._on_map(to)
        if own := self._own(unit, moving=True):
            self._gate.move(own, point, urgent=urgent)

    def attack(self, unit: Unit, target: Place) -> None:
        """Attack-move to a point, or attack a unit. One out of sight stands for where it was."""
        if isinstance(target, world_unit.Unit) and target.can_be_attacked:
            if own := self._own(unit):
                self._gate.attack(own, target)
            return
        point = self._on_map(target)
        if own := self._own(unit, moving=True):
            self._gate.attack_move(own, point)

    def stop(self, unit: Unit) -> None:
        if own := self._own(unit):
            self._gate.stop(own)

    def gather(self, drone: Unit, resource: Unit) -> None:
        if own := self._own(drone, moving=True):
            self._gate.gather(own, real(resource))

    def burrow(self, unit: Unit) -> None:
        if own := self._own(unit):
            self._gate.burrow(own)

    def unburrow(self, unit: Unit) -> None:
        if own := self._own(unit):
            self._gate.unburrow(own)

    def cast(self, caster: Unit, spell: Tech, target: Place) -> None:
        """Swarm, plague and ensnare take any place. The other spells take a unit."""
        aim = self._on_map(target) if spell in _AREA_SPELLS else real(target)
        if own := self._own(caster):
            self._gate.cast(own, Tech(spell), aim)

    def has(self, what: Product, level: int = 1) -> bool:
        """Whether one is finished. `level` is for an upgrade."""
        return self._world.holdings.has(recipe_of(what, level))

    def want(self, what: Product, count: int = 1, *, urgent: bool = False) -> None:
        """Keep at least so many from now on, or reach that level of an upgrade. 0 ends the want.

        Whatever they need is made first, and losses are replaced. They are queued behind the
        opening, or ahead of it if `urgent`.
        """
        self._wants.set(what, int(count), Urgency.HIGH if urgent else Urgency.NORMAL)

    def log(self, note: str, /, at: Place | None = None, **details: object) -> None:
        """Add a row to the game's report, and a line to its log. `at` marks it on the map."""
        where = {} if at is None else {"at": self._on_map(at)}
        fields = {"note": str(note), "by": self._plugin} | where
        self._world.log.info("plugin.note", **details | fields)

    def _on_map(self, place: Place) -> Point:
        return self._world.terrain.clip(point_of(place))

    def _own(self, unit: Unit, *, moving: bool = False) -> world_unit.Unit | None:
        """None if it is gone. A wrong order is refused here, where its plugin gets the blame."""
        own = real(unit)
        if not self.is_mine(own):
            raise ValueError(f"{own} is not ours, so it takes no orders")
        if moving and (own.spec.building or own.type == UnitType.LARVA):
            raise ValueError(f"{own} cannot move")
        return own if own.visible else None
