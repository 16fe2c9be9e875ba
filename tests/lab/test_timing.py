import json

import pytest
from typer.testing import CliRunner

from bot.bwapi.ids import UnitType
from bot.cli.commands.timing import openings_app
from bot.lab.timing import time_opening
from bot.practice.engine import PracticeEngine
from bot.production.items import Make
from bot.rules.clock import MINUTE
from bot.settings import load_settings
from bot.strategy.openings.book import load_book

SETTINGS = load_settings()
BOOK = load_book(SETTINGS)


@pytest.fixture
def timed(tmp_path):
    def time(steps, engine=None):
        path = tmp_path / "mine.yaml"
        path.write_text(f"steps: [{steps}]")
        return time_opening(engine or PracticeEngine(), SETTINGS, BOOK.find(str(path)))

    return time


@pytest.mark.parametrize("opening", BOOK.openings, ids=lambda opening: opening.name)
def test_every_opening_is_played_to_its_end(opening):
    timing = time_opening(PracticeEngine(), SETTINGS, opening)
    assert (timing.unfinished, timing.errors) == ([], 0)
    finished = {step.index: step.finished for step in timing.steps if step.finished is not None}
    assert finished.keys() >= {item.step for item in opening.items if isinstance(item, Make)}
    assert max(finished.values()) < 9 * MINUTE


def test_a_four_pool_has_the_times_that_it_has_on_openbw(timed):
    _, pool, zergling = timed("drone, spawning pool, zergling").steps
    assert (pool.started, pool.finished) == pytest.approx((1037, 2245), rel=0.03)
    assert zergling.finished == pytest.approx(2704, rel=0.03)
    assert pool.waited.most_common()[0][0] == "minerals"
    assert zergling.waited["tech"] == pytest.approx(1208, abs=80)


def test_larvae_left_unspent_are_counted(timed):
    timing = timed("spawning pool, zergling")
    assert timing.idle_larva_frames == pytest.approx(timing.steps[1].started, abs=10)
    assert timing.supply_block_frames == 0


def test_waiting_for_an_overlord_is_a_supply_block(timed):
    assert timed("9 overlord, drone").supply_block_frames == pytest.approx(633, abs=30)


def test_the_extractor_of_a_trick_is_cancelled_and_its_drone_finished(timed):
    timing = timed("9 extractor trick drone")
    made = {step.item: step for step in timing.steps}
    assert made["extractor"].cancelled
    assert made["drone"].finished > made["extractor"].started
    assert timing.unfinished == []


def test_steps_that_never_happen_are_named(timed):
    engine = PracticeEngine()
    engine.at(1500, lambda: engine.bot.remove(engine.bot.units(UnitType.HATCHERY)))
    engine.at(1600, engine.close)
    assert timed("spawning pool, zergling", engine).unfinished == ["spawning pool", "zergling"]


def test_the_opening_is_played_with_nothing_added(timed):
    timing = timed("9 overlord, 12 hatch, 11 pool, 13 hatch @ macro, 12 gas, 16 lair, 26 spire")
    assert [step.item for step in timing.steps if step.index is None] == []


def test_inserted_overlords_come_in_time(timed):
    three_hatcheries = "9 overlord, 12 hatch, 11 pool, 13 hatch @ macro, 12 gas"
    timing = timed(f"{three_hatcheries}, 18 den, 26 hydra speed, 12 x hydra")
    after_the_first = [step for step in timing.steps if step.supply > 20]
    assert sum(step.waited["supply"] for step in after_the_first) < 50


def test_the_times_can_be_had_as_json_with_the_branch_that_was_taken(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("steps: [attack at 6 ling, if air then pool else drone]")
    data = json.loads(CliRunner().invoke(openings_app, ["time", str(path), "--json"]).output)
    assert [step["item"] for step in data["steps"]] == ["if air: no", "drone"]
    assert data["steps"][1]["finished"] == pytest.approx(337, abs=10)
    assert (data["version"], data["unfinished"]) == (1, [])
    assert data["never_triggered"] == ["@6 zergling - attack"]
