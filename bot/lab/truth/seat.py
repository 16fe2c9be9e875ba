"""A recording of any replay, from the seat of one of its players."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Literal

import numpy as np

from bot.bwapi.game import WALK_CELLS_PER_TILE, Game, Player
from bot.bwapi.ids import Race
from bot.bwapi.layout import Block
from bot.bwapi.tables import UNITS
from bot.lab.truth.engine import Engine, ReplayError, playing
from bot.lab.truth.observer import Observer, game_frame, players_of
from bot.lab.truth.sync import check_sync
from bot.lab.truth.view import View
from bot.runner.recording import Recording, capture
from bot.runner.recording.format import Status
from bot.runner.recording.reader import Sight
from bot.runner.recording.recorder import SIGHT_PERIOD, UNITS_PERIOD
from bot.runner.result import FrameTimes, GameResult
from bot.userfiles import name_key, printable
from bot.world.terrain import analyse


def recording_of(replay: Path, engine: Engine, player: str | None = None) -> Recording:
    """With its truth. `player` is a name, or 1 or 2; without it, the seat is the Zerg's."""
    with playing(replay, engine) as frames:
        return watch(frames, player)


def watch(frames: Iterator[Block], player: str | None) -> Recording:
    block = next(frames)
    own, enemy = _seats(players_of(block), player)
    block["self"], block["enemy"] = own.id, enemy.id  # a replay has neither
    game = Game(block)
    recording = _empty_recording(game)
    observer, view = Observer(block, own, enemy), View(game)
    truth = recording.truth = observer.truth
    for _ in chain([block], frames):
        frame, known_deaths = game_frame(block), len(truth.deaths)
        observer.observe()
        recording.deaths += filter(view.notices, truth.deaths[known_deaths:])
        if frame % UNITS_PERIOD == 0:
            real = observer.snapshot()
            if frame % SIGHT_PERIOD == 0:
                recording.sights.append(Sight(frame, view.sight(real)))
            recording.snapshots.append(view.of(real))
        if own.defeated or enemy.defeated:
            break
    razed = any(player.defeated and not player.left for player in (own, enemy))
    check_sync(truth, game.frame if razed else None, int(block["replayFrameCount"]))
    recording.statuses = [Status(*status, "replay", []) for status in truth.statuses["own"]]
    truth.seen_as = {unit: unit for unit in view.seen}
    recording.result = _result(game, recording, view)
    return recording


def _seats(players: list[Player], wanted: str | None) -> tuple[Player, Player]:
    if wanted is None:
        chosen, fault = [p for p in players if p.race == Race.ZERG], "Zerg"
    else:
        chosen, fault = _called(players, wanted), f"named {wanted!r}"
    if len(chosen) != 1:
        listed = " or ".join(
            f"{number} for {p.name} ({p.race.name.lower()})" for number, p in enumerate(players, 1)
        )
        who = "both players are" if chosen else "neither player is"
        raise ReplayError(f"{who} {fault}. Choose a seat with --player: {listed}.")
    return chosen[0], players[1 - players.index(chosen[0])]


def _called(players: list[Player], wanted: str) -> list[Player]:
    return (
        [player for player in players if player.name == wanted]
        or [player for player in players if name_key(player.name) == name_key(wanted)]
        or [player for number, player in enumerate(players, 1) if str(number) == wanted.strip()]
    )


def _empty_recording(game: Game) -> Recording:
    terrain = analyse(game)
    if not terrain.starts:
        raise ReplayError("its map has no start location with resources, so it is no melee game.")
    header = capture.header(game, terrain)
    header.player = printable(game.me.name)
    cells = game.width * WALK_CELLS_PER_TILE, game.height * WALK_CELLS_PER_TILE
    return Recording(header, np.frombuffer(capture.ground(game), np.uint8).reshape(cells))


def _result(game: Game, recording: Recording, view: View) -> GameResult:
    """What only a playing bot can know, such as its opening and its time a frame, is blank."""
    me, enemy = _standing(game.me), _standing(game.enemy)
    untimed = FrameTimes(first=0, mean=0, p99=0, max=0)
    return GameResult(
        result="loss" if me != "playing" else "win" if enemy != "playing" else "unfinished",
        frames=game_frame(game.block),
        map=recording.header.map,
        enemy_race=game.enemy.race.name.lower(),
        opening="",
        errors=0,
        frame_ms=untimed,
        opponent=recording.header.opponent,
        enemy_status=enemy,
        enemy_units=Counter(UNITS[kind].name for kind in view.enemies_seen.values()),
        frame_cpu_ms=untimed,
        stage_ms={},
        shed=0,
        cpu_seconds=0,
    )


def _standing(player: Player) -> Literal["playing", "defeated", "left"]:
    return "defeated" if player.defeated else "left" if player.left else "playing"
