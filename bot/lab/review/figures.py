"""The figures of one game that runs are compared by."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from bot.bwapi.ids import UnitType
from bot.lab.report.story import CLOCK_MINUTE
from bot.lab.review.fights import Fight, chosen_fights
from bot.lab.review.game import Game
from bot.lab.review.units import HALL, SOLDIER
from bot.rules.clock import MINUTE, SECOND
from bot.runner.recording import Recording

LOSSES_UNTIL = 15 * CLOCK_MINUTE
HATCHERY_COUNTS_AFTER = 6000
MINED_BY = 10 * CLOCK_MINUTE
ESTIMATES_FROM, ESTIMATES_UNTIL = 4 * CLOCK_MINUTE, 12 * CLOCK_MINUTE


@dataclass(frozen=True)
class Figures:
    overlords_lost: int
    drones_lost: int
    first_mutalisk: int | None  # a frame
    gas_mined: int | None  # None if the game ended too soon
    minerals_mined: int | None
    fights: list[Fight]  # that it chose; none without the truth
    errors_now: list[float]  # of each estimate of the enemy's army, without their signs
    errors_ahead: list[float]


def figures(game: Game) -> Figures:
    recording, truth = game.recording, game.recording.truth
    lost = _early_losses(recording)
    mined = truth.status_at(MINED_BY, "own") if truth else recording.status_at(MINED_BY)
    lasted = recording.last_frame >= MINED_BY
    return Figures(
        overlords_lost=lost[UnitType.OVERLORD],
        drones_lost=lost[UnitType.DRONE],
        first_mutalisk=_first_mutalisk(game),
        gas_mined=mined.gathered_gas if lasted else None,
        minerals_mined=mined.gathered_minerals if lasted else None,
        fights=list(chosen_fights(game)),
        errors_now=list(_errors(game, "army", 0)),
        errors_ahead=list(_errors(game, "army_in_a_minute", MINUTE)),
    )


def _early_losses(recording: Recording) -> Counter[int]:
    """Until a hatchery falls, since everything dies after that in a lost game."""
    lost = Counter[int]()
    for death in recording.deaths:
        if death.side == "own" and death.frame <= LOSSES_UNTIL:
            if HALL[death.type] and death.frame > HATCHERY_COUNTS_AFTER:
                break
            lost[death.type] += 1
    return lost


def _first_mutalisk(game: Game) -> int | None:
    if truth := game.recording.truth:
        ours = (b for b in truth.births if b.side == "own" and b.type == UnitType.MUTALISK)
        return min((birth.finished for birth in ours if birth.finished), default=None)
    return game.ours.ready(UnitType.MUTALISK).first_frame


def _errors(game: Game, field: str, ahead: int) -> Iterator[float]:
    if not game.theirs:
        return
    army = game.theirs.ready(SOLDIER).values()
    for event in game.recording.events:
        if event.event == "enemy.estimate" and ESTIMATES_FROM <= event.frame <= ESTIMATES_UNTIL:
            believed, second = event.fields.get(field), (event.frame + ahead) // SECOND
            if isinstance(believed, int | float) and second < len(army):
                yield abs(believed - float(army[second]))
