"""The boss's view of the game, for whoever reads the log."""

from collections import Counter
from collections.abc import Iterable

from bot.bwapi.ids import UnitType
from bot.strategy.situation import Situation
from bot.world.unit import Unit


def log_status(now: Situation) -> None:
    world, me = now.world, now.world.game.me
    world.log.info(
        "strategy.status",
        drones=now.drones,
        bases=len(world.territory.halls),
        hatcheries=now.count(UnitType.HATCHERY),
        bank=f"{me.minerals}/{me.gas}",
        supply=f"{me.supply_used // 2}/{me.supply_total // 2}",
        army=_census(world.units.own.values()),
        enemy=_census(world.units.enemy.values()),
        shortfall=round(now.shortfall),
        traded=f"{world.army_lost:.0f} for {world.army_killed:.0f}",
    )


def _census(units: Iterable[Unit]) -> str:
    armed = (unit for unit in units if unit.profile.armed or unit.profile.soldier)
    names = Counter(unit.spec.name.partition("_")[2].lower() for unit in armed)
    return ", ".join(f"{count} {name}" for name, count in names.most_common())
