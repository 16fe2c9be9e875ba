"""Units that walked, a few at a time, to where others had just died."""

from collections.abc import Iterator

from bot.bwapi.ids import UnitType
from bot.lab.review.game import Game
from bot.lab.review.mistake import Kind, Mistake, cost_of, gather, named, place_of, span
from bot.lab.review.units import CIVILIAN, FIGHTER, SOLDIER
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE
from bot.runner.recording.format import Death

SPOT = 8 * TILE
MEMORY = 45 * SECOND  # for this long, a death is a warning
WALK = 8 * TILE  # whoever was this far off at the warning could have stayed away
COMPANY = 8 * TILE
MOST_COMPANY = 4  # soldiers; more than that is a fight
APART = 2 * SECOND
FEWEST_ARRIVALS = 3
SMALLEST = 100
WORST_TRADE = 0.5  # killed for lost


def find(game: Game) -> Iterator[Mistake]:
    lost = [death for death in game.losses if _counts(death)]
    for group in gather(lost, SPOT, MEMORY):
        walkers = [death for death in group[1:] if _walked_in(game, death, group[0].frame)]
        if len(gather(walkers, 2 * SPOT, APART)) < FEWEST_ARRIVALS:
            continue
        first, middle, last = walkers[0], walkers[len(walkers) // 2], walkers[-1]
        killed = game.killed(place_of(middle), 2 * SPOT, first.frame, last.frame)
        trade = cost_of(killed) / cost_of(group)
        cost = cost_of(walkers) * (1 - trade)
        if trade < WORST_TRADE and cost >= SMALLEST:
            foes = game.in_sight.at(middle.frame).near(place_of(middle), 2 * SPOT).of(FIGHTER)
            text = f"{named(walkers)} walked in and died {span(first.frame, last.frame)}"
            text += f", to {named(foes)}" if foes else ", to something unseen"
            yield Mistake(middle.frame - SECOND, place_of(middle), cost, text, walkers)


def _counts(death: Death) -> bool:
    return bool(SOLDIER[death.type] or CIVILIAN[death.type]) and death.type != UnitType.SCOURGE


def _walked_in(game: Game, death: Death, warned: int) -> bool:
    place = place_of(death)
    track = game.track(death.id, max(warned, death.frame - MEMORY), death.frame)
    company = game.ours.at(death.frame - SECOND).near(place, COMPANY).ready(SOLDIER)
    return bool(track.beyond(place, WALK)) and len(company) <= MOST_COMPANY


KIND = Kind("one_by_one", "Died one by one at the same place", find)
