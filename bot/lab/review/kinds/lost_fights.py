"""Fights that a squad chose to take, and lost."""

from collections.abc import Iterator
from math import dist
from statistics import median

from bot.lab.report.odds import odds_text
from bot.lab.review.fights import FIELD, LULL
from bot.lab.review.game import Game
from bot.lab.review.mistake import Kind, Mistake, cost_of, gather, named, place_of, span
from bot.lab.review.units import SOLDIER
from bot.rules.clock import SECOND
from bot.runner.recording.format import Death, Verdict

DECIDED = 4 * SECOND  # before a death: a squad that turns to run at the last still chose the fight
SMALLEST = 200  # lost, beyond what was killed
WORST_TRADE = 0.6  # killed for lost


def find(game: Game) -> Iterator[Mistake]:
    for group in gather((death for death in game.losses if SOLDIER[death.type]), FIELD, LULL):
        chosen = [(death, verdict) for death in group if (verdict := _chose(game, death))]
        if 2 * len(chosen) < len(group):
            continue
        first, last, place = group[0], group[-1], place_of(group[len(group) // 2])
        killed = game.killed(place, 1.5 * FIELD, first.frame - LULL, last.frame + LULL)
        cost = cost_of(group) - cost_of(killed)
        if cost >= SMALLEST and cost_of(killed) < WORST_TRADE * cost_of(group):
            edge = median(verdict.edge for _, verdict in chosen)
            text = (
                f"chose to fight ({odds_text(edge)}) {span(first.frame, last.frame)}: "
                f"lost {named(group)}; killed {named(killed)}"
            )
            shown = chosen[len(chosen) // 3][0]
            yield Mistake(shown.frame - SECOND, place_of(shown), cost, text, group)


def _chose(game: Game, death: Death) -> Verdict | None:
    """The verdict to fight that the unit was following shortly before it died."""
    for frame in (death.frame - DECIDED, death.frame - SECOND):
        for squad in game.recording.snapshot_at(frame).tactics.squads:
            if squad.verdicts and death.id in squad.units:
                verdict = min(squad.verdicts, key=lambda v: dist((v.x, v.y), place_of(death)))
                if verdict.fight:
                    return verdict
    return None


KIND = Kind("lost_fights", "Fights taken and lost", find)
