"""`lurcher openings optimize`, with less work than a real search does."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from bot.cli.app import build_app
from bot.lab.optimize.goal import read_goal
from bot.lab.optimize.orders import in_peace, play_orders
from bot.lab.optimize.paper import EXPANSION, HATCHERY, MACRO, Paper, make
from bot.lab.optimize.writing import opening_file
from bot.rules.clock import MINUTE
from bot.rules.recipes import ALL_RECIPES
from bot.settings import shipped_folder
from bot.strategy.openings.reading import read_opening
from bot.userfiles import UserError

WISHES = [EXPANSION, MACRO] + [
    make(r) for r in ALL_RECIPES if r is not HATCHERY and "colony" not in r.name
]


@pytest.fixture
def optimize(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.lab.optimize.search.WORK", 60_000)

    def run(*options):
        out = tmp_path / "found.yaml"
        command = ["openings", "optimize", "--out", str(out), *options]
        said = CliRunner().invoke(build_app(), command, catch_exceptions=False).stdout
        return list(in_peace(read_opening(out).items)), said

    return run


def shipped(name):
    return list(in_peace(read_opening(shipped_folder() / "openings" / f"{name}.yaml").items))


def begun(items, name):
    frames = play_orders([items], 7 * MINUTE, 8).begun[0]
    return [frame for item, frame in zip(items, frames, strict=True) if str(item) == name]


def test_the_opening_found_is_faster_than_a_shipped_one(optimize):
    found, said = optimize("--goal", "6 mutas and 14 drones")
    assert "6 mutalisk and 14 drone at about" in said
    assert begun(found, "mutalisk")[5] < begun(shipped("2-hatch-muta"), "mutalisk")[5] - 240


def test_with_a_deadline_it_finds_the_most_and_keeps_the_opening_given(optimize):
    found, _ = optimize("--goal", "drones", "--by", "4:30", "--from", "9 pool speed")
    first = shipped("9-pool-speed")
    assert list(map(str, found[: len(first)])) == list(map(str, first))
    assert len(begun(found, "drone")) >= 12
    assert max(begun(found, "drone")) < 4.6 * MINUTE


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--goal", "mutalisk", "--by", "2:00"], "by 2:00: the soonest is about 4:"),
        (["--goal", "40 ultras and 60 drones"], "220 supply"),
        (["--goal", "2 lair"], "only one lair"),
        (["--goal", "2 creep colony"], "sunkens or spores"),
        (["--goal", "3 drone"], "nothing to search for"),
        (["--goal", "enemy 5 corsair"], "not something to make"),
        (["--goal", "lair or spire"], "each side"),
        (["--goal", "9 mutalsk"], "did you mean 'mutalisk'"),
        (["--goal", "lair", "--by", "5:00"], "one unit"),
    ],
)
def test_a_goal_that_cannot_be_searched_for_is_refused(optimize, tmp_path, options, message):
    with pytest.raises(UserError, match=message):
        optimize(*options)
    assert not (tmp_path / "found.yaml").exists()


def test_an_opening_written_by_hand_is_not_replaced(optimize, tmp_path):
    (tmp_path / "found.yaml").write_text("steps: [9 pool]")
    with pytest.raises(UserError, match="Choose another --out"):
        optimize("--goal", "lair")


def test_a_result_is_replaced_only_until_it_is_edited(optimize, tmp_path):
    optimize("--goal", "pool")
    optimize("--goal", "9 drone")
    with (tmp_path / "found.yaml").open("a") as file:
        file.write("- overlord\n")
    with pytest.raises(UserError, match="Choose another --out"):
        optimize("--goal", "pool")


def test_two_upgrades_get_a_chamber_each(optimize):
    found, _ = optimize("--goal", "+1 melee and +1 carapace")
    assert len(begun(found, "evolution chamber")) == 2


@pytest.mark.parametrize(
    "step", ["6:00 lair", "{if: 9 drone, then: [lair]}", "'@100 gas - stop gas'"]
)
def test_an_opening_that_the_model_cannot_time_is_refused(optimize, tmp_path, step):
    (tmp_path / "mine.yaml").write_text(f"steps:\n- 9 pool\n- 9 extractor\n- {step}\n")
    with pytest.raises(UserError, match="cannot tell when"):
        optimize("--goal", "12 zergling", "--from", str(tmp_path / "mine.yaml"))


def test_in_peace_nothing_is_believed_of_the_enemy(tmp_path):
    branch = "{if: not early pool and not proxy, then: [hatchery @ natural], else: [zergling]}"
    (tmp_path / "mine.yaml").write_text(f"steps: [9 pool, {branch}]")
    *_, last = in_peace(read_opening(tmp_path / "mine.yaml").items)
    assert str(last) == "hatchery @ natural"


@settings(max_examples=20, deadline=None, derandomize=True)
@given(
    wishes=st.lists(st.sampled_from(WISHES), max_size=25),
    goal=st.sampled_from(["3 lurker and +2 carapace", "2 guardian and 3 gas", "2 sunken and hive"]),
)
def test_any_wishes_are_mended_into_an_opening_that_reads_back_the_same(
    tmp_path_factory, wishes, goal
):
    order = Paper(read_goal(goal, for_most=False), [], 11).mend(wishes, 190)
    path = tmp_path_factory.getbasetemp() / "mended.yaml"
    path.write_bytes(opening_file(order.steps, 0, {}, ""))
    assert order.met
    assert list(map(str, read_opening(path).items)) == list(map(str, order.steps))
