"""Short practice games, recorded."""

from pathlib import Path
from unittest.mock import patch

from bot.bwapi.ids import UnitType
from bot.practice.engine import PracticeEngine
from bot.rules.geometry import towards
from bot.runner.games import play_games
from bot.runner.recording import Recorder
from bot.settings import load_settings

HOSTILE_NAME = "</script><b>"
VERSION_1 = Path(__file__).parent / "runner/released/version-1.lurch"  # `record_raid`, by 0.1.0
RAID_FRAME, DEFEAT_FRAME = 300, 900


def record(engine, folder, frames=None, watchers=(), **options):
    recorder = Recorder(folder, **options)
    (result,) = play_games(
        engine,
        load_settings(),
        watchers=[recorder, *watchers],
        frame_limit=frames,
        seed=0,
        shed=False,
        fatal=True,
    )
    return recorder.path, result


def raid():
    """Eight zerglings kill two marines in our main; later everything that we have dies."""
    engine = PracticeEngine("idle", seed=1)
    place = towards(engine.bot.main, engine.bot.natural, 200)
    engine.bot.add(UnitType.ZERGLING, count=8)

    def land():
        for marine in engine.enemy.add(UnitType.MARINE, place, 2):
            marine.hp = 200  # so that the fight lasts long enough to be judged

    engine.at(RAID_FRAME, land)
    engine.at(DEFEAT_FRAME, lambda: engine.bot.remove(engine.bot.units(UnitType.ZERGLING)))
    engine.at(DEFEAT_FRAME + 20, lambda: engine.bot.remove(engine.bot.units()))
    return engine


def record_raid(folder):
    """Against a player whose name is markup."""
    with patch("bot.bwapi.game.Player.name", HOSTILE_NAME):
        return record(raid(), folder)[0]
