import pytest

from bot.brain import Brain
from bot.bwapi.ids import GameCommand, Race, UnitType
from bot.practice.engine import PracticeEngine
from bot.runner.games import play_games
from bot.runner.stages import Stages
from bot.settings import load_settings
from bot.strategy.learning import Learner
from tests.hosts.practice import end_at

LAST_FRAME = 50


class Diary:
    def __init__(self):
        self.calls, self.commands = [], set()

    def start(self, brain):
        self.calls.append("start")

    def frame(self, brain):
        self.calls.append("frame")

    def event(self, event):
        self.calls.append(event["event"])

    def end(self, result):
        self.calls.append(result.result)


def short_game(won=True):
    engine = PracticeEngine("idle", seed=1)
    end_at(engine, LAST_FRAME, won=won)
    return engine


def play(engine, **options):
    (result,) = play_games(engine, load_settings(), shed=False, seed=0, **options)
    return result


def fail(*_):
    raise RuntimeError("injected")


def test_a_watcher_sees_the_whole_game_in_order():
    diary = Diary()
    result = play(short_game(), watchers=[diary], fatal=True)
    assert (result.result, result.frames, result.enemy_status) == ("win", LAST_FRAME, "defeated")
    assert diary.calls[0] == "start"
    assert diary.calls.count("frame") == LAST_FRAME
    assert {"game.started", "opening.chosen"} <= set(diary.calls)
    assert diary.calls[-2:] == ["game.ended", "win"]


def test_the_frame_limit_leaves_the_game_unfinished():
    engine = short_game()
    result = play(engine, frame_limit=10, fatal=True)
    assert (result.result, result.frames, engine.won) == ("unfinished", 10, False)


def test_a_random_enemys_race_comes_from_its_first_unit():
    engine = short_game()
    engine.at(0, lambda: engine.block["players"]["race"].put(engine.block["enemy"], Race.UNKNOWN))
    engine.at(5, lambda: engine.enemy.add(UnitType.PROBE, engine.bot.main))
    result = play(engine, fatal=True)
    assert (result.enemy_race, result.enemy_units) == ("protoss", {"Protoss_Probe": 1})


@pytest.mark.parametrize("full_speed", [False, True])
def test_the_speed_is_set_only_when_asked_and_no_flag_or_chat_is_sent(full_speed):
    engine, sent = short_game(), set()
    step = engine.step

    def note_and_step():
        sent.update(engine.block["commands"]["type"][: int(engine.block["commandCount"])].tolist())
        step()

    engine.step = note_and_step
    play(engine, full_speed=full_speed, fatal=True)
    assert sent - {GameCommand.SET_LATENCY_COMPENSATION} == (
        {GameCommand.SET_LOCAL_SPEED} if full_speed else set()
    )


def test_the_game_reaches_its_end_with_a_fault_in_each_stage_in_turn(monkeypatch):
    names = play(short_game(), fatal=True).stage_ms
    assert names
    run = Stages.run
    for broken in names:

        def sabotage(stages, name, work, optional=False, due=True, broken=broken):
            run(stages, name, fail if name == broken else work, optional, due)

        monkeypatch.setattr(Stages, "run", sabotage)
        diary = Diary()
        result = play(short_game(), watchers=[diary])
        assert (result.result, result.frames) == ("win", LAST_FRAME), broken
        assert result.errors >= diary.calls.count("stage.failed") >= 1
        assert diary.calls.count("frame") == LAST_FRAME


@pytest.mark.parametrize(
    ("owner", "method"),
    [(Brain, "__init__"), (Learner, "begin"), (Learner, "end"), (Diary, "event")],
)
def test_nor_does_a_fault_around_the_stages_stop_it(monkeypatch, tmp_path, owner, method):
    monkeypatch.setattr(owner, method, fail)
    result = play(short_game(), watchers=[Diary()], data_dir=tmp_path)
    assert (result.result, result.frames) == ("win", LAST_FRAME)
    assert result.errors
    assert (tmp_path / "write" / "lurcher.log").read_text().count("stage.failed") == 1
