"""One game on OpenBW, in a temporary folder, and what is brought back from it.

A job and what comes of it are plain values, so a game can be played on another machine.
"""

import os
import tempfile
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from bot.lab.gauntlet.aftermath import Aftermath
from bot.lab.gauntlet.experiment import Experiment
from bot.lab.gauntlet.moment_table import MomentTable, WrongSeatsError
from bot.lab.gauntlet.plan import OUR_NAME, Fixture, Keep, Plan, narrow
from bot.lab.gauntlet.record import Outcome, Record, Setup
from bot.lab.gauntlet.seat import Seat, last_line, tail
from bot.lab.gauntlet.table import Ending, Stop, Table
from bot.lab.gauntlet.trees import Files
from bot.lab.processes import Child
from bot.outputs import naming
from bot.runner.log import LOG_NAME, OLDER_LOG_NAME
from bot.strategy.learning.history import History
from bot.userfiles import UserError, printable

_MOST_DEALS = 20  # the lobby tosses a coin for the sides of a moment
_ROOM_BYTES = 4_000_000  # more than a failed write gives back when its draft is removed


@dataclass(frozen=True)
class Job:
    plan: Plan
    fixture: Fixture
    setup: Setup
    read: dict[str, Files]  # the read/ folders of "bot" and "opponent"
    keep: Keep


@dataclass(frozen=True)
class Played:
    record: Record
    written: dict[str, Files]  # their write/ folders
    files: Files  # for the game's folder


def play(job: Job, stop: Stop) -> Played:
    try:
        _check_setup(job)
        for _ in range(_MOST_DEALS):
            with (
                suppress(WrongSeatsError),
                tempfile.TemporaryDirectory(prefix="lurcher-") as folder,
            ):
                return _play_in(Path(folder), job, stop)
    except (OSError, UserError) as error:
        return unplayed(job, Outcome.RIG_FAILED, str(error))
    return unplayed(job, Outcome.ENGINE_FAILED, "the lobby never dealt the sides the right way")


def unplayed(job: Job, outcome: Outcome, cause: str) -> Played:
    return Played(_record(job, Ending(outcome, printable(cause)), 0, {}), {}, {})


def _check_setup(job: Job) -> None:
    """Files can be edited during a run, and another machine's may differ."""
    opponent, map_file, _, stage = job.fixture
    plan = narrow(job.plan, [opponent], []).model_copy(update={"maps": [map_file]})
    experiment = Experiment(plan, filter(None, [stage]))
    if changes := experiment.changes(*job.fixture.key[:2], job.setup):
        raise UserError(f"not as when the run began: {', '.join(changes)}")


def _play_in(folder: Path, job: Job, stop: Stop) -> Played:
    plan, opponent, began = job.plan, job.fixture.opponent, time.monotonic()
    recordings = folder / "recordings"
    stage = job.fixture.stage
    options = [] if stage else [f"--frame-limit={plan.last_frame}"]
    if job.keep != Keep.NONE:
        options.append(f"--record={recordings}")
    _check_room(folder)
    with ExitStack() as cleanup:
        ours = Seat(plan.seat or OUR_NAME, plan.challenger, folder / "bot", cleanup)
        theirs = Seat(opponent, plan.opponents[opponent], folder / "opponent", cleanup)
        for seat, enemy in ((ours, theirs), (theirs, ours)):
            seat.lay_out(job.read.get(seat.home.name, {}), enemy.name, midgame=stage is not None)
        table = (
            MomentTable(plan, ours, theirs, stop, stage)
            if stage
            else Table(plan, ours, theirs, stop)
        )
        ending = table.play(job.fixture.map, options)
    _check_room(folder)
    processes = _processes(ours, theirs)
    record = _record(job, ending, time.monotonic() - began, processes)
    written = {seat.home.name: seat.written() for seat in (ours, theirs)}
    files = _take_logs(written["bot"], "") | _take_logs(written["opponent"], "opponent-")
    if ours.player.lurcher and ending.outcome.decided:
        written["bot"] = _as_refereed(written["bot"], won=ending.outcome.won)
    if ending.outcome not in (Outcome.WIN, Outcome.LOSS, Outcome.UNFINISHED, Outcome.PLAYED):
        for name, child in processes.items():
            files |= {f"{name}{path.suffix}": tail(path) for path in (child.out, child.err)}
    if ending.game and ours.client and ours.client.status > 0:
        record.warning = f"Lurcher then failed: {last_line(ours.client.err)}"
    kept = job.keep == Keep.ALL or (job.keep == Keep.LOSSES and not ending.outcome.won)
    aftermath = Aftermath(plan, stage, record, recordings, ours.replay or theirs.replay)
    return Played(record, written, files | aftermath.settle(kept=kept))


def _check_room(folder: Path) -> None:
    """On a full disk, bots crash and replays go unsaved, and no ending can be believed."""
    with naming(folder), tempfile.TemporaryFile(dir=folder) as file:
        os.posix_fallocate(file.fileno(), 0, _ROOM_BYTES)


def _as_refereed(written: Files, *, won: bool) -> Files:
    """Lurcher may not have seen the game's end, or may have been told it wrongly."""
    corrected = dict(written)
    for name, content in written.items():
        with suppress(ValidationError):
            history = History.model_validate_json(content)
            game = history.games[-1].model_copy(update={"result": "win" if won else "loss"})
            corrected[name] = history.after(game).model_dump_json().encode()
    return corrected


def _take_logs(written: Files, prefix: str) -> Files:
    """Lurcher's log belongs to the game, and not to what it has learned."""
    names = [name for name in (LOG_NAME, OLDER_LOG_NAME) if name in written]
    return {prefix + name: written.pop(name) for name in names}


def _processes(ours: Seat, theirs: Seat) -> dict[str, Child]:
    """A module runs inside its launcher, so there the launcher is the bot."""
    named: dict[str, Child] = {}
    for seat, launcher in ((theirs, "opponent-launcher"), (ours, "launcher")):
        named |= dict(zip((seat.home.name, launcher), reversed(seat.children), strict=False))
    return named


def _record(job: Job, ending: Ending, seconds: float, processes: dict[str, Child]) -> Record:
    cpu_seconds = {name: child.cpu_seconds for name, child in processes.items()}
    opponent, map_name, round_number = job.fixture.key
    return Record(
        opponent=opponent,
        map=map_name,
        round=round_number,
        seat=job.plan.seat,
        gauntlet_file=str(job.plan.file) if job.plan.file else None,
        setup=job.setup,
        outcome=ending.outcome,
        cause=ending.cause,
        frames=ending.frames,
        seconds=round(seconds, 1),
        bot_cpu_seconds=cpu_seconds.get("bot", 0),
        opponent_cpu_seconds=cpu_seconds.get("opponent"),
        exit_status={name: child.status for name, child in processes.items()},
        game=ending.game,
    )
