"""All that the review finds in one game: small, so that the recording need not be kept."""

import shlex
from dataclasses import dataclass
from urllib.parse import urlencode

from bot.lab.review.figures import Figures, figures
from bot.lab.review.game import Game
from bot.lab.review.kinds import KINDS
from bot.lab.review.mistake import Mistake
from bot.lab.review.model import GameSummary, Moment
from bot.lab.review.sources import Source
from bot.lab.review.turning_point import turning_point
from bot.rules.clock import MINUTE, SECOND, game_time
from bot.runner.recording import Recording
from bot.userfiles import UserError

RUN_UP = 4 * SECOND  # a retry starts before the mistake shows
MOST_HOURS = 3  # every unit is held in memory for every second


@dataclass(frozen=True)
class Findings:
    summary: GameSummary
    mistakes: dict[str, list[Moment]]  # for each kind that could be looked for
    figures: Figures
    damaged: bool


def find_mistakes(game: Game) -> dict[str, list[Mistake]]:
    found = {}
    for kind in KINDS:
        if game.theirs or not kind.needs_truth:
            found[kind.name] = list(kind.find(game))
            game = game.without({death for each in found[kind.name] for death in each.deaths})
    return found


def _retry_command(source: Source, frame: int) -> str:
    engine = (source.record and source.record.gauntlet_file) or "GAUNTLET_FILE"
    path = "./" * str(source.path).startswith("-") + str(source.path)
    time = game_time(max(0, frame - RUN_UP))
    return shlex.join(["lurcher", "retry", path, "--at", time, "--engine", engine])


def examine(recording: Recording, source: Source) -> Findings:
    def moment(mistake: Mistake, title: str) -> Moment:
        frame = min(max(mistake.frame, 0), recording.last_frame)
        x, y = map(round, mistake.place)
        fog = {"fog": "lifted"} if recording.truth else {}
        return Moment(
            game=source.name,
            recording=str(source.path),
            frame=frame,
            x=x,
            y=y,
            cost=round(mistake.cost),
            text=mistake.text,
            address="#" + urlencode({"frame": frame, "x": x, "y": y, **fog, "note": title}),
            retry=_retry_command(source, frame) if recording.truth else None,
        )

    if recording.first_frame:
        raise UserError(f"{source.path}: a retry of a moment, and a review reads whole games.")
    if recording.last_frame > MOST_HOURS * 60 * MINUTE:
        raise UserError(f"{source.path}: longer than the {MOST_HOURS} hours that a review reads.")
    game, record = Game(recording), source.record
    titles = {kind.name: kind.title for kind in KINDS}
    mistakes = {
        name: [moment(mistake, titles[name]) for mistake in found]
        for name, found in find_mistakes(game).items()
    }
    measured, turn = figures(game), turning_point(game)
    summary = GameSummary(
        name=source.name,
        recording=str(source.path),
        opponent=record.opponent if record else recording.header.opponent or "the enemy",
        result=record.outcome.value if record else game.result,
        frames=recording.last_frame,
        minutes=round(game.end / MINUTE, 2),
        has_truth=bool(game.theirs),
        overlords_lost=measured.overlords_lost,
        drones_lost=measured.drones_lost,
        costs={name: sum(each.cost for each in found) for name, found in mistakes.items()},
        lost_after=moment(turn, "The game was lost after this") if turn else None,
    )
    return Findings(summary, mistakes, measured, recording.damaged)
