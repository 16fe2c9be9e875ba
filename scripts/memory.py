"""Peak memory in a full-length game of constant fighting, with recording on.

    python -m scripts.memory [--frames N]

The practice engine runs in the same process, so the figure is an upper bound for the bot. Exits 1
if it is over the limit, or if the game ended early or had a minute without deaths. Linux only.
"""

import resource
import tempfile
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from bot.bwapi.ids import UnitType
from bot.practice.engine import PracticeEngine
from bot.practice.scenario import Team
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import Point
from bot.runner.games import play_games
from bot.runner.recording import Recorder, read_recording
from bot.settings import load_settings

LIMIT_MB = 300
WAVE_PERIOD = 20 * SECOND
OUR_ARMY = {UnitType.ZERGLING: 8, UnitType.HYDRALISK: 12, UnitType.MUTALISK: 4}
THEIR_ARMY = {UnitType.MARINE: 12, UnitType.GOLIATH: 4, UnitType.VULTURE: 2}
REFUGE_HP = 30_000


def top_up(team: Team, army: dict[UnitType, int], at: Point) -> None:
    for kind, count in army.items():
        team.add(kind, at, max(0, count - len(team.units(kind))))


def keep_fighting(engine: PracticeEngine, frames: int) -> None:
    """Replace both armies' dead and drop theirs on ours. Neither side can be wiped out."""
    ours, theirs = engine.bot, engine.enemy
    refuges = [*ours.units(UnitType.HATCHERY), *theirs.units(UnitType.COMMAND_CENTER)]

    def wave() -> None:
        for refuge in refuges:
            refuge.hp = REFUGE_HP
        top_up(ours, OUR_ARMY, ours.natural)
        front = ours.units(UnitType.HYDRALISK)[0].position
        top_up(theirs, THEIR_ARMY, front)
        raiders = [unit for kind in THEIR_ARMY for unit in theirs.units(kind)]
        for raider in raiders:
            raider.position = front
        theirs.attack(raiders, front)

    for frame in range(1, frames, WAVE_PERIOD):
        engine.at(frame, wave)


def main(frames: Annotated[int, typer.Option(min=2 * MINUTE)] = 60 * MINUTE) -> None:
    engine = PracticeEngine("idle", seed=0)
    keep_fighting(engine, frames)
    with tempfile.TemporaryDirectory() as folder:
        recorder = Recorder(Path(folder))
        (result,) = play_games(
            engine,
            load_settings(),
            data_dir=Path(folder),
            watchers=[recorder],
            frame_limit=frames,
            seed=0,
            shed=False,
        )
        peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
        assert recorder.path is not None
        size_mb = recorder.path.stat().st_size / 1e6
        recording = read_recording(recorder.path)
    deaths = Counter(death.frame // MINUTE for death in recording.deaths if death.side != "neutral")
    quietest = min(deaths[minute] for minute in range(1, frames // MINUTE))
    print(result.sentence())
    print(f"{result.frames} frames; {deaths.total()} deaths, {quietest} in the quietest minute")
    print(f"Recording {size_mb:.1f} MB, up to frame {recording.snapshots[-1].frame}")
    print(f"Peak memory {peak_mb:.0f} MB (limit {LIMIT_MB})")
    if peak_mb >= LIMIT_MB or result.frames < frames or not quietest:
        raise typer.Exit(1)


if __name__ == "__main__":
    typer.run(main)
