"""Drones and overlords that died at our bases, with too little there that could hit back."""

from collections.abc import Iterator

from bot.lab.review.game import BASE_RADIUS, Game
from bot.lab.review.mistake import Kind, Mistake, cost_of, gather, named, place_of, span
from bot.lab.review.units import CIVILIAN, FIGHTER, FLYER, HITS_AIR, HITS_GROUND, Units
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE
from bot.runner.recording.format import Death

LULL = 30 * SECOND
COVER = 8 * TILE
ENOUGH = 0.5  # of the raiders' value
SMALLEST = 100


def find(game: Game) -> Iterator[Mistake]:
    lost = [
        death
        for death in game.losses
        if CIVILIAN[death.type]
        and game.at_home(death)
        and _guards(game, death).value <= ENOUGH * game.killers(death).value
    ]
    for group in gather(lost, BASE_RADIUS, LULL):
        if cost_of(group) >= SMALLEST:
            middle = group[len(group) // 2]
            killers = game.killers(middle)
            text = (
                f"{named(group)} died at home {span(group[0].frame, group[-1].frame)} "
                f"to {named(killers) if killers else 'something unseen'}, "
                f"guarded by {named(_guards(game, middle))}"
            )
            yield Mistake(middle.frame - SECOND, place_of(middle), cost_of(group), text, group)


def _guards(game: Game, death: Death) -> Units:
    raiders = game.killers(death)
    able = HITS_AIR if 2 * raiders.of(FLYER).value > raiders.value else HITS_GROUND
    return game.ours.at(death.frame).near(place_of(death), COVER).ready(FIGHTER & able)


KIND = Kind("undefended", "Drones and overlords lost undefended", find)
