import json
from collections import Counter
from pathlib import Path

import pytest

from bot.lab.gauntlet.builds import rewritten_configs
from bot.lab.gauntlet.plan import Player, load_plan
from bot.userfiles import UserError

BUILDS = {
    "4PoolHard": {"Race": "Zerg", "OpeningBuildOrder": ["spawning pool"]},
    "BBS": {"Race": "Terran", "OpeningBuildOrder": ["go defensive"]},
}


@pytest.fixture
def player(tmp_path):
    config = tmp_path / "bot.json"
    config.write_text(json.dumps({"Strategy": {"Strategies": BUILDS}}), encoding="utf-8-sig")
    return Player(race="zerg", module=Path("bot.so"), files=[config])


def strategy(player, build=None, **options):
    files = rewritten_configs(player.model_copy(update={"build": build}), "Old Bot", **options)
    return json.loads(files["bot.json"])["Strategy"] if files else None


def test_a_build_is_pinned_against_whoever_is_played(player):
    pinned = strategy(player, "4poolhard")
    assert pinned["EnemySpecificStrategy"] == {"Old Bot": "4PoolHard", "oldbot": "4PoolHard"}
    assert pinned["UseEnemySpecificStrategy"]
    assert pinned["Strategies"] == BUILDS
    assert strategy(player) is None


def test_in_a_moment_no_opening_is_begun_again(player):
    builds = strategy(player, past_the_opening=True)["Strategies"]
    assert [build["OpeningBuildOrder"] for build in builds.values()] == [[], []]


@pytest.mark.parametrize(("build", "fault"), [("4PoolHart", "did you mean"), ("BBS", "no zerg")])
def test_a_build_that_cannot_be_played_is_refused(player, build, fault):
    with pytest.raises(UserError, match=fault):
        strategy(player, build)


def test_a_build_needs_a_config(player):
    with pytest.raises(UserError, match="needs"):
        strategy(player.model_copy(update={"files": []}), "4PoolHard")


def test_the_league_has_twenty_builds_over_the_three_races():
    league = load_plan(Path(__file__).parents[2] / "league.yaml").opponents.values()
    pinned = {(each.module, each.race, each.build) for each in league if each.build}
    assert len(pinned) >= 20
    assert (
        min(Counter(race for _, race, _ in pinned)[r] for r in ("zerg", "terran", "protoss")) >= 5
    )
