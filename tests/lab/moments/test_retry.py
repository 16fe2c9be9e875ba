"""The commands, with the plays themselves left out."""

import json
from itertools import combinations

import pytest

from bot.bwapi.ids import UnitType as U
from bot.bwapi.tables import UNITS
from bot.lab.moments import chk, scenario
from bot.rules.geometry import gap
from bot.settings import load_settings
from bot.userfiles import UserError
from tests.hosts.posix import needs_linux
from tests.lab.arena import lurcher
from tests.lab.moments import field
from tests.lab.moments.field import stand_in_for_plays, write_moment

pytestmark = [needs_linux, field.needs_smpq]


@pytest.fixture
def retry(arena, monkeypatch):
    field.lay_out(arena, monkeypatch, "rival", "other")
    return lambda source, *options: lurcher("retry", source, "--engine", arena.file, *options)


@pytest.fixture
def played(monkeypatch):
    return stand_in_for_plays(monkeypatch)


def units_of(job, folder):
    (folder / "staged.scx").write_bytes(job.fixture.stage.map_file)
    return list(scenario._records(chk.split(chk.unpack(folder / "staged.scx"))))


def test_each_side_s_losses_come_with_an_interval(tmp_path, retry, played):
    moment = write_moment(tmp_path / "m.yaml", opponent="other")
    (side,) = json.loads(retry(moment, "--times", 3, "--json").stdout)["sides"]
    assert side["moments"][0]["opponent"] == "other"
    assert side["all"] == {
        "killed": {"mean": 500, "error": 0},
        "lost": {"mean": 420, "error": 24.8},
    }
    assert "420 ± 25" in retry(moment, "--times", 3).output
    assert len(played) == 3  # the second command resumed the first


def test_an_edited_moment_is_not_mixed_with_its_old_plays(tmp_path, retry, played):
    retry(write_moment(tmp_path / "m.yaml"), "--times", 1, "--out", "run")
    edited = write_moment(tmp_path / "m.yaml", "13 zergling at 500,500")
    with pytest.raises(UserError, match="Changed since: moment m"):
        retry(edited, "--out", "run")
    assert retry(edited, "--times", 1).exit_code == 0


def test_a_crowd_is_spread_over_ground_where_it_fits(tmp_path, retry, played):
    retry(write_moment(tmp_path / "m.yaml", "40 ultralisk at 790,900"), "--times", 1)
    crowd = [unit.place for unit in units_of(played[0], tmp_path) if unit.kind == U.ULTRALISK]
    spec = UNITS[U.ULTRALISK]
    assert len(set(crowd)) == 40
    assert not any(x + spec.right >= 800 and 800 <= y < 1120 for x, y in crowd if x < 1120)
    assert all(
        abs(a[0] - b[0]) > spec.left + spec.right or abs(a[1] - b[1]) > spec.up + spec.down
        for a, b in combinations(crowd, 2)
    )
    assert max(gap(spec, place, spec, (790, 900)) for place in crowd) < 250


def test_flyers_are_spread_too_over_any_ground(tmp_path, retry, played):
    retry(write_moment(tmp_path / "m.yaml", "24 mutalisk at 900,900"), "--times", 1)
    flock = {unit.place for unit in units_of(played[0], tmp_path) if unit.kind == U.MUTALISK}
    assert len(flock) == 24
    assert (900, 900) in flock


def test_the_map_holds_what_is_left_to_mine(tmp_path, retry, played):
    ours = "[hatchery at main hp 625, extractor at main]"
    moment = write_moment(tmp_path / "m.yaml", ours, neutrals="320,128 left 40; 96,304 gone")
    retry(moment, "--times", 1)
    units = {unit.kind: unit for unit in units_of(played[0], tmp_path)}
    assert set(units) == {scenario.START_LOCATION, U.HATCHERY, U.EXTRACTOR, U.MARINE, 176}
    assert units[176].resources == 500  # by which bots can still find the base
    assert (units[U.EXTRACTOR].place, units[U.EXTRACTOR].resources) == (field.GEYSER, 40)
    assert (units[U.HATCHERY].place, units[U.HATCHERY].hp_percent) == (field.STARTS[0], 50)


