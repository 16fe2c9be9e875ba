"""Cutting moments from kept games and replays."""

import re
import zlib
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from bot.lab.gauntlet.aftermath import REPLAY_NAME
from bot.lab.moments.choosing import worth_retrying
from bot.lab.moments.cutting import cut
from bot.lab.moments.model import USUAL_LENGTH, Moment
from bot.lab.moments.writing import moment_text
from bot.lab.review.sources import RESULT, record_in
from bot.lab.truth import Engine, recording_of
from bot.outputs import write_whole
from bot.rules.clock import game_time
from bot.runner.recording import SUFFIX, Recording, read_recording
from bot.userfiles import UserError, printable

SET_ASIDE = "set-aside"
_LONGEST_NAME = 80


class KeptGame(NamedTuple):
    name: str
    recording: Recording
    map: str
    opponent: str

    def moment_at(self, frame: int, length: int, about: str = "") -> Moment:
        try:
            moment = cut(self.recording, frame, length, self.map, self.opponent)
        except UserError as error:
            raise UserError(printable(f"{self.name}: {error}.")) from None
        return replace(moment, about=about)

    def name_at(self, frame: int) -> str:
        """It names files and folders, whatever the players were called."""
        words = re.findall(r"\w+", self.name.casefold())
        return "-".join(words)[:_LONGEST_NAME] + "-" + game_time(frame).replace(":", "m")


def is_game(path: Path) -> bool:
    """A recording, a replay, or a gauntlet's folder for one game."""
    if path.is_dir():
        return (path / RESULT).exists() or any(path.glob(f"*{SUFFIX}"))
    return path.suffix.lower() in (SUFFIX, ".rep")


def games_in(path: Path) -> list[Path]:
    """The games of a run that count, or the recordings and replays of any other folder."""
    if not path.is_dir() or (path / RESULT).exists():
        return [path]
    folders = sorted(file.parent for file in path.rglob(RESULT))
    games = [each for each in folders if (record := record_in(each)) and record.outcome.counts]
    loose = (file for file in path.rglob("*") if file.is_file() and file.parent not in folders)
    if games := games + sorted(filter(is_game, loose)):
        return games
    raise UserError(printable(f"{path}: no game is in this folder."))


def open_game(path: Path, engine: Engine | None, player: str | None = None) -> KeptGame:
    """A game with no recording, or none with the truth, is read from its replay."""
    folder = path if path.is_dir() else path.parent
    record = record_in(folder)
    if path.is_dir() or (record and path.name == REPLAY_NAME):
        recordings = sorted(folder.glob(f"*{SUFFIX}"))
        if len(recordings) > 1:
            raise UserError(printable(f"{folder}: it holds several games. Name one of its files."))
        path = recordings[0] if recordings and not player else folder / REPLAY_NAME
    if path.suffix.lower() == SUFFIX:
        recording = read_recording(path)
    elif not path.exists():
        raise UserError(printable(f"{path}: no such replay. Was the game kept?"))
    elif engine is None:
        raise UserError(printable(f"{path}: a replay has to be played: add --engine."))
    else:
        recording = recording_of(path, engine, player or (record.seat if record else None))
    # A retry's record has the moment's name in the map's place.
    whole = record and record.killed is None
    return KeptGame(
        folder.absolute().name if record else path.stem,
        recording,
        record.map if record and whole else recording.header.map,
        recording.header.opponent,
    )


def write_moments(path: Path, out: Path, engine: Engine | None, set_aside: bool) -> list[str]:
    """A line for each file. One that is there already, and differs, is left as it is."""
    game = open_game(path, engine)
    if game.recording.truth is None:
        raise UserError(printable(f"{game.name}: its recording has no truth to cut moments from."))
    # By the game's name, so that a game's moments stay together, and stay put as games are added.
    aside = set_aside and zlib.crc32(game.name.encode()) % 3 == 0
    lines = []
    for choice in worth_retrying(game.recording):
        moment = game.moment_at(choice.frame, USUAL_LENGTH, choice.about)
        text = moment_text(replace(moment, set_aside=aside)).encode()
        name = f"{game.name_at(choice.frame)}-{choice.kind.replace(' ', '-')}.yaml"
        file = (out / SET_ASIDE if aside else out) / name
        if file.exists() and file.read_bytes() != text:
            lines.append(f"{file}: another moment has this name, and was left as it is")
            continue
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, text)
        lines.append(f"{file}: {choice.about}")
    return lines
