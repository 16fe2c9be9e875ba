"""Attacks that reached a base with most of their soldiers unseen, and did harm there."""

from collections.abc import Iterator
from math import dist

import numpy as np

from bot.lab.review.game import BASE_RADIUS, Game
from bot.lab.review.mistake import Kind, Mistake, cost_of, named, place_of
from bot.lab.review.units import SOLDIER, spells
from bot.rules.clock import MINUTE, SECOND, game_time

STEP = 2 * SECOND
SMALLEST_ATTACK = 200
PAUSE = 20 * SECOND
ARRIVAL = 10 * SECOND  # for the rest of the column to come up
WARNING = 20 * SECOND  # about what it takes to make a soldier or a sunken colony
UNSEEN_SHARE = 0.5
AFTERMATH = MINUTE
SMALLEST = 150


def find(game: Game) -> Iterator[Mistake]:
    army = game.theirs.ready(SOLDIER)
    under_attack = np.zeros(army.seconds, bool)
    for frame in range(0, game.end, STEP):
        attackers = army.at(frame).near_any(game.halls.at(frame), BASE_RADIUS)
        under_attack[frame // SECOND] = attackers.value >= SMALLEST_ATTACK
    for spell in spells(under_attack, 0, PAUSE):
        frame = spell.start * SECOND
        place = army.at(frame).near_any(game.halls.at(frame), BASE_RADIUS).center
        attackers = army.during(frame, frame + ARRIVAL).near(place, BASE_RADIUS).debuts()
        unseen = attackers[game.first_seen(attackers) > frame - WARNING]
        lost = [
            death
            for death in game.all_losses
            if 0 <= death.frame - frame <= AFTERMATH
            and dist(place_of(death), place) <= 2 * BASE_RADIUS
        ]
        harm = cost_of(lost) - cost_of(
            game.killed(place, 2 * BASE_RADIUS, frame, frame + AFTERMATH)
        )
        share = unseen.value / attackers.value
        if share >= UNSEEN_SHARE and harm * share >= SMALLEST:
            text = (
                f"{named(attackers)} arrived at {game_time(frame)}, {share:.0%} of it unseen "
                f"{WARNING // SECOND} s before; the next minute cost {named(lost)}"
            )
            yield Mistake(frame, place, harm * share, text)


KIND = Kind("late_attacks", "Attacks seen too late", find, needs_truth=True)
