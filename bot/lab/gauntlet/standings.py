"""A run's results, for reading."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median

from rich import box
from rich.table import Table
from rich.text import Text

from bot.lab.gauntlet.record import Outcome, Record, with_detail
from bot.lab.gauntlet.statistics import mean_error, trade_ratio, wilson_interval
from bot.rules.clock import game_time
from bot.userfiles import printable

_HEADINGS = ("95% interval", "trade", "errors", "ms", "CPU")


def describe(record: Record) -> str:
    if record.killed is not None:
        line = f"{record.map}, play {record.round}: killed {record.killed}, lost {record.lost}"
    else:
        line = _describe_game(record)
    if record.game:
        line += record.game.faults()
    if record.cause:
        line += f": {record.cause}"
    return printable(f"{line}; {record.warning}" if record.warning else line)


def _describe_game(record: Record) -> str:
    line = f"{record.opponent} on {record.map}, round {record.round}: {record.outcome}"
    if record.frames is not None:
        line += f" at {game_time(record.frames)}"
    if record.game:
        line += f" ({record.game.opening})"
    if record.lead is not None and not record.outcome.decided:
        line += f", with a lead of {record.lead:.0%}"
    return line


def failures(records: Sequence[Record]) -> list[str]:
    """A line for each way in which games came not to count."""
    ways: dict[str, list[Record]] = {}
    for record in records:
        if not record.outcome.counts:
            way = with_detail(record.outcome, record.cause)
            ways.setdefault(way, []).append(record)
    lines = []
    for way, (first, *others) in ways.items():
        more = f" and {len(others)} more" if others else ""
        lines.append(printable(f"{first.opponent} on {first.map}{more}: {way}"))
    return lines


def standings(records: Sequence[Record], opponents: Sequence[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column("opponent", overflow="fold")
    short = any(record.lead is not None for record in records)
    for heading in ("lead" if short else "wins", *_HEADINGS):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("notes", overflow="fold")
    for name in opponents:
        table.add_row(
            Text(name), *_row([record for record in records if record.opponent == name], short)
        )
    if len(opponents) > 1:
        table.add_row("all", *_row(records, short), style="bold")
    return table


def _row(records: Sequence[Record], short: bool) -> list[str]:
    outcomes = Counter(record.outcome for record in records)
    notes = [
        f"{count} {outcome.removeprefix('win ')}"
        for outcome, count in outcomes.items()
        if short or outcome not in (Outcome.WIN, Outcome.LOSS)
    ]
    games = [record.game for record in records if record.game]
    trade = trade_ratio(records)
    cpu_ratios = [
        record.bot_cpu_seconds / record.opponent_cpu_seconds
        for record in records
        if record.opponent_cpu_seconds and record.outcome.counts
    ]
    return [
        *(_leads(records) if short else _wins(records)),
        "" if trade is None else f"{trade:.2f}",
        str(sum(game.errors for game in games)),
        f"{fmean(game.frame_ms.mean for game in games):.2f}" if games else "",
        f"{median(cpu_ratios):.2f}" if cpu_ratios else "",
        ", ".join(notes),
    ]


def _wins(records: Sequence[Record]) -> list[str]:
    counted = sum(record.outcome.counts for record in records)
    wins = sum(record.outcome.won for record in records)
    low, high = wilson_interval(wins, counted)
    return [f"{wins}/{counted}", f"{low:.0%} to {high:.0%}" if counted else ""]


def _leads(records: Sequence[Record]) -> list[str]:
    leads = [record.lead for record in records if record.lead is not None]
    if not leads:
        return ["", ""]
    mean, error = fmean(leads), mean_error(leads)
    return [f"{mean:.0%}", f"{max(0, mean - error):.0%} to {min(1, mean + error):.0%}"]
