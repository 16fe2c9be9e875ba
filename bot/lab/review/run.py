"""Reviewing each game of a run, and adding them up."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean, median

from bot.lab.gauntlet.record import Outcome
from bot.lab.review.findings import Findings, examine
from bot.lab.review.kinds import KINDS
from bot.lab.review.mistake import Kind
from bot.lab.review.model import Cost, KindReview, Median, OpponentReview, Review
from bot.lab.review.sources import Source, find_sources, games
from bot.lab.review.workers import each
from bot.runner.recording import read_recording
from bot.userfiles import UserError, printable

WORST_SHOWN = 3


def review(path: Path) -> Review:
    sources, notes = find_sources(path)
    results = each(_findings_or_fault, sources)
    found = [result for result in results if isinstance(result, Findings)]
    faults = [printable(result) for result in results if isinstance(result, str)]
    if not found:
        raise UserError("\n".join(faults))
    return add_up(str(path), found, notes + [f"Left out: {fault}" for fault in faults])


def _findings_or_fault(source: Source) -> Findings | str:
    try:
        return examine(read_recording(source.path), source)
    except UserError as error:
        return str(error)
    except OSError as error:
        return f"{source.path}: {error.strerror}."


def add_up(source: str, found: Sequence[Findings], notes: Sequence[str] = ()) -> Review:
    opponents = sorted({game.summary.opponent for game in found})
    against = {name: [g for g in found if g.summary.opponent == name] for name in opponents}
    kinds = [_kind(kind, found, against) for kind in KINDS if _searched(kind, found)]
    return Review(
        source=source,
        minutes=round(sum(game.summary.minutes for game in found), 2),
        kinds=sorted(kinds, key=lambda kind: -kind.cost.total),
        opponents={name: _opponent(played) for name, played in against.items()},
        games=[game.summary for game in found],
        notes=[*notes, *_caveats(found)],
    )


def _searched(kind: Kind, found: Sequence[Findings]) -> list[Findings]:
    return [game for game in found if kind.name in game.mistakes]


def _cost(kind: Kind, found: Sequence[Findings]) -> Cost:
    summaries = [game.summary for game in _searched(kind, found)]
    total = sum(summary.costs[kind.name] for summary in summaries)
    minutes = sum(summary.minutes for summary in summaries)
    return Cost(total=total, per_minute=round(total / minutes, 1) if minutes else 0)


def _kind(kind: Kind, found: Sequence[Findings], against: dict[str, list[Findings]]) -> KindReview:
    by_game = [game.mistakes[kind.name] for game in _searched(kind, found)]
    moments = sorted((one for mistakes in by_game for one in mistakes), key=lambda m: -m.cost)
    return KindReview(
        name=kind.name,
        title=kind.title,
        cost=_cost(kind, found),
        by_opponent={
            name: _cost(kind, played) for name, played in against.items() if _searched(kind, played)
        },
        count=len(moments),
        games=sum(map(bool, by_game)),
        worst=moments[:WORST_SHOWN],
    )


def _opponent(found: Sequence[Findings]) -> OpponentReview:
    figures = [game.figures for game in found]
    return OpponentReview(
        games=len(found),
        wins=sum(game.summary.result in (Outcome.WIN, Outcome.FORFEIT) for game in found),
        overlords_lost=round(fmean(game.overlords_lost for game in figures), 2),
        drones_lost=round(fmean(game.drones_lost for game in figures), 2),
        fights_chosen=sum(len(game.fights) for game in figures),
        fights_won=sum(fight.killed > fight.lost for game in figures for fight in game.fights),
        first_mutalisk_frame=_median(game.first_mutalisk for game in figures),
        gas_by_10_minutes=_median(game.gas_mined for game in figures),
        minerals_by_10_minutes=_median(game.minerals_mined for game in figures),
        estimate_error_now=_pooled([game.errors_now for game in figures]),
        estimate_error_in_a_minute=_pooled([game.errors_ahead for game in figures]),
    )


def _median(values: Iterable[float | None]) -> Median:
    return _pooled([[value] for value in values if value is not None])


def _pooled(by_game: Sequence[Sequence[float]]) -> Median:
    values = [value for game in by_game for value in game]
    return Median(value=median(values) if values else None, games=sum(map(bool, by_game)))


def _caveats(found: Sequence[Findings]) -> list[str]:
    notes = [
        f"{game.summary.recording} is damaged, and was reviewed as far as the damage."
        for game in found
        if game.damaged
    ]
    if fogged := sum(not game.summary.has_truth for game in found):
        titles = "; ".join(kind.title.lower() for kind in KINDS if kind.needs_truth)
        notes.append(
            f"Left out for {games(fogged)} recorded without the truth: {titles}; "
            "and the error of the estimate."
        )
    return notes
