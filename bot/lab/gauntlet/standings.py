"""A run's results, for reading."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median

from rich import box
from rich.table import Table
from rich.text import Text

from bot.lab.gauntlet.record import Outcome, Record, with_detail
from bot.lab.gauntlet.statistics import (
    SIGNIFICANCE,
    compare,
    compare_trades,
    sign_test,
    trade_ratio,
    wilson_interval,
)
from bot.rules.clock import game_time
from bot.userfiles import printable

_HEADINGS = ("wins", "95% interval", "trade", "errors", "ms", "CPU")


def describe(record: Record) -> str:
    line = f"{record.opponent} on {record.map}, round {record.round}: {record.outcome}"
    if record.frames is not None:
        line += f" at {game_time(record.frames)}"
    if game := record.game:
        line += f" ({game.opening})"
        if game.errors:
            line += f", {game.errors} contained errors"
    if record.cause:
        line += f": {record.cause}"
    return printable(f"{line}; {record.warning}" if record.warning else line)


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
    for heading in _HEADINGS:
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("notes", overflow="fold")
    for name in opponents:
        table.add_row(Text(name), *_row([record for record in records if record.opponent == name]))
    if len(opponents) > 1:
        table.add_row("all", *_row(records), style="bold")
    return table


def _row(records: Sequence[Record]) -> list[str]:
    outcomes = Counter(record.outcome for record in records)
    counted = sum(count for outcome, count in outcomes.items() if outcome.counts)
    forfeits = outcomes.pop(Outcome.FORFEIT, 0)
    wins = outcomes.pop(Outcome.WIN, 0) + forfeits
    del outcomes[Outcome.LOSS]
    notes = [f"{forfeits} by forfeit"] if forfeits else []
    notes += [f"{count} {outcome}" for outcome, count in outcomes.items()]
    low, high = wilson_interval(wins, counted)
    games = [record.game for record in records if record.game]
    trade = trade_ratio(records)
    cpu_ratios = [
        record.bot_cpu_seconds / record.opponent_cpu_seconds
        for record in records
        if record.opponent_cpu_seconds and record.outcome.counts
    ]
    return [
        f"{wins}/{counted}",
        f"{low:.0%} to {high:.0%}" if counted else "",
        "" if trade is None else f"{trade:.2f}",
        str(sum(game.errors for game in games)),
        f"{fmean(game.frame_ms.mean for game in games):.2f}" if games else "",
        f"{median(cpu_ratios):.2f}" if cpu_ratios else "",
        ", ".join(notes),
    ]


def verdict(first: Sequence[Record], second: Sequence[Record], names: Sequence[str]) -> str:
    """What the games of two configs or openings say of them, in wins and then in trades."""
    pairs, both_won, only_first_won, only_second_won = compare(first, second)
    wins = (
        f"Of {pairs} games played by both, {names[0]} won {both_won + only_first_won} "
        f"and {names[1]} won {both_won + only_second_won}. "
        f"{_conclusion(only_first_won, only_second_won, names, 'is stronger')}"
    )
    traded, first_better, second_better = compare_trades(first, second)
    if not traded:
        return wins
    return (
        f"{wins}\nOf {traded} with a trade on record, the first traded better in {first_better} "
        f"and the second in {second_better}. "
        f"{_conclusion(first_better, second_better, names, 'trades better')}"
    )


def _conclusion(first: int, second: int, names: Sequence[str], praise: str) -> str:
    p_value = sign_test(first, second)
    if p_value >= SIGNIFICANCE:
        return f"The difference could be noise (p = {p_value:.2g})."
    better = names[0] if first > second else names[1]
    return f"The difference is more than noise (p = {p_value:.2g}): {better} {praise}."
