"""Counting what each side loses."""

from collections import defaultdict

from bot.bwapi.ids import UnitType
from bot.runner.result import Losses, Trade
from bot.world.casualties import casualties
from bot.world.unit import Unit
from bot.world.world import World

_REFINERIES = (UnitType.EXTRACTOR, UnitType.REFINERY, UnitType.ASSIMILATOR)


class TradeCount:
    def __init__(self) -> None:
        self._killed: defaultdict[str, float] = defaultdict(float)
        self._lost: defaultdict[str, float] = defaultdict(float)
        self._refineries: list[tuple[Unit, int, float]] = []  # each with its owner and value

    def update(self, world: World) -> None:
        """On each frame with news, after the world has been observed."""
        units = world.units
        refineries = [*units.mine(UnitType.EXTRACTOR), *units.theirs(*_REFINERIES)]
        for unit in casualties(world.units):
            if kind := _kind(unit):
                self._count(world, unit.owner, kind, _value(unit))
        # A refinery that is razed does not die: it turns back into its geyser.
        for unit, owner, value in self._refineries:
            if unit.type == UnitType.VESPENE_GEYSER:
                self._count(world, owner, "buildings", value)
        self._refineries = [(u, u.owner, _value(u)) for u in refineries if u.completed]

    def total(self) -> Trade:
        killed, lost = (
            {kind: round(side[kind]) for kind in Losses.model_fields}
            for side in (self._killed, self._lost)
        )
        return Trade(
            killed=sum(killed.values()),
            lost=sum(lost.values()),
            killed_by_kind=Losses(**killed),
            lost_by_kind=Losses(**lost),
        )

    def _count(self, world: World, owner: int, kind: str, value: float) -> None:
        if owner == world.game.me.id:
            self._lost[kind] += value
        elif owner in world.game.enemy_ids:
            self._killed[kind] += value


def _kind(unit: Unit) -> str | None:
    if unit.spec.building:
        return "buildings"
    if unit.spec.worker:
        return "workers"
    return "soldiers" if unit.profile.soldier else None


def _value(unit: Unit) -> float:
    # A bunker is otherwise valued with its marines, who are counted when they die.
    return unit.spec.minerals if unit.type == UnitType.BUNKER else unit.profile.value
