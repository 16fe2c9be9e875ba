"""Overlords, in time for what the larvae and the income will need."""

from math import dist

from bot.bwapi.ids import Tech, UnitType
from bot.bwapi.tables import UNITS
from bot.production.items import Urgency
from bot.production.producers import LARVA_FRAMES
from bot.rules.geometry import TILE
from bot.rules.recipes import MAX_SUPPLY
from bot.strategy.situation import Situation
from bot.world.enemy.beliefs import Belief
from bot.world.territory import HALLS, working

STRANDED = 30 * TILE
OVERLORD_LEAD = 720  # frames from asking for one to having its supply
SUPPLY_PER_LARVA = 2.1
HEAVY_SUPPLY_PER_LARVA = 3.2  # once there are mutalisks or lurkers
MINERALS_PER_SUPPLY = 26


def keep_supplied(now: Situation) -> None:
    me, overlord = now.world.game.me, UNITS[UnitType.OVERLORD]
    change = now.unfinished(UnitType.OVERLORD) - _stranded(now)
    total = me.supply_total + change * overlord.supply_provided
    free = total - me.supply_used - sum(item.recipe.supply for item in now.queued())
    if total < MAX_SUPPLY and free < max(_supply_needed(now), 0):
        now.request(UnitType.OVERLORD, f"{free // 2} supply free", Urgency.HIGH)


def _stranded(now: Situation) -> int:
    """Overlords that mutalisks will find before they are home."""
    world = now.world
    if not (now.mirror and Belief.AIR in now.plans):
        return 0
    halls = world.units.mine(*HALLS)
    overlords = world.units.mine(UnitType.OVERLORD)
    return sum(all(dist(o.pos, hall.pos) > STRANDED for hall in halls) for o in overlords)


def _supply_needed(now: Situation) -> float:
    """What can be used up before a new overlord hatches, after its own larva and price."""
    hatcheries = sum(map(working, now.world.units.mine(*HALLS)))
    larvae = now.larvae + hatcheries * OVERLORD_LEAD / LARVA_FRAMES - 1
    income = now.mineral_rate * OVERLORD_LEAD
    minerals = max(now.minerals, 0) + income - UNITS[UnitType.OVERLORD].minerals
    heavy = now.has(UnitType.SPIRE) or now.has(Tech.LURKER_ASPECT)
    per_larva = HEAVY_SUPPLY_PER_LARVA if heavy else SUPPLY_PER_LARVA
    return min(larvae * per_larva, minerals / MINERALS_PER_SUPPLY)
