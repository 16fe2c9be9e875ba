"""How the plays of moments went, as a table and as JSON."""

import math
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Literal

from pydantic import BaseModel
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.lab.gauntlet.aftermath import PAGE_NAME
from bot.lab.gauntlet.record import Record
from bot.lab.gauntlet.runner import Run
from bot.lab.gauntlet.statistics import mean_error
from bot.lab.moments.programme import Bout
from bot.userfiles import printable


class Mean(BaseModel):
    mean: float
    error: float | None  # half of the 95% interval; None for a single play

    def __str__(self) -> str:
        return f"{self.mean:,.0f}" + ("" if self.error is None else f" ± {self.error:,.0f}")


class Play(BaseModel):
    killed: int
    lost: int
    page: str | None


class Trades(BaseModel):
    killed: Mean
    lost: Mean


class MomentOutcome(Trades):
    moment: str
    opponent: str
    original: dict[str, int] | None
    plays: list[Play]


class SideOutcome(BaseModel):
    name: str
    results: str
    moments: list[MomentOutcome]
    all: Trades | None


class RetryOutcome(BaseModel):
    version: Literal[1] = 1
    sides: list[SideOutcome]
    verdict: dict[str, float | str] | None


def outcome_of(run: Run, bouts: Sequence[Bout]) -> RetryOutcome:
    sides = []
    for name, ledger, records in zip(run.names, run.ledgers, run.sides, strict=True):
        moments = []
        for bout in bouts:
            plays = [
                Play(killed=r.killed, lost=r.lost, page=_page(ledger.folder_of(r.key) / PAGE_NAME))
                for r in _of(bout, records)
                if r.killed is not None and r.lost is not None
            ]
            if plays:
                original = bout.moment.original
                moments.append(
                    MomentOutcome(
                        **dict(_trades(plays)),
                        moment=bout.stage.name,
                        opponent=bout.opponent,
                        original=original._asdict() if original else None,
                        plays=plays,
                    )
                )
        every = [play for moment in moments for play in moment.plays]
        results = str(ledger.results.path)
        total = _trades(every) if every else None
        sides.append(SideOutcome(name=name, results=results, moments=moments, all=total))
    verdict = run.verdict()
    return RetryOutcome(sides=sides, verdict=verdict._asdict() if verdict else None)


def show_outcome(run: Run, bouts: Sequence[Bout], console: Console) -> None:
    for side in outcome_of(run, bouts).sides:
        console.print(f"\nWith {side.name} ({printable(side.results)}):", soft_wrap=True)
        console.print(_table(side))
        pages = [play.page for moment in side.moments for play in moment.plays if play.page]
        if pages:
            console.print(printable(f"Each play has a page, such as {pages[0]}"), soft_wrap=True)
    if verdict := run.verdict():
        console.print(verdict.sentence(run.measure, run.names), soft_wrap=True)


def _of(bout: Bout, records: Sequence[Record]) -> list[Record]:
    return [record for record in records if record.key[:2] == (bout.opponent, bout.stage.name)]


def _page(path: Path) -> str | None:
    return str(path) if path.exists() else None


def _trades(plays: Sequence[Play]) -> Trades:
    def mean(values: list[int]) -> Mean:
        error = mean_error(values)
        return Mean(
            mean=round(fmean(values), 1), error=None if error == math.inf else round(error, 1)
        )

    return Trades(killed=mean([p.killed for p in plays]), lost=mean([p.lost for p in plays]))


def _table(side: SideOutcome) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column("moment", overflow="fold")
    table.add_column("opponent", overflow="fold")
    for heading in ("plays", "killed", "lost", "in the game"):
        table.add_column(heading, justify="right", no_wrap=True)
    for each in side.moments:
        original = "{killed:,} for {lost:,}".format(**each.original) if each.original else ""
        names = (Text(printable(name)) for name in (each.moment, each.opponent))
        table.add_row(*names, str(len(each.plays)), str(each.killed), str(each.lost), original)
    if side.all and len(side.moments) > 1:
        plays = str(sum(len(each.plays) for each in side.moments))
        table.add_row("all", "", plays, str(side.all.killed), str(side.all.lost), style="bold")
    return table