@pytest.mark.parametrize("name", ["(3)Field", "FIELD", "(3)Field.scx", "The Field"])
def test_a_map_goes_by_its_file_or_its_title(tmp_path, retry, played, name):
    assert retry(write_moment(tmp_path / "m.yaml", map=name), "--times", 1).exit_code == 0


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ({"map": "Pyton"}, "m.yaml: the gauntlet file has no map named 'Pyton'"),
        ({"ours": "zergling at 900,900"}, r"m.yaml:3: 'zergling at 900,900' is on unwalkable"),
        ({"ours": "mutalisk at 900,9000"}, "off the map"),
        ({"ours": "extractor at 1500,1500"}, "no free geyser"),
        ({"ours": "1000 ultralisk at 500,500"}, "no room"),
        ({"theirs": "900 tank at 500,500"}, "the engine holds 1,700"),
        ({"theirs": "zealot at 500,500"}, "no opponent that plays protoss"),
        ({"neutrals": "5,5 gone"}, "nothing at 5,5"),
        ({"ours": "marine at 500,500"}, "needs a --seat"),
        ({"known": "{plan: nonesuch}"}, "moment m: .* no plan is named 'nonesuch'"),
        ({"known": "{opening: nonesuch}"}, "moment m: .* no opening is named 'nonesuch'"),
    ],
)
def test_a_moment_that_cannot_be_played_stops_all(tmp_path, retry, played, written, fault):
    write_moment(tmp_path / "suite/good.yaml")
    write_moment(tmp_path / "suite/m.yaml", **written)
    with pytest.raises(UserError, match=fault):
        retry(tmp_path / "suite")
    assert played == []


def test_a_verdict_on_moments_stops_as_soon_as_it_can(tmp_path, retry, monkeypatch):
    played = stand_in_for_plays(monkeypatch, lambda settings, job: 900 * settings.combat.micro)
    (tmp_path / "off.yaml").write_text("combat: {micro: false}")
    for number in range(9):
        write_moment(tmp_path / f"suite/{number}.yaml")
    assert "The first is better" in retry(tmp_path / "suite", "--against", "off.yaml").output
    assert len(played) == 12


class TestTune:
    @pytest.fixture
    def tune(self, arena, retry):
        for number in range(4):
            write_moment(arena.folder / f"suite/{number}.yaml")
        write_moment(arena.folder / "suite/aside.yaml", set_aside=True)
        (arena.folder / "mine.yaml").write_text(
            "{tuning: {unseen_in_attack: 3}, combat: {drops: no}}"
        )
        words = ["--moments", "suite", "--config", "mine.yaml", "--trials", 6, "--plays", 1]
        return lambda *more: lurcher("tune", arena.file, *words, "--out", "out.yaml", *more)

    def test_a_spoiled_value_is_found_again_and_confirmed_on_other_moments(
        self, tmp_path, tune, monkeypatch
    ):
        def killed(settings, job):
            return 1000 - 400 * abs(settings.tuning.unseen_in_attack - 1.3)

        played = stand_in_for_plays(monkeypatch, killed)
        tune("unseen_in_attack")
        tuned = load_settings(tmp_path / "out.yaml")
        assert abs(tuned.tuning.unseen_in_attack - 1.3) < 0.6
        assert not tuned.combat.drops
        searched, confirmed = (
            {j.fixture.key[1] for j in part} for part in (played[:6], played[6:])
        )
        assert confirmed
        assert not searched & confirmed
        assert "aside" not in searched | confirmed
        count = len(played)
        tune("unseen_in_attack")
        assert len(played) == count

    def test_a_winner_that_is_no_better_is_not_taken(self, tmp_path, tune, played):
        assert "not taken" in tune("unseen_in_attack=1..2", "--pairs", 6).output
        assert load_settings(tmp_path / "out.yaml").tuning.unseen_in_attack == 3

    @pytest.mark.parametrize(
        ("words", "fault"),
        [
            (["door_margin"], "is gone.*caution"),
            (["unseen_in_atack"], "did you mean 'unseen_in_attack'"),
            (["unseen_in_attack=0..9"], r"within unseen_in_attack=0..3"),
            (["unseen_in_attack", "--out", "mine.yaml"], "mine.yaml"),
        ],
    )
    def test_refusals(self, tune, played, words, fault):
        with pytest.raises(UserError, match=fault):
            tune(*words)
        assert played == []
