"""Hatcheries that stood full, and so made no larva, while there was money and supply to use one."""

from collections.abc import Iterator

import numpy as np

from bot.bwapi.ids import UnitType
from bot.lab.review.game import Game
from bot.lab.review.mistake import Kind, Mistake, span
from bot.lab.review.units import VALUE, spells
from bot.rules.clock import SECOND
from bot.rules.recipes import LARVA_FRAMES
from bot.runner.recording.format import Flag

FULL = 3
LEAST_MINERALS = 150
SHORTEST = 20 * SECOND
PAUSE = 5 * SECOND
SMALLEST = 100


def find(game: Game) -> Iterator[Mistake]:
    larvae, halls = game.ours.of(UnitType.LARVA), game.halls
    # Larvae are rightly saved for the mutalisks of a spire that is on its way.
    saving = game.ours.of(UnitType.SPIRE).lacking(Flag.COMPLETED).counts() > 0
    able = (game.minerals >= LEAST_MINERALS) & ~(game.supply_blocked | game.maxed | saving)
    full = np.zeros(len(able))
    for second in np.flatnonzero(able & game.undecided & (larvae.counts() >= FULL)).tolist():
        places = halls.at(second * SECOND).places
        if places:
            there = larvae.at(second * SECOND)
            owners = np.array([there.distances(place) for place in places]).argmin(axis=0)
            full[second] = (np.bincount(owners) >= FULL).sum()
    for spell in spells(full > 0, SHORTEST, PAUSE):
        unborn = full[spell].sum() * SECOND / LARVA_FRAMES
        cost = min(unborn * VALUE[UnitType.DRONE], game.minerals[spell].max())
        if cost >= SMALLEST:
            frame = (spell.start + int((full * game.minerals)[spell].argmax())) * SECOND
            text = (
                f"full hatcheries missed {unborn:.0f} larvae "
                f"{span(spell.start * SECOND, spell.stop * SECOND)}, "
                f"with up to {game.minerals[spell].max():.0f} minerals in the bank"
            )
            yield Mistake(frame, larvae.at(frame).center, cost, text)


KIND = Kind("idle_larvae", "Idle larvae", find)
