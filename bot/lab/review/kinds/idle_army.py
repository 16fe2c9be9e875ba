"""Drones and buildings that died while enough soldiers to save them stood elsewhere."""

from collections.abc import Iterator
from math import dist

import numpy as np

from bot.bwapi.ids import UnitType
from bot.lab.review.game import BASE_RADIUS, Game
from bot.lab.review.mistake import Kind, Mistake, cost_of, gather, named, place_of, span
from bot.lab.review.units import BUILDING, FLYER, HITS_AIR, HITS_GROUND, SOLDIER, WORKER, Units
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE
from bot.runner.recording.format import Death

LULL = 20 * SECOND
NOTICE = 6 * SECOND  # raiders in sight for this long could have been answered
ELSEWHERE = 12 * TILE
ON_THE_WAY = 4 * TILE  # closer by this much, over the time of notice
ENGAGED = 12 * TILE
ENOUGH = 0.8  # of the raiders' value
SMALLEST = 150


def find(game: Game) -> Iterator[Mistake]:
    lost = [
        death
        for death in game.losses
        if (WORKER[death.type] or BUILDING[death.type]) and game.at_home(death)
    ]
    abandoned = [death for death in lost if _idlers(game, death)]
    for group in gather(abandoned, BASE_RADIUS, LULL):
        if cost_of(group) >= SMALLEST:
            middle = group[len(group) // 2]
            idlers = _idlers(game, middle)
            text = (
                f"{named(group)} died {span(group[0].frame, group[-1].frame)} "
                f"to {named(game.killers(middle))}, while {named(idlers)} were "
                f"{np.median(idlers.distances(place_of(middle))) / TILE:.0f} tiles away"
            )
            yield Mistake(middle.frame - SECOND, place_of(middle), cost_of(group), text, group)


def _idlers(game: Game, death: Death) -> Units:
    """Those who could hit the raiders and were neither fighting nor coming, if enough."""
    place, raiders = place_of(death), game.killers(death)
    if not (
        raiders and game.in_sight.at(death.frame - NOTICE).near(place, BASE_RADIUS).of(SOLDIER)
    ):
        return raiders[:0]
    able = SOLDIER & (HITS_AIR if 2 * raiders.of(FLYER).value > raiders.value else HITS_GROUND)
    able[UnitType.SCOURGE] = False
    soldiers = game.ours.at(death.frame).ready(able)
    before = game.ours.at(death.frame - NOTICE).ready(able)
    _, now, then = np.intersect1d(soldiers.column("id"), before.column("id"), return_indices=True)
    soldiers, before = soldiers[now], before[then]
    distances = soldiers.distances(place)
    idle = (distances > ELSEWHERE) & (before.distances(place) - distances < ON_THE_WAY)
    # The way round a cliff can lead away at first.
    moving = np.hypot(*(soldiers.column(axis) - before.column(axis) for axis in "xy")) >= ON_THE_WAY
    idle &= ~(moving & np.isin(soldiers.column("id"), _sent(game, death)))
    for enemy in game.in_sight.at(death.frame).of(SOLDIER | BUILDING).places:
        idle &= soldiers.distances(enemy) > ENGAGED
    # The whole of their force nearby, or a vanguard would make a retreat look like neglect.
    force = game.seen.at(death.frame).near(place, 2 * BASE_RADIUS).of(SOLDIER)
    return soldiers[idle] if soldiers[idle].value >= ENOUGH * force.value else soldiers[:0]


def _sent(game: Game, death: Death) -> list[int]:
    squads = game.recording.snapshot_at(death.frame).tactics.squads
    near = (squad for squad in squads if dist(squad.goal, place_of(death)) <= 2 * BASE_RADIUS)
    return [unit for squad in near for unit in squad.units]


KIND = Kind("idle_army", "An army idle while a base died", find)
