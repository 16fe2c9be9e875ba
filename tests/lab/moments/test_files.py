import json
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.bwapi.ids import Race, Tech, Upgrade
from bot.bwapi.ids import UnitType as U
from bot.lab.moments.model import Landmark, Moment, Piece, Side
from bot.lab.moments.reading import load_moment, moment_files
from bot.lab.moments.schema import moment_schema
from bot.lab.moments.writing import moment_text
from bot.rules.clock import frame_at
from bot.userfiles import UserError
from bot.world.enemy.evidence import STEP
from bot.world.knowledge import Killed, Knowledge, Remembered
from tests.lab.moments.field import write_moment

SUITE = Path(__file__).parents[3] / "moments"


@pytest.mark.parametrize(
    "typed",
    [
        "2 zergling at 500,600",
        "2 Zerglings at (500, 600)",
        "2x ling @ 500 600",
        "zergling x2 at 500, 600",
        "zergling at 500,600; 500,600",
        "2 lings near 500,600",
    ],
)
def test_units_as_they_are_typed(tmp_path, typed):
    moment = load_moment(write_moment(tmp_path / "m.yaml", typed))
    assert moment.ours.pieces == (Piece(U.ZERGLING, (500, 600)),) * 2
    assert (moment.ours.race, moment.theirs.race) == (Race.ZERG, Race.TERRAN)


@pytest.mark.parametrize("typed", ["2 DTs in their nat", "2 dark templars at their natural"])
def test_players_words_for_the_enemy(tmp_path, typed):
    moment = load_moment(write_moment(tmp_path / "m.yaml", theirs=typed))
    assert moment.theirs.pieces == (Piece(U.DARK_TEMPLAR, Landmark.THEIR_NATURAL),) * 2


def test_a_file_written_by_hand(tmp_path):
    (tmp_path / "m.yaml").write_text(
        """
        map: Python
        time: 11:50
        ours:
          research: [ling speed, +2 carapace, lurker aspect]
          units:
            - hatchery at natural hp 600
        theirs:
          units: 2 high templar at centre, energy 150, shields 0
        """
    )
    moment = load_moment(tmp_path / "m.yaml")
    assert moment.known.frame == moment.frame == frame_at("11:50")
    assert moment.ours.upgrades == {Upgrade.METABOLIC_BOOST: 1, 3: 2}
    assert moment.ours.techs == {Tech.LURKER_ASPECT}
    assert moment.ours.pieces == (Piece(U.HATCHERY, Landmark.OUR_NATURAL, hp=600),)
    assert moment.theirs.pieces[1] == Piece(U.HIGH_TEMPLAR, Landmark.CENTER, shields=0, energy=150)


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("12 zerglign at 5,5", "m.yaml:3: no unit is named 'zerglign'; did you mean"),
        ("12 zergling x3 at 5,5", "two counts"),
        ("12 zergling, 3 hydra at 5,5", "each on its own line"),
        ("12 zergling", "needs a unit and a place"),
        ("[12 zergling at 500,600]", "a comma starts the next entry"),
        ("3 zergling at 5,5; 9,9", "3 units have 2 places"),
        ("zergling at -5,5", "negative"),
        ("zergling at 5,5 hp 36", "from 1 to 35"),
        ("zergling at 5,5 hp 50%", "whole number"),
        ("zergling at 5,5 burrowed", "not understood"),
        ("egg at 5,5", "cannot hold"),
        ("999999999 zergling at 5,5", "all that the engine holds"),
        ("[1000 zergling at center, 1000 drone at center]", "more units than"),
    ],
)
def test_a_wrong_line_is_named(tmp_path, typed, fault):
    with pytest.raises(UserError, match=fault):
        load_moment(write_moment(tmp_path / "m.yaml", typed))


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"version": 2, "weather": "rain"}, "upgrade Lurcher"),
        ({"known": "{looks: 2:50 to 2:20}"}, "ends before"),
        ({"length": 45}, "minutes and seconds"),
        ({"length": "99:00"}, "lasts from"),
        ({"known": "{units: ['zealot at 9000,5']}"}, "known: 9000"),
    ],
)
def test_a_wrong_key_is_named(tmp_path, keys, fault):
    with pytest.raises(UserError, match=fault):
        load_moment(write_moment(tmp_path / "m.yaml", **keys))


places = st.tuples(st.integers(0, 8191), st.integers(0, 8191))
times = st.integers(0, 59).map(lambda second: frame_at(f"1:{second:02}"))
kinds = st.sampled_from([U.SIEGED_TANK, U.SIEGE_TANK, U.NEXUS, U.SCV, U.QUEENS_NEST, U.LARVA])
pieces = st.builds(Piece, kinds, places | st.sampled_from(Landmark), st.none() | st.integers(1, 25))
sides = st.builds(
    Side,
    st.lists(pieces, min_size=1, max_size=30).map(lambda p: tuple(sorted(p, key=lambda p: p.kind))),
    st.none() | places,
    st.integers(0, 9999),
    techs=st.frozensets(st.sampled_from([0, 5, 19, 32])),
    upgrades=st.dictionaries(st.integers(0, 15), st.integers(1, 3)),
)
NOW = frame_at("2:00")


@settings(max_examples=25, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(sides, sides, places, times, st.booleans())
def test_what_is_written_is_read_back(tmp_path, ours, theirs, place, time, flag):
    known = Knowledge(
        frame=NOW,
        plan="973",
        stage=2,
        attacking=flag,
        push_began=time,
        enemy_start=place,
        enemies=(Remembered(U.ZEALOT, *place, 9, 0, time, flag, frame_at("0:30"), not flag),),
        killed=(Killed(U.HIGH_TEMPLAR, time, NOW),) * 2,
        looks=(0, STEP, 2 * STEP, 9 * STEP),
    )
    moment = Moment("(2)No: 1", ours, theirs, NOW, frame_at("0:20"), "Tomáš", known=known)
    moment = replace(moment, neutrals={place: None if flag else 0}, left_out=("a: b",))
    (tmp_path / "m.yaml").write_text(moment_text(moment), encoding="utf-8")
    assert load_moment(tmp_path / "m.yaml") == moment


def test_the_suite_opens_and_suits_the_schema():
    schema = json.loads((SUITE / "moment.schema.json").read_text())
    assert schema == moment_schema()
    files = moment_files(SUITE)
    for file in files:
        assert load_moment(file).set_aside == (file.parent.name == "set-aside")
    for file in files[::20]:
        jsonschema.validate(yaml.load(file.read_bytes(), yaml.CSafeLoader), schema)
