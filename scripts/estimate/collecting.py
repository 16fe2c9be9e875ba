"""The real fights of a recorded game."""

from collections.abc import Iterator, Sequence
from math import dist

import numpy as np

from bot.bwapi.ids import Order, UnitType
from bot.lab.moments.choosing import FIELD, RealFight, real_fights
from bot.lab.review.game import Game
from bot.lab.review.units import FIGHTER, WORKER
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, WALK_CELL, Point, centroid
from bot.rules.profile import profile_of
from bot.runner.recording import Recording, Truth
from bot.runner.recording.format import Flag
from bot.runner.recording.samples import RecordedUnit
from bot.world.distances import distances
from bot.world.terrain.areas import find_areas
from bot.world.terrain.model import Base, Choke
from scripts.estimate.fights import UPGRADE_SLOTS, Fight, Fighter

REACH = 32 * TILE  # from the point of contact: those further off are left out
WINDOW = 30 * SECOND
DETECTOR_MARGIN = 4 * TILE
_AT_WAR = frozenset({Order.ATTACK_UNIT, Order.ATTACK_MOVE, Order.REPAIR})
_PROFILES = [profile_of(kind, [0] * UPGRADE_SLOTS) for kind in range(len(FIGHTER))]


def fights_of(recording: Recording, game: str, *, set_aside: bool) -> Iterator[Fight]:
    """None, if it has no truth."""
    if not (truth := recording.truth) or not (fights := list(real_fights(Game(recording)))):
        return
    chokes = _chokes(recording)
    for fight in fights:
        snapshot = truth.snapshot_at(fight.frame)
        frame, (x, y) = snapshot.frame, _contact(fight)
        finished = [unit for unit in snapshot.units() if unit.has(Flag.COMPLETED)]
        ours, theirs = ([unit for unit in finished if unit.own == own] for own in (True, False))
        end = min(fight.deaths[-1].frame, frame + WINDOW)
        dead = {death.id for death in truth.deaths if frame < death.frame <= end}
        armies = [
            sorted(
                Fighter(
                    unit.type,
                    unit.x - x,
                    unit.y - y,
                    _wounds(unit),
                    recording.ground[unit.x // WALK_CELL, unit.y // WALK_CELL].item() // 2,
                    unit.has(Flag.BURROWED),
                    unit.own or not _cloaked(unit) or _is_detected(unit, ours),
                    unit.id in dead,
                )
                for unit in side
                if _fights(unit) and dist((unit.x, unit.y), (x, y)) <= REACH
            )
            for side in (ours, theirs)
        ]
        yield Fight(
            game=game,
            opponent=recording.header.opponent,
            frame=frame,
            set_aside=set_aside,
            chosen=_was_chosen(recording, fight, (x, y)),
            lurkers_hidden=not any(_could_detect(unit, (x, y)) for unit in theirs),
            chokes=[
                (round(choke.center[0] - x), round(choke.center[1] - y), round(choke.width))
                for choke in chokes
                if dist(choke.center, (x, y)) <= REACH
            ],
            upgrades=(_upgrades(truth, frame, "own"), _upgrades(truth, frame, "enemy")),
            armies=(armies[0], armies[1]),
        )


def _chokes(recording: Recording) -> list[Choke]:
    starts = {start for start, _ in recording.header.naturals}
    bases = [Base((0, 0), at, (), (), at, at in starts, ()) for at in recording.header.bases]
    return [border.choke for border in find_areas(recording.ground & 1 > 0, bases).borders]


def _contact(fight: RealFight) -> tuple[int, int]:
    """Halfway between the two who are nearest."""
    ours, theirs = fight.ours.places, fight.theirs.places
    apart = distances(ours, theirs)
    row, column = np.unravel_index(apart.argmin(), apart.shape)
    x, y = centroid([ours[row], theirs[column]])
    return round(x), round(y)


def _fights(unit: RecordedUnit) -> bool:
    if WORKER[unit.type]:
        return unit.order in _AT_WAR
    return bool(FIGHTER[unit.type]) or unit.type == UnitType.SPIDER_MINE


def _wounds(unit: RecordedUnit) -> int:
    spec = _PROFILES[unit.type].spec
    return spec.hp + spec.shields - unit.hp - unit.shields


def _cloaked(unit: RecordedUnit) -> bool:
    return unit.has(Flag.BURROWED) or unit.type == UnitType.DARK_TEMPLAR


def _is_detected(unit: RecordedUnit, foes: Sequence[RecordedUnit]) -> bool:
    return any(
        dist((foe.x, foe.y), (unit.x, unit.y)) <= reach + DETECTOR_MARGIN
        for foe in foes
        if (reach := _PROFILES[foe.type].detection)
    )


def _could_detect(unit: RecordedUnit, place: Point) -> bool:
    near = dist((unit.x, unit.y), place) <= FIELD
    return unit.type == UnitType.COMSAT_STATION or (near and _PROFILES[unit.type].detection > 0)


def _was_chosen(recording: Recording, fight: RealFight, place: Point) -> bool:
    squads = recording.snapshot_at(fight.deaths[0].frame - SECOND).tactics.squads
    verdicts = [(dist((v.x, v.y), place), v.fight) for squad in squads for v in squad.verdicts]
    apart, fought = min(verdicts, default=(0.0, False))
    return fought and apart <= FIELD


def _upgrades(truth: Truth, frame: int, side: str) -> dict[int, int]:
    done = truth.research_at(frame, side)
    return {item.id: item.level for item in done if item.kind == "upgrade"}
