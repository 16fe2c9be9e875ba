"""Drones and overlords that died away from our bases."""

from collections.abc import Iterator

from bot.lab.review.game import BASE_RADIUS, Game
from bot.lab.review.mistake import Kind, Mistake, cost_of, gather, named, place_of, span
from bot.lab.review.units import CIVILIAN
from bot.rules.clock import SECOND

LULL = 30 * SECOND
SMALLEST = 100  # one drone is the price of scouting


def find(game: Game) -> Iterator[Mistake]:
    lost = [death for death in game.losses if CIVILIAN[death.type] and not game.at_home(death)]
    for group in gather(lost, BASE_RADIUS, LULL):
        if cost_of(group) >= SMALLEST:
            middle = group[len(group) // 2]
            text = f"{named(group)} died away from home {span(group[0].frame, group[-1].frame)}"
            if killers := game.killers(middle):
                text += f", to {named(killers)}"
            yield Mistake(middle.frame - SECOND, place_of(middle), cost_of(group), text, group)


KIND = Kind("in_transit", "Drones and overlords lost in transit", find)
