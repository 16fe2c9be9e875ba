"""Geysers at our bases that went unworked, while there were drones for them and no gas in hand."""

from collections.abc import Iterator

import numpy as np

from bot.bwapi.ids import UnitType
from bot.lab.review.game import BASE_RADIUS, Game
from bot.lab.review.mistake import Kind, Mistake, span
from bot.lab.review.units import WORKER, spells
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import Point
from bot.runner.recording.format import Flag

YIELD = 290  # a minute, from three drones
GEYSER_LIFE = 16 * MINUTE  # at that rate
DRONES_A_GEYSER = 10  # with fewer, minerals come first
FROM = 4 * MINUTE  # before it, an opening may have its reasons
PLENTY = 200  # in the bank
WINDOW = 20 * SECOND
LEAST_SHORTFALL = 0.5  # geysers
SHORTEST = MINUTE
PAUSE = 15 * SECOND


def find(game: Game) -> Iterator[Mistake]:
    geysers: list[Point] = [
        (neutral.x, neutral.y)
        for neutral in game.recording.header.neutrals
        if neutral.type == UnitType.VESPENE_GEYSER
    ]
    halls, extractors = game.halls, game.ours.ready(UnitType.EXTRACTOR)
    # A lair or hive counts as unfinished while it morphs, but takes gas all the same.
    finished = halls.column("flags") & Flag.COMPLETED.value != 0
    halls = halls[finished | (halls.types != UnitType.HATCHERY)]
    held = np.zeros((len(geysers), game.ours.seconds), bool)
    for row, geyser in enumerate(geysers):
        dry = extractors.near(geyser, 1).counts().cumsum() * SECOND > GEYSER_LIFE
        held[row] = (halls.near(geyser, BASE_RADIUS * 2 / 3).counts() > 0) & ~dry
    drones = game.ours.ready(WORKER).counts()
    workable = np.minimum(held.sum(axis=0), drones // DRONES_A_GEYSER)
    seconds, window = np.arange(len(drones)), WINDOW // SECOND
    mined = (game.gas_mined - game.gas_mined[np.maximum(seconds - window, 0)]) * MINUTE / WINDOW
    short = workable * YIELD - mined
    wanted = (game.gas < PLENTY) & (seconds * SECOND >= FROM) & game.undecided & ~game.maxed
    wasted = wanted & (short >= LEAST_SHORTFALL * YIELD)
    for spell in spells(wasted, SHORTEST, PAUSE):
        worst = spell.start + int((short * wasted)[spell].argmax())
        ours = [geyser for geyser, holds in zip(geysers, held[:, worst], strict=True) if holds]
        text = (
            f"{mined[spell].mean():.0f} gas a minute "
            f"{span(spell.start * SECOND, spell.stop * SECOND)}, "
            f"with up to {held[:, spell].sum(axis=0).max()} geysers "
            f"and {drones[spell].max():.0f} drones"
        )
        cost = (short * wasted)[spell].sum() * SECOND / MINUTE
        yield Mistake(worst * SECOND, _emptiest(game, ours, worst * SECOND), cost, text)


def _emptiest(game: Game, geysers: list[Point], frame: int) -> Point:
    ours = game.ours.at(frame)
    return min(geysers, key=lambda geyser: len(ours.near(geyser, BASE_RADIUS / 4)))


KIND = Kind("unmined_gas", "Unmined gas", find)
