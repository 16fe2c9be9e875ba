"""The moments of a game that are worth playing again: its real fights, and its turning point."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.lab.review.game import ASSET, Game
from bot.lab.review.mistake import cost_of, gather, named, place_of
from bot.lab.review.turning_point import turning_frame
from bot.lab.review.units import FIGHTER, Units
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point
from bot.runner.recording import Recording
from bot.runner.recording.format import Death

FIELD, LULL = 16 * TILE, 8 * SECOND
SMALLEST_SIDE, LEAST_AT_STAKE = 250, 400  # minerals and gas: in the field, and lost in all
CONTACT = 8 * TILE
LONGEST_STANDOFF = 4 * SECOND  # an opponent that wakes long before the first death may go home
APART = 30 * SECOND  # a fight that starts sooner after another is in that one's retry


class Choice(NamedTuple):
    frame: int
    kind: str
    about: str


class RealFight(NamedTuple):
    frame: int  # of first contact
    ours: Units
    theirs: Units
    deaths: list[Death]


def worth_retrying(recording: Recording) -> list[Choice]:
    """The recording needs its truth."""
    game = Game(recording)
    chosen: list[Choice] = []
    for frame, ours, theirs, _ in sorted(real_fights(game), key=lambda fight: fight.frame):
        if not chosen or frame - chosen[-1].frame >= APART:
            chosen.append(Choice(frame, "fight", f"{named(ours)} against {named(theirs)}"))
    if (turn := turning_frame(game)) is not None:
        loser = "we were" if game.result == "loss" else "they were"
        chosen.append(Choice(turn, "turning point", f"the last time that {loser} level"))
    return chosen


def real_fights(game: Game) -> Iterator[RealFight]:
    deaths = game.recording.truth.deaths if game.recording.truth else []
    counted = (d for d in deaths if d.side != "neutral" and ASSET[d.type] and d.frame <= game.end)
    for group in gather(counted, FIELD, LULL):
        first = next((death for death in group if FIGHTER[death.type]), None)
        if first is None or cost_of(group) < LEAST_AT_STAKE:
            continue
        place = place_of(first)
        frame = _first_contact(game, place, first.frame)
        ours, theirs = _forces(game, place, frame)
        if min(ours.value, theirs.value) >= SMALLEST_SIDE:
            yield RealFight(frame, ours, theirs, group)


def _first_contact(game: Game, place: Point, first_death: int) -> int:
    """The last second before the two forces were in reach of each other."""
    last = first_death - first_death % SECOND
    for frame in range(last, max(0, last - LONGEST_STANDOFF) - 1, -SECOND):
        ours, theirs = _forces(game, place, frame)
        if not ours.near_any(theirs, CONTACT):
            break
    return frame


def _forces(game: Game, place: Point, frame: int) -> tuple[Units, Units]:
    ours, theirs = (s.at(frame).near(place, FIELD).ready(FIGHTER) for s in (game.ours, game.theirs))
    return ours, theirs
