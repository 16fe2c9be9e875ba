"""Soldiers and colonies made in place of drones, which then stayed at home with no fight."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bot.lab.review.game import Game
from bot.lab.review.mistake import Mistake, named, span
from bot.lab.review.units import BUILDING, FIGHTER, SOLDIER, WORKER, Mask, Series, Units
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE

HORIZON = MINUTE  # long enough to have made it later instead
STEP = 5 * SECOND
CONTACT = 8 * TILE
HOME = 20 * TILE
APPROACH = 30 * TILE  # from one of our hatcheries
DISTANT_SHARE = 1 / 3  # of the army that never came: it might have
MARGIN, RESERVE = 1.2, 125  # one sunken colony is always prudent
ENOUGH_DRONES = 45
LEAD = 1.25  # with this many drones to each of their workers, there are enough too
LULL = 75 * SECOND
SMALLEST = 200


class Unused(NamedTuple):
    units: Units  # each as it was finished
    needless: Mask  # those beyond what the real threat called for


def unused(game: Game) -> Unused:
    fighters, drones = game.ours.ready(FIGHTER), game.ours.ready(WORKER).counts()
    short = drones < np.minimum(ENOUGH_DRONES, LEAD * game.theirs.ready(WORKER).counts())
    bought, targets = fighters.debuts(), game.theirs.of(SOLDIER | BUILDING)
    made = zip(bought.column("id").tolist(), bought.column("second").tolist(), strict=True)
    idle = [short[second] and _idle(game, unit, second * SECOND, targets) for unit, second in made]
    bought, arms, threat = bought[np.array(idle, bool)], fighters.values(), _threat(game)
    needless = [
        arms[second] > MARGIN * threat[second : second + HORIZON // SECOND].max() + RESERVE
        for second in bought.column("second").tolist()
    ]
    return Unused(bought, np.array(needless, bool))


def batches(game: Game, bought: Units) -> Iterator[Mistake]:
    """A mistake for each run of these purchases, at their price."""
    breaks = np.flatnonzero(np.diff(bought.column("second")) > LULL // SECOND) + 1
    for rows in np.split(np.arange(len(bought)), breaks):
        if (batch := bought[rows]).value >= SMALLEST:
            first, last = (int(second) * SECOND for second in batch.column("second")[[0, -1]])
            ours, theirs = game.ours.at(last), game.theirs.at(last)
            text = (
                f"{named(batch)} made {span(first, last)} had no fight; by then we had "
                f"{len(ours.ready(WORKER))} drones and {ours.ready(FIGHTER).value} in arms, they "
                f"{len(theirs.ready(WORKER))} workers and an army of {theirs.ready(SOLDIER).value}"
            )
            yield Mistake(last, batch[-1:].center, batch.value, text)


def _threat(game: Game) -> Series:
    army = game.theirs.ready(SOLDIER)
    threat = np.zeros(army.seconds)
    for frame in range(0, game.end, STEP):
        soldiers = army.at(frame)
        near = soldiers.near_any(game.halls.at(frame), APPROACH).value
        threat[frame // SECOND] = near + DISTANT_SHARE * (soldiers.value - near)
    return threat


def _idle(game: Game, unit_id: int, frame: int, enemies: Units) -> bool:
    track = game.track(unit_id, frame, frame + HORIZON)
    if frame + HORIZON > game.end or len(track) < HORIZON // SECOND:
        return False
    if enemies.at(frame).near_any(game.halls.at(frame), CONTACT):  # a base is under attack
        return False
    if not track[-1:].near_any(game.halls.at(frame), HOME):  # it is on its way to a fight
        return False
    steps = track[:: STEP // SECOND]
    return not any(
        enemies.at(second * SECOND).near(place, CONTACT)
        for second, place in zip(steps.column("second").tolist(), steps.places, strict=True)
    )
