"""Knowledge from a recording is what the bot had in mind at that frame."""

from collections import Counter
from types import SimpleNamespace

import pytest

from bot.lab.knowledge import knowledge_at
from bot.practice.engine import PracticeEngine
from bot.rules.clock import MINUTE
from bot.runner.games import play_games
from bot.runner.recording import Recorder, read_recording
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from tests.rehearsal import Rehearsal

FRAME = 5 * MINUTE


class Mind:
    """Notes what the bot knows at the frame."""

    def frame(self, brain):
        world = brain.world
        if world.frame == FRAME:
            self.enemies = Counter((u.type, *u.pos, u.missing) for u in world.units.enemy.values())
            self.start = world.territory.enemy_start.center
            self.progress = brain.boss.progress.plan.name, brain.boss.progress.stage + 1
            self.army = world.enemy.army_cost

    def start(self, _):
        pass

    event = end = start


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    settings, mind, recorder = load_settings(), Mind(), Recorder(tmp_path_factory.mktemp("tapes"))
    games = play_games(
        PracticeEngine("terran", seed=1),
        settings,
        opening=load_book(settings).find("9 pool"),
        watchers=[mind, recorder],
        frame_limit=FRAME + 200,
        seed=0,
        shed=False,
        fatal=True,
    )
    list(games)
    return SimpleNamespace(mind=mind, recording=read_recording(recorder.path))


def test_it_holds_what_the_bot_knew(played):
    known, mind = knowledge_at(played.recording, FRAME), played.mind
    assert mind.enemies
    assert Counter((u.type, u.x, u.y, u.missing) for u in known.enemies) == mind.enemies
    assert all(u.first_seen <= u.last_seen <= FRAME for u in known.enemies)
    assert (known.opening, known.plan, known.stage) == ("9 pool", *mind.progress)
    assert known.enemy_start == mind.start


def test_it_holds_nothing_that_was_found_out_later(played):
    known = knowledge_at(played.recording, 100)
    assert not (known.enemies or known.killed or known.enemy_start or known.plan or known.looks)


def test_the_enemy_model_comes_to_the_same_estimate_from_it(played):
    game = Rehearsal("terran", seed=1, knowledge=knowledge_at(played.recording, FRAME))
    assert game.world.enemy.army_cost == pytest.approx(played.mind.army, rel=0.25)
