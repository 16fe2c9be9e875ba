"""A review, or two side by side, for reading."""

import shlex
from collections.abc import Callable, Iterable, Iterator, Sequence

from bot.lab.review.model import Median, Moment, OpponentReview, Review
from bot.lab.review.sources import games
from bot.rules.clock import game_time
from bot.userfiles import printable

NOTHING = "-"


def _median(figure: Median, of: int, show: Callable[[int], str] = "{:,}".format) -> str:
    if figure.value is None:
        return NOTHING
    return show(round(figure.value)) + f" ({figure.games})" * (figure.games < of)


_FIGURES: dict[str, Callable[[OpponentReview], str]] = {
    "wins": lambda o: f"{o.wins} of {o.games}",
    "overlords lost": lambda o: f"{o.overlords_lost:.1f}",
    "drones lost": lambda o: f"{o.drones_lost:.1f}",
    "chosen fights won": lambda o: f"{o.fights_won} of {o.fights_chosen}",
    "first mutalisk": lambda o: _median(o.first_mutalisk_frame, o.games, game_time),
    "gas by 10:00": lambda o: _median(o.gas_by_10_minutes, o.games),
    "minerals by 10:00": lambda o: _median(o.minerals_by_10_minutes, o.games),
    "estimate's error, now": lambda o: _median(o.estimate_error_now, o.games),
    "estimate's error, a minute ahead": lambda o: _median(o.estimate_error_in_a_minute, o.games),
}
_LEGEND = "Losses are means; the rest are medians, of the games in brackets if not of all."


def describe(review: Review) -> str:
    parts = [[_headline(review)], _ranking(review), _worst(review), _lost(review)]
    figures = _table(
        ["against", *review.opponents],
        [[name, *map(show, review.opponents.values())] for name, show in _FIGURES.items()],
    )
    parts += [[*figures, *[_LEGEND] * (len(review.games) > 1)], review.notes]
    if not all(moment.link for moment in review.moments):
        parts.append(["With --pages, every moment has a link."])
    return _paragraphs(parts)


def compare(first: Review, second: Review) -> str:
    runs = first, second
    rates = [{kind.title: kind.cost.per_minute for kind in run.kinds} for run in runs]
    rows = []
    for title in sorted(rates[0] | rates[1], key=lambda t: -max(r.get(t, 0) for r in rates)):
        cells = [f"{rate[title]:,.1f}" if title in rate else NOTHING for rate in rates]
        both = all(title in rate for rate in rates)
        rows.append(
            [title, *cells, f"{rates[1][title] - rates[0][title]:+,.1f}" if both else NOTHING]
        )
    parts = [
        [f"{label}: {_headline(run)}" for label, run in zip("AB", runs, strict=True)],
        _table(["cost a minute", "A", "B", "change"], rows),
    ]
    for name in first.opponents | second.opponents:
        sides = [run.opponents.get(name) for run in runs]
        figures = [
            [figure, *(show(side) if side else NOTHING for side in sides)]
            for figure, show in _FIGURES.items()
        ]
        parts.append(_table([f"against {name}", "A", "B"], figures))
    notes = [
        f"{label}: {note}" for label, run in zip("AB", runs, strict=True) for note in run.notes
    ]
    return _paragraphs([*parts, [_LEGEND, *notes]])


def _headline(review: Review) -> str:
    wins = sum(opponent.wins for opponent in review.opponents.values())
    return (
        f"{review.source}: {games(len(review.games))}, {wins} won, "
        f"{review.minutes:.0f} minutes of play. Costs are in minerals plus gas."
    )


def _ranking(review: Review) -> list[str]:
    opponents = list(review.opponents) if len(review.opponents) > 1 else []
    rows = [
        [
            kind.title,
            f"{kind.cost.total:,}",
            str(kind.count),
            str(kind.games),
            *(
                f"{cost.per_minute:,.1f}" if cost else NOTHING
                for cost in (kind.cost, *map(kind.by_opponent.get, opponents))
            ),
        ]
        for kind in review.kinds
        if kind.count
    ]
    headings = ["mistake", "cost", "times", "games", "a minute", *opponents]
    return _table(headings, rows) if rows else ["No mistake found."]


def _worst(review: Review) -> Iterator[str]:
    for kind in review.kinds:
        yield from [kind.title] * bool(kind.worst)
        for moment in kind.worst:
            game = f"{moment.game}: " * (len(review.games) > 1)
            yield f"  {moment.cost:>6,}  {game}{moment.text}"
            yield from _ways_to(moment)


def _lost(review: Review) -> Iterator[str]:
    moments = [game.lost_after for game in review.games if game.lost_after]
    yield from ["Lost after"] * bool(moments)
    for moment in moments:
        game = f"{moment.game}: " * (len(review.games) > 1)
        yield f"  {game_time(moment.frame):>6}  {game}{moment.text}"
        yield from _ways_to(moment)


def _ways_to(moment: Moment) -> list[str]:
    """Without a page, the command that writes it. A shell takes the address for a comment."""
    path = "./" * moment.recording.startswith("-") + moment.recording
    page = moment.link or f"lurcher report {shlex.quote(path)}  {moment.address}"
    return [f"          {way}" for way in (page, moment.retry) if way]


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    cells = [[printable(cell) for cell in row] for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in cells
    ]


def _paragraphs(parts: Iterable[Iterable[str]]) -> str:
    return "\n\n".join(filter(None, ("\n".join(map(printable, part)) for part in parts)))
