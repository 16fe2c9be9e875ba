"""Soldiers and colonies bought in place of drones, which then had nothing to fight."""

from collections.abc import Iterator

import numpy as np

from bot.lab.review.game import Game
from bot.lab.review.mistake import Kind, Mistake, named, span
from bot.lab.review.units import BUILDING, FIGHTER, SOLDIER, WORKER, Series, Units
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE

HORIZON = MINUTE  # long enough to have made it later instead
STEP = 5 * SECOND
CONTACT = 8 * TILE
APPROACH = 30 * TILE  # from one of our hatcheries
DISTANT_SHARE = 1 / 3  # of the army that never came: it might have
MARGIN, RESERVE = 1.2, 125  # one sunken colony is always prudent
ENOUGH_DRONES = 45
LULL = 75 * SECOND
SMALLEST = 200


def find(game: Game) -> Iterator[Mistake]:
    fighters, drones = game.ours.ready(FIGHTER), game.ours.ready(WORKER).counts()
    army = game.theirs.ready(SOLDIER)
    real, ours, threat = army.values(), fighters.values(), _threat(game, army)
    bought, targets = fighters.debuts(), game.theirs.of(SOLDIER | BUILDING)
    wasted = np.zeros(len(bought), bool)
    for row, second in enumerate(bought.column("second").tolist()):
        frame = second * SECOND
        if frame + HORIZON <= game.end and drones[second] < ENOUGH_DRONES:
            needed = MARGIN * threat[second : second + HORIZON // SECOND].max() + RESERVE
            track = game.track(bought.column("id")[row], frame, frame + HORIZON)
            wasted[row] = ours[second] > needed and not _fought(track, targets)
    bought = bought[wasted]
    breaks = np.flatnonzero(np.diff(bought.column("second")) > LULL // SECOND) + 1
    for rows in np.split(np.arange(len(bought)), breaks):
        if (batch := bought[rows]).value >= SMALLEST:
            first, last = batch.column("second")[[0, -1]].tolist()
            text = (
                f"{named(batch)} made {span(first * SECOND, last * SECOND)} had no fight: "
                f"we had {ours[last]:.0f} in arms and {drones[last]:.0f} drones, "
                f"they an army of {real[last]:.0f}"
            )
            yield Mistake(last * SECOND, fighters.at(last * SECOND).center, batch.value, text)


def _threat(game: Game, army: Units) -> Series:
    threat = np.zeros(army.seconds)
    for frame in range(0, game.end, STEP):
        soldiers = army.at(frame)
        near = soldiers.near_any(game.halls.at(frame), APPROACH).value
        threat[frame // SECOND] = near + DISTANT_SHARE * (soldiers.value - near)
    return threat


def _fought(track: Units, enemies: Units) -> bool:
    steps = track[:: STEP // SECOND]
    return len(track) < HORIZON // SECOND or any(
        enemies.at(second * SECOND).near(place, CONTACT)
        for second, place in zip(steps.column("second").tolist(), steps.places, strict=True)
    )


KIND = Kind("false_alarms", "Bought against a threat that was not there", find, needs_truth=True)
