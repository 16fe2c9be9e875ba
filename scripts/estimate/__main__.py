"""The commands: collect fights, fit the estimate to them, and test it."""

import json
import os
import re
import subprocess
import sys
from dataclasses import asdict
from math import inf
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from bot.rules.geometry import TILE
from bot.runner.recording import read_recording
from bot.runner.recording.format import SUFFIX
from bot.world.fight.battle import Floats
from bot.world.fight.model import FILE
from scripts.estimate import fights as saved
from scripts.estimate.collecting import fights_of
from scripts.estimate.fitting import Batch, fit
from scripts.estimate.scoring import left_out, print_scores

app = typer.Typer(help="The fight estimate's fit.", add_completion=False)

SET_ASIDE = Path(__file__).parents[2] / "moments" / "set-aside"
NEAR = 18 * TILE  # those that the bot asks about in most fights


@app.command("collect")
def collect_command(runs: list[Path]) -> None:
    """Add the fights of these gauntlets' games and retries to the saved ones."""
    aside = {re.sub(r"-\d+m\d+-.*", "", moment.stem) for moment in SET_ASIDE.iterdir()}
    fights = {(f.game, f.frame, str(f.armies)): f for f in saved.load()}
    for path in (path for run in runs for path in sorted(run.glob(f"games/*/*{SUFFIX}"))):
        game = path.parent.name
        set_aside = any(name in re.sub(r"\W+", "-", game.casefold()) for name in aside)
        found = fights_of(read_recording(path), game, set_aside=set_aside)
        fights |= {(f.game, f.frame, str(f.armies)): f for f in found}
    saved.save(fights.values())
    print(f"{saved.DATA} has {len(fights)} fights.")


@app.command("fit")
def fit_command() -> None:
    """Fit the estimate to the fights that are not set aside, and write its numbers."""
    model = fit([fight for fight in saved.load() if not fight.set_aside])
    # Rounded down, so that none passes its limit.
    numbers = {name: int(value * 1000) / 1000 for name, value in asdict(model).items()}
    FILE.write_text(json.dumps(numbers, indent=2) + "\n")
    print(f"Wrote {FILE}.")


def _answers(checkout: Path, radius: float) -> Floats:
    command = [sys.executable, saved.__file__, str(radius)]
    printed = subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(checkout)})
    return np.array(json.loads(printed))


@app.command("test")
def test_command(
    against: Annotated[
        Path, typer.Argument(exists=True, file_okay=False, help="A checkout of another version.")
    ],
) -> None:
    """Score the estimate on each opponent, fitted without it, beside another version's."""
    fights = saved.load()
    for radius, who in ((inf, "everyone"), (NEAR, f"those within {NEAR // TILE} tiles")):
        old, new = (_answers(code, radius) for code in (against, Path(__file__).parents[2]))
        error = np.abs(old[:, :2] - Batch(fights).losses).sum(axis=1).mean()
        was, now = (1000 * answers[:, -1].mean() for answers in (old, new))
        print(f"Given {who}, it errs by {error:.0f}, and takes {was:.2f} ms to our {now:.2f} ms.")
    print_scores(fights, left_out(fights), old)


if __name__ == "__main__":
    app()
