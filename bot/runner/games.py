"""The loop over frames and games."""

import math
import random
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from bot.bwapi.commands import send_game_command
from bot.bwapi.game import Game, read_events
from bot.bwapi.ids import EventType, GameCommand
from bot.bwapi.link import Link, LinkClosedError
from bot.outputs import OnUnwritten, warn_unwritten
from bot.plugins.loading import load_plugins
from bot.runner.garbage import young_collections_only
from bot.runner.log import LogFile, make_log
from bot.runner.match import Match
from bot.runner.result import GameResult
from bot.runner.seating import why_not_play
from bot.runner.stages import Clock, Stages
from bot.runner.watcher import Watcher
from bot.settings import Settings
from bot.strategy.learning import Learner
from bot.strategy.openings.book import Book, load_book
from bot.strategy.openings.model import Opening
from bot.strategy.resuming import known_opening
from bot.world.knowledge import Knowledge


def play_games(
    link: Link,
    settings: Settings,
    *,
    book: Book | None = None,
    opening: Opening | None = None,
    knowledge: Knowledge | None = None,
    data_dir: Path | None = None,
    watchers: Sequence[Watcher] = (),
    frame_limit: int | None = None,
    seed: int | None = None,
    fatal: bool = False,
    shed: bool = True,
    full_speed: bool = False,
    clock: Clock = time.perf_counter,
    on_sit_out: Callable[[str], object] = lambda reason: None,
    on_unwritten: OnUnwritten = warn_unwritten,
) -> Iterator[GameResult]:
    """Play every game that the link offers, until it closes.

    `data_dir` is `bwapi-data`; without it nothing is read or written. `fatal` lets a stage's
    exception out, and `shed=False` makes a game independent of the clock. A game that is cut short
    (by `frame_limit`, the server's death or Ctrl-C) still gives its result, as unfinished.
    A match in which Lurcher has no Zerg to play gives none, and `on_sit_out` is told why.
    With `knowledge`, each game plays on from a position, and nothing is learned. The result, the
    recording and `frame_limit` then go by the clock that it gives.
    """
    book, plugins = book or load_book(settings), load_plugins(settings)
    if knowledge:
        opening = known_opening(knowledge, book, opening)
    rng = random.Random(seed)
    budget_ms = settings.game.frame_budget_ms if shed else math.inf
    while _await_match(link):
        game = Game(link.block, knowledge.frame if knowledge else 0)
        log_file = LogFile(data_dir / "write", on_unwritten=on_unwritten) if data_dir else None
        if reason := why_not_play(game):
            on_sit_out(reason)
            if not _sit_out(link, reason, log_file, frame_limit):
                return
            continue
        if full_speed:
            send_game_command(link.block, GameCommand.SET_LOCAL_SPEED, 0)
        match = Match(
            game,
            settings,
            learner=Learner(book, settings, None if knowledge else data_dir, rng, on_unwritten),
            knowledge=knowledge,
            forced=opening,
            fallback=book.openings[0],
            plugins=plugins,
            watchers=watchers,
            log_file=log_file,
            make_stages=partial(Stages, budget_ms=budget_ms, fatal=fatal, clock=clock),
            clock=clock,
        )
        cut_short: BaseException | None = None
        try:
            try:
                with young_collections_only():
                    won = _play_match(link, game, match, frame_limit)
            except (LinkClosedError, KeyboardInterrupt) as cause:
                won, cut_short = None, cause
            result = match.finish(won, host_failed=isinstance(cut_short, LinkClosedError))
        finally:
            if log_file is not None:
                log_file.close()
        yield result
        if isinstance(cut_short, KeyboardInterrupt):
            raise cut_short
        if cut_short or not _step(link):
            return


def _step(link: Link) -> bool:
    try:
        link.step()
    except LinkClosedError:
        return False
    return True


def _await_match(link: Link) -> bool:
    while all(event.type != EventType.MATCH_START for event in read_events(link.block)):
        if not _step(link):
            return False
    return True


def _sit_out(link: Link, reason: str, log_file: LogFile | None, frame_limit: int | None) -> bool:
    """Let the match run without us. False if the link closed."""
    block = link.block
    if log_file is not None:
        with closing(log_file):
            make_log(lambda: 0, log_file.write).warning("game.not_played", reason=reason)
    while all(event.type != EventType.MATCH_END for event in read_events(block)):
        if frame_limit is not None and block["frameCount"] >= frame_limit and not block["isReplay"]:
            send_game_command(block, GameCommand.LEAVE_GAME)
            break
        if not _step(link):
            return False
    return _step(link)


def _play_match(link: Link, game: Game, match: Match, frame_limit: int | None) -> bool | None:
    """Whether we won, or None if we left at the frame limit."""
    while True:
        events = game.news()
        for event in events:
            if event.type == EventType.MATCH_END:
                return bool(event.subject)
        match.play_frame(events)
        if frame_limit is not None and match.frame >= frame_limit:
            send_game_command(link.block, GameCommand.LEAVE_GAME)
            return None
        link.step()
