"""`python -m scripts.lead`: gathering finished games, fitting the lead to them, and testing it."""

import csv
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer
from scipy.optimize import minimize
from scipy.special import log_expit
from scipy.stats import mannwhitneyu

from bot.lab.gauntlet.aftermath import REPLAY_NAME
from bot.lab.gauntlet.engine import load_engine
from bot.lab.gauntlet.ledger import game_folder
from bot.lab.gauntlet.plan import OUR_NAME
from bot.lab.gauntlet.record import Outcome, Record
from bot.lab.gauntlet.results import Results
from bot.lab.lead import holdings
from bot.lab.truth import truth_alone
from bot.rules.clock import frame_at
from bot.runner.recording import SUFFIX, Truth, read_recording
from bot.userfiles import UserError
from bot.world import lead
from bot.world.lead import WEIGHTS_NAME, Holdings, chance, features

app = typer.Typer(help="The lead's data and its fit.", add_completion=False)

DATA = Path(__file__).parents[1] / "data" / "lead.csv"
WEIGHTS = Path(lead.__file__).with_name(WEIGHTS_NAME)
MINUTES = range(3, 17)
TESTED_MINUTE = 9
PULL = 0.05  # of each weight towards 0, against the loss summed over games
COLUMNS = ["game", "player", "opponent", "won", "minute"] + [
    f"{side}_{name}" for side in ("our", "their") for name in Holdings._fields
]


class Position(NamedTuple):
    game: str
    players: tuple[str, str]
    won: bool
    minute: int
    ours: Holdings
    theirs: Holdings

    @property
    def features(self) -> dict[str, float]:
        return features(self.ours, self.theirs)


def load(path: Path = DATA) -> list[Position]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))[1:]
    size = len(Holdings._fields)
    return [
        Position(
            game,
            (player, opponent),
            won == "1",
            int(minute),
            Holdings(*map(int, figures[:size])),
            Holdings(*map(int, figures[size:])),
        )
        for game, player, opponent, won, minute, *figures in rows
    ]


def fit(positions: Sequence[Position]) -> dict[str, float]:
    """Each game counts about as much as one position, since its positions share one result."""
    names = list(positions[0].features)
    signed = np.array([np.array([*p.features.values()]) * (2 * p.won - 1) for p in positions])
    share = len({position.game for position in positions}) / len(positions)
    result = minimize(
        lambda weights: PULL * weights @ weights - share * log_expit(signed @ weights).sum(),
        np.zeros(len(names)),
        bounds=[(0, None)] * len(names),
    )
    return dict(zip(names, result.x.round(2).tolist(), strict=True))


def bot_of(player: str) -> str:
    """A league names each opponent by its bot and then its build."""
    return player.split()[0]


def left_out_leads(positions: Sequence[Position]) -> list[tuple[Position, float]]:
    """Each tested position's lead, by a fit to games in which neither of its bots played.

    Lurcher itself is not left out, as it is the bot whose games the lead is for.
    """
    leads = []
    tested = [position for position in positions if position.minute == TESTED_MINUTE]

    def bots(position: Position) -> frozenset[str]:
        return frozenset(map(bot_of, position.players)) - {OUR_NAME}

    for group in {bots(position) for position in tested}:
        weights = fit([position for position in positions if not bots(position) & group])
        leads += [(p, chance(p.features, weights)) for p in tested if bots(p) == group]
    return leads


def area_under_curve(scores: Sequence[tuple[bool, float]]) -> float:
    wins, losses = ([score for won, score in scores if won == wanted] for wanted in (True, False))
    return float(mannwhitneyu(wins, losses).statistic) / (len(wins) * len(losses))


@app.command("add")
def add_command(
    runs: list[Path],
    engine: Annotated[Path, typer.Option(help="A gauntlet file, to play other bots' replays.")],
) -> None:
    """Add these runs' won and lost games to data/lead.csv."""
    known = {position.game for position in load()} if DATA.exists() else None
    with DATA.open("a", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerows([COLUMNS] * (known is None))
        for run in runs:
            for record in Results(run / "results.jsonl").records.values():
                folder = game_folder(run, record.key)
                name = f"{run.resolve().name}/{folder.name}"
                if record.outcome in (Outcome.WIN, Outcome.LOSS) and name not in (known or ()):
                    writer.writerows(_rows(name, record, _truth(folder, record, engine)))


def _truth(folder: Path, record: Record, engine: Path) -> Truth:
    recordings = map(read_recording, folder.glob(f"*{SUFFIX}"))
    truth = next((recording.truth for recording in recordings), None)
    return truth or truth_alone(folder / REPLAY_NAME, load_engine(engine), record.seat or OUR_NAME)


def _rows(name: str, record: Record, truth: Truth) -> Iterator[list[object]]:
    for minute in MINUTES:
        if (frame := frame_at(f"{minute}:00") or 0) < (truth.ended or truth.snapshots[-1].frame):
            sides = (*holdings(truth, frame, "own"), *holdings(truth, frame, "enemy"))
            players = record.seat or OUR_NAME, record.opponent
            yield [name, *players, int(record.outcome.won), minute, *sides]


@app.command("fit")
def fit_command() -> None:
    """Fit the lead to data/lead.csv, save its weights, and test it on bots that were left out."""
    positions = load()
    WEIGHTS.write_text(json.dumps(fit(positions), indent=2) + "\n", encoding="utf-8")
    leads = left_out_leads(positions)
    print(
        f"| at {TESTED_MINUTE}:00 | games | won | AUC of the lead | of the difference in supply |"
    )
    print("|---|--:|--:|--:|--:|")
    ours = [each for each in leads if OUR_NAME in each[0].players]
    for label, part in (("all", leads), ("Lurcher's", ours)):
        by_lead = area_under_curve([(p.won, score) for p, score in part])
        by_supply = area_under_curve([(p.won, p.ours.supply - p.theirs.supply) for p, _ in part])
        won = sum(position.won for position, _ in part)
        print(f"| {label} | {len(part)} | {won} | {by_lead:.2f} | {by_supply:.2f} |")


if __name__ == "__main__":
    try:
        app()
    except (UserError, OSError) as error:
        sys.exit(str(error))
