from bot.bwapi.ids import UnitType
from bot.practice.engine import PracticeEngine
from bot.runner.games import play_games
from bot.runner.result import Losses, Trade
from bot.settings import load_settings
from bot.strategy.openings.book import load_book


def trade(engine, frames, opening=None):
    (result,) = play_games(
        engine, load_settings(), opening=opening, frame_limit=frames, shed=False, fatal=True
    )
    return result.trade


def test_workers_and_buildings_are_counted_beside_soldiers():
    engine, theirs, ours = PracticeEngine("idle", seed=1), [], []

    def stage():
        for kind in (UnitType.MARINE, UnitType.SCV, UnitType.SCV, UnitType.BUNKER):
            theirs.extend(engine.enemy.add(kind, engine.bot.main))
        ours.extend(engine.bot.add(UnitType.ZERGLING) + engine.bot.add(UnitType.DRONE))

    engine.at(2, stage)
    engine.at(12, lambda: (engine.enemy.remove(theirs), engine.bot.remove(ours)))
    assert trade(engine, 20) == Trade(
        killed=250,
        lost=75,
        killed_by_kind=Losses(soldiers=50, workers=100, buildings=100),
        lost_by_kind=Losses(soldiers=25, workers=50, buildings=0),
    )


def test_a_drone_that_becomes_an_extractor_is_no_loss_but_the_razed_extractor_is(tmp_path):
    path = tmp_path / "gas.yaml"
    path.write_text("steps: [extractor]")
    engine = PracticeEngine("idle", seed=1)
    engine.at(1000, lambda: engine.bot.remove(engine.bot.units(UnitType.EXTRACTOR)))
    counted = trade(engine, 1005, load_book(load_settings()).find(str(path)))
    assert counted.lost_by_kind == Losses(soldiers=0, workers=0, buildings=50)


def test_a_trade_without_its_breakdown_is_read():
    assert Trade.model_validate_json('{"killed": 2250, "lost": 7325}').killed == 2250
