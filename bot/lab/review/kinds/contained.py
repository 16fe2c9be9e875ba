"""Minutes in which an army at our door kept us from leaving home and from taking a base."""

from collections.abc import Iterator

import numpy as np

from bot.economy.model import FIRST_ON_PATCH
from bot.lab.report.names import counted
from bot.lab.report.story import HALL_REACH
from bot.lab.review.game import Game
from bot.lab.review.mistake import Kind, Mistake, named, span
from bot.lab.review.units import FLYER, HALL, SOLDIER, Units, spells
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE

DOOR = 40 * TILE  # from a hatchery of ours
THEIR_HOME = 20 * TILE
SMALLEST_ARMY = 500
MOST_BASES = 3  # with more, some enemy is always near one
AT_HOME = 0.75  # of our army on foot
SHORTEST, PAUSE = 2 * MINUTE, 20 * SECOND
TAKING_A_BASE = 90 * SECOND  # in which it would not have mined anyway
PATCHES = 8


def find(game: Game) -> Iterator[Mistake]:
    sites = game.recording.header.bases
    bases = np.sum([game.halls.near(site, HALL_REACH).counts() > 0 for site in sites], axis=0)
    shut_in = np.array(
        [n <= MOST_BASES and _is_shut_in(game, s * SECOND) for s, n in enumerate(bases)]
    )
    for spell in spells(shut_in & game.undecided, SHORTEST, PAUSE):
        held = bases[spell]
        expanded = np.flatnonzero(held > held[0])
        start = spell.start * SECOND
        end = start + int(expanded[0] if expanded.size else len(held)) * SECOND
        if end - start >= SHORTEST:
            during = spell.start + np.flatnonzero(shut_in[spell][: (end - start) // SECOND])
            frame = int(during[len(during) // 2]) * SECOND
            besiegers, army = _besiegers(game, frame), game.ours.at(frame).ready(SOLDIER)
            text = (
                f"kept to {counted(int(held[0]), 'base')} {span(start, end)} by {named(besiegers)}"
                f", worth {besiegers.value} to our army's {army.value}"
            )
            cost = PATCHES * FIRST_ON_PATCH * (end - start - TAKING_A_BASE)
            yield Mistake(frame, besiegers.center, cost, text)


def _besiegers(game: Game, frame: int) -> Units:
    enemies = game.theirs.at(frame)
    near = enemies.ready(SOLDIER & ~FLYER).near_any(game.halls.at(frame), DOOR)
    guards = near.near_any(enemies.of(HALL), THEIR_HOME)
    return near[~np.isin(near.column("id"), guards.column("id"))]


def _is_shut_in(game: Game, frame: int) -> bool:
    if _besiegers(game, frame).value < SMALLEST_ARMY:
        return False
    army = game.ours.at(frame).ready(SOLDIER & ~FLYER)
    return army.near_any(game.halls.at(frame), DOOR).value >= AT_HOME * army.value


KIND = Kind("contained", "Contained at home", find, needs_truth=True)
