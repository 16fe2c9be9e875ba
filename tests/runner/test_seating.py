"""Matches that are not a plain one against one, with Lurcher as Zerg."""

import pytest

from bot.bwapi.game import Game
from bot.bwapi.ids import Race, UnitType
from bot.practice.engine import PracticeEngine
from bot.runner.games import play_games
from bot.settings import load_settings
from bot.strategy.learning import store
from tests.hosts.practice import end_at

WATCHER = 5


def start(partner="protoss"):
    engine = PracticeEngine(partner, seed=1)
    end_at(engine, 30, won=True)
    while not Game(engine.block).events():
        engine.step()
    return engine, Game(engine.block)


def play(engine, folder, **options):
    return list(play_games(engine, load_settings(), data_dir=folder, fatal=True, **options))


def as_terran(game):
    game.me.row["race"] = Race.TERRAN


def as_replay(game):
    game.block["isReplay"], game.block["self"], game.block["enemy"] = True, -1, -1


def as_observer(game):
    game.me.row["isParticipating"] = False


@pytest.mark.parametrize(
    ("seat", "word"), [(as_terran, "Terran"), (as_replay, "replay"), (as_observer, "observer")]
)
def test_without_zerg_to_play_it_says_so_sends_nothing_and_learns_nothing(tmp_path, seat, word):
    engine, game = start()
    seat(game)
    reasons, sent, step = [], [], engine.step

    def note_and_step():
        sent.append(int(engine.block["commandCount"] + engine.block["unitCommandCount"]))
        step()

    engine.step = note_and_step
    assert play(engine, tmp_path, on_sit_out=reasons.append, full_speed=True) == []
    assert (engine.frame, sum(sent)) == (30, 0)
    assert [word in reason for reason in reasons] == [True]
    assert word in (tmp_path / "write/lurcher.log").read_text()
    assert store.stems_in(tmp_path) == []


@pytest.mark.parametrize(("seat", "left"), [(as_terran, True), (as_replay, False)])
def test_the_frame_limit_never_stops_a_replay(tmp_path, seat, left):
    engine, game = start()
    seat(game)
    play(engine, tmp_path, frame_limit=10)
    assert (engine.frame < 30) == left


def list_an_observer_as_the_enemy(game, **signs):
    players = game.block["players"]
    players[WATCHER] = game.enemy.row
    game.block["forces"]["name"][1] = b"Observers"
    for field, value in {"name": b"Caster", "race": Race.TERRAN, **signs}.items():
        players[field][WATCHER] = value
    game.me.row["isEnemy"][WATCHER], game.block["enemy"] = True, WATCHER


@pytest.mark.parametrize(
    "signs",
    [
        {"isParticipating": False},
        {"type": 9},
        {"force": 1},
        {"isDefeated": True},
        {"startLocationX": 1000, "startLocationY": 1001},
    ],
    ids=lambda signs: next(iter(signs)),
)
def test_an_observer_is_not_taken_for_the_enemy(signs):
    _, game = start()
    list_an_observer_as_the_enemy(game, **signs)
    seen = Game(game.block)
    assert (seen.enemy.name, seen.enemy_race) == (game.enemy.name, Race.PROTOSS)


def test_an_observer_who_looks_like_a_player_is_told_by_whose_units_appear(tmp_path):
    engine, game = start()
    list_an_observer_as_the_enemy(game)
    assert Game(game.block).enemy_race == Race.UNKNOWN
    engine.at(5, lambda: engine.enemy.add(UnitType.PROBE, engine.bot.main))
    (result,) = play(engine, tmp_path)
    assert (result.opponent, result.enemy_race) == (game.enemy.name, "protoss")
    assert store.stems_in(tmp_path) == [store.file_stem(game.enemy.raw_name)]
