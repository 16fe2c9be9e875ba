"""The table of the opening and the plan, as written and as played."""

import pytest

from bot.bwapi.ids import UnitType as U
from bot.lab.report.as_played import as_played
from bot.lab.report.log import log_rows
from bot.lab.report.places import Places
from bot.lab.report.text import timeline
from tests.lab.review.staging import NATURAL, Stage
from tests.rehearsal import Rehearsal

OPENING = """\
steps:
  - 2 x drone
  - if not air then pool
  - hatchery @ third
  - "@5:00 - 2 x zergling"
then:
  - {if: air, spores: 1}
  - {until: "9:00", drones: 12, bases: 3, tech: [lair, burrow], army: [zergling, hydra]}
  - {drones: 40}
"""


@pytest.fixture(scope="module")
def events(tmp_path_factory):
    """The bot's own, from a game whose opening is left when a building is lost."""
    (path := tmp_path_factory.mktemp("opening") / "mine.yaml").write_text(OPENING)
    game = Rehearsal(opening=path)
    chamber = game.bot.add(U.EVOLUTION_CHAMBER)
    game.bot.set_bank(320)
    assert game.play(600, lambda: game.logged("construction.placed", item="spawning pool"))
    game.bot.remove(chamber)
    assert game.play(60, lambda: game.logged("strategy.stage"))
    return [e for e in game.events if e["event"] not in ("queue.added", "strategy.put_off")]


@pytest.fixture
def stage(events):
    stage = Stage()
    stage.events += events
    return stage


def table(stage):
    return {row.written: row for row in as_played(stage.recording())}


def test_each_step_is_told_with_its_time_or_with_what_ruled_it_out(stage):
    rows = table(stage)
    assert rows["opening none"].played.startswith("left at")
    assert rows["if not air"].played.endswith("yes")
    assert not (rows["2 x drone"].missed or rows["6 spawning pool"].missed)
    for written in ("5 hatchery @ third", "@5:00 - 2 x zergling"):
        assert rows[written].played == "never"
        assert rows[written].why.endswith("a building was lost")


def test_the_timeline_says_that_a_step_was_dropped_and_has_the_table(stage):
    story, _, rest = timeline(stage.recording()).partition("As written")
    assert "dropped hatchery @ third" in story
    assert "hatchery @ third" in rest


def test_a_wish_that_was_never_met_has_each_reason_with_its_time(stage):
    stage.ours(U.HATCHERY, NATURAL, born=60)
    stage.log(70, "strategy.put_off", item="base 3", reason="an attack could come")
    stage.log(80, "strategy.put_off", item="lair", reason="drones earn more")
    stage.log(130, "construction.abandoned", item="hatchery @ expo", reason="the builder died")
    stage.log(140, "queue.added", item="zergling", reason="an attack is here")
    rows = table(stage)
    assert rows["3 bases"][1:3] == ("at most 2", "1:10 an attack could come; 2:11 the builder died")
    assert rows["lair"][1:3] == ("never", "1:20 drones earn more")
    assert rows["burrowing"].why == "never queued; most went on zergling (an attack is here)"
    assert not rows["12 drones"].missed


def test_a_wish_that_was_met_has_its_time(stage):
    stage.ours(U.HIVE, NATURAL, born=100)
    for second, item in enumerate(["burrowing", "zergling", "zergling", "hydralisk"], 110):
        stage.log(second, "production.started", item=item)
    rows = table(stage)
    assert (rows["lair"].played, rows["burrowing"].played) == ("1:40", "1:50")
    assert rows["50% zergling"].played == "50%, 4 made"


def test_stages_that_were_not_played_say_why_and_one_that_was_gives_its_targets(stage):
    first, _, last = (row for row in table(stage).values() if "stage" in row.written)
    assert (first.why, last.why) == ("its 'if' did not hold", "it was not reached")
    recording = stage.recording()
    (row,) = (r for r in log_rows(recording, Places(recording, [])) if r.name == "strategy.stage")
    assert "asks for 12 drones, 3 bases, lair" in row.notes
