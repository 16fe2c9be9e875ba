"""Triggers, ranges, branches and the other phrases of published builds."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.production.items import Branch, Verb
from bot.strategy.openings import steps as steps_module
from bot.strategy.openings.conditions import parse_condition
from bot.strategy.openings.reading import read_opening
from bot.strategy.openings.triggers import parse_step
from bot.strategy.openings.vocabulary import PhraseError
from bot.userfiles import UserError


@pytest.fixture
def read(tmp_path):
    def read(*steps):
        path = tmp_path / "mine.yaml"
        path.write_text("steps:\n" + "".join(f"  - {json.dumps(step)}\n" for step in steps))
        return read_opening(path)

    return read


def names(items):
    return [str(item) for item in items]


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("12-14 Extractor", "12 extractor"),
        ("12\u201314/18 - Extractor", "12 extractor"),
        ("12 - 14 x drone", "12 14 x drone"),
        ("12:10 x drone", "12 10 x drone"),
        ("12 - Natural Hatchery", "12 hatchery @ natural"),
        ("9/9 - 6 Zerglings", "9 3 x zergling"),
        ("3rd hatch", "hatchery"),
        ("30 third base", "30 hatchery @ third"),
        ("12 expand", "12 hatchery @ expo"),
        ("hatchery @ gas only", "hatchery @ expo"),
        ("hatch at 12", "12 hatchery"),
        ("research ling speed", "metabolic boost"),
        ("+1 range attack", "missile attacks 1"),
        ("cracklings", "adrenal glands"),
        ("13 drone scout", "13 scout"),
        ("go scout while safe", "scout"),
        ("go scout if needed", "scout if needed"),
        ("pull drones off gas", "stop gas"),
        ("0 drones on gas", "stop gas"),
        ("drone until 22", "drones to 22"),
        ("100 gas", "100 extractor"),
    ],
)
def test_a_phrase_means_what_a_player_means(written, clean):
    assert parse_step(written, 1) == parse_step(clean, 1)


@pytest.mark.parametrize(
    ("written", "trigger", "what", "count"),
    [
        ("@100 Gas - Lair", "100 gas", "lair", 1),
        ("100 gas lair", "100 gas", "lair", 1),
        ("lair at 100 gas", "100 gas", "lair", 1),
        ("Lair (@ 100 gas)", "100 gas", "lair", 1),
        ("2:30 lair", "2:30", "lair", 1),
        ("@100% Spawning Pool - 4 Zerglings", "100% spawning pool", "zergling", 2),
        ("@100% spire 11 mutas", "100% spire", "mutalisk", 11),
        ("@50% lair hydralisk den", "50% lair", "hydralisk den", 1),
        ("when lair finishes, spire", "lair", "spire", 1),
        ("hatch @ natural at 300 minerals", "300 minerals", "hatchery", 1),
    ],
)
def test_a_trigger_may_come_before_or_after_its_step(written, trigger, what, count):
    step = parse_step(written, 1)
    assert (str(step.trigger), step.what.name, step.count) == (trigger, what, count)


@pytest.mark.parametrize(
    ("written", "read_as"),
    [
        ("evo @ wall", "evolution chamber @ wall"),
        ("sunken at the ramp", "sunken colony @ choke"),
        ("proxy hatch", "hatchery @ proxy"),
        ("Hatchery (island)", "hatchery @ island"),
        ("take island", "hatchery @ island"),
        ("9 steal gas", "extractor @ enemy"),
        ("go gas steal", "extractor @ enemy"),
        ("1:30 steal the enemy's gas", "extractor @ enemy"),
        ("extractor @ enemy main", "extractor @ enemy"),
        ("extractor @ gas steal", "extractor @ enemy"),
        ("drop", "ventral sacs"),
        ("research drop", "ventral sacs"),
        ("go drop", "go drop"),
        ("drop now at 2 lurker", "go drop"),
    ],
)
def test_places_away_from_home_and_drops_read_as_players_write_them(written, read_as):
    step = parse_step(written, 1)
    name = step.what.value if isinstance(step.what, Verb) else step.what.name
    assert name + (f" @ {step.place.value}" if step.place else "") == read_as


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        ("hatch @ center", "write '@ proxy'"),
        ("hatch @ enemy main", "write '@ proxy'"),
        ("extractor @ proxy", "write 'steal gas'"),
        ("steal gas @ natural", "leave the place out"),
        ("drop lurkers", "write 'go drop'"),
        ("cancel extractor", "'extractor trick'"),
        ("spire, overlord", "one step on each line"),
        ("go pull workers 3", "cannot be sent to attack"),
        ("pull 2 drones off gas", "'1 drone on gas'"),
        ("@100% spire - 11 muta", "'11 x mutalisk'"),
        ("@100 gas - liar", "did you mean 'lair'"),
        ("@100% spier - 2 x muta", "did you mean 'spire'"),
        ("spore when air", "'if air then STEP'"),
        ("2:75 lair", "not a time"),
        ("99:00 lair", "15:00 at most"),
        ("@150% lair - spire", "from 1 to 100"),
    ],
)
def test_what_is_not_supported_gets_advice(written, advice):
    with pytest.raises(PhraseError, match=advice):
        parse_step(written, 1)


@pytest.mark.parametrize("step", ["hatchery @ island", "go drop"])
def test_what_needs_overlords_that_carry_brings_their_research(read, step):
    made = names(read("9 pool", "9 extractor", step).items)
    assert made.index("lair") < made.index("ventral sacs") < made.index(step)


def test_a_building_at_a_proxy_needs_its_hatchery_first(read):
    assert "sunken colony @ proxy" in names(read("9 pool", "proxy hatch", "sunken @ proxy").items)
    with pytest.raises(UserError, match="there is no proxy"):
        read("9 pool", "sunken @ proxy")


def test_a_stage_may_ask_for_a_drop(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("steps: [drone]\nthen: [{army: [lurker], drop: 2 lurker}]")
    assert read_opening(path).then.stages[0].drop == parse_condition("2 lurker")


def test_a_stolen_geyser_is_not_one_to_mine(read):
    assert names(read("9 steal gas", "extractor").items)[-2:] == ["extractor @ enemy", "extractor"]
    with pytest.raises(UserError, match="there is no extractor"):
        read("9 steal gas", "pool", "lair")


def test_a_step_that_the_bot_sees_to_itself_is_noted_and_passed(read):
    opening = read("transfer 3 drones", "overlord scout", "go post worker @ natural", "drone")
    assert names(opening.items) == ["drone"]
    assert ["not needed" in note for note in opening.notes] == [True] * 3


def test_drones_to_counts_drones_and_not_supply(read):
    assert names(read("pool", "2 x ling", "drones to 6").items).count("drone") == 3
    assert names(read("pool", "2 x ling", "drone to 6 supply").items).count("drone") == 1


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ("@50% lair - evo", "no earlier step makes lair"),
        ("@100 gas - evo", "no earlier step makes an extractor"),
        ("@6 lings - evo", "make only 2"),
    ],
)
def test_a_trigger_that_can_never_fire_is_a_fault(read, step, reason):
    (dead_end,) = read("9 pool", "ling", step).dead_ends
    assert re.search(f"yaml:4: .*can never come: .*{reason}", dead_end)


def test_gas_is_started_again_for_a_trigger(read):
    assert names(read("9 gas", "stop gas", "@100 gas - pool").items)[-2] == "start gas"


def test_drones_do_not_wait_for_a_triggered_overlord(read):
    items = read("9 overlord", "12 pool", "5:00 overlord", "20 hatch").items
    assert [bool(item.trigger) for item in items if str(item) == "overlord"] == [False, True, False]


def test_larvae_are_saved_until_the_next_units(read):
    items = read("pool", "save larvae", "overlord", "2 x ling", "drone").items
    assert names(items)[-3:] == ["zergling", "spend larvae", "drone"]


def test_each_side_of_a_branch_gets_its_own_drones_and_tech(read):
    fork = {"if": "fast expansion", "then": ["3 x drone"], "else": "ling"}
    *before, branch = read("drone", fork, "8 evo").items
    assert names(before) == ["drone"]
    assert names(branch.then) == [*["drone"] * 3, "evolution chamber"]
    assert names(branch.otherwise)[:3] == ["spawning pool", "drone", "zergling"]
    assert names(branch.otherwise).count("drone") == 3
    assert [item.step for item in (branch, *branch.then)] == [1, 2, 3, 4, 5]


def test_a_branch_fits_on_one_line_and_may_hold_another(read):
    inner = "if forge expand then hatchery else pool"
    (outer,) = read({"If": "not air", "Then": [inner]}).items
    (branch,) = outer.then
    assert isinstance(branch, Branch)
    assert names([branch, *branch.then, *branch.otherwise]) == [
        "if fast expansion",
        "hatchery",
        "spawning pool",
    ]


def test_a_fault_on_one_side_names_the_side(read):
    with pytest.raises(UserError, match=r":4: .*no geyser.* \(when 'air' does not hold\)$"):
        read("9 gas", {"if": "air", "then": ["hatch"]}, "gas")


def test_a_colon_after_a_trigger_is_explained(read):
    with pytest.raises(UserError, match="yaml:2: a colon makes this line a key"):
        read({"at 100 gas": "lair"})


def test_branches_are_limited(read):
    with pytest.raises(UserError, match="limit of 32 ways"):
        read(*["if air then drone"] * 60)


@pytest.mark.parametrize("count", [900, 20_000])
def test_too_many_steps_are_refused_without_reading_them_all(tmp_path, monkeypatch, count):
    asked = []
    monkeypatch.setattr(steps_module, "respelling", lambda *words: asked.append(words) or "")
    (tmp_path / "a.yaml").write_text("steps: [" + "zz," * count + "]")
    with pytest.raises(UserError, match=r"at most 200|limit of"):
        read_opening(tmp_path / "a.yaml")
    assert len(asked) <= 200


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("11 Mutas", "11 mutalisk"),
        ("Lurker Aspect is done", "lurker aspect"),
        ("lair 50%", "50% lair"),
        ("+2 carapace", "carapace 2"),
        ("30", "30 supply"),
        ("6 minutes", "6:00"),
        ("One Base Pressure", "one-base pressure"),
        ("not (air or cloak) and 3 bases", "not (air or cloak) and 3 bases"),
        ("((air) or cloak and 100 gas)", "air or cloak and 100 gas"),
        ("true", "now"),
    ],
)
def test_a_condition_is_shown_as_it_can_be_written(written, clean):
    assert str(parse_condition(written)) == clean
    assert parse_condition(written) == parse_condition(clean)


WORDS = "@ - ( ) , not and or at 100 50% 2:30 gas lair air x"


@given(st.lists(st.sampled_from(WORDS.split())))
def test_any_words_are_a_step_or_a_clear_fault(words):
    for parse in (parse_condition, lambda text: parse_step(text, 1)):
        try:
            assert parse(" ".join(words))
        except PhraseError as error:
            assert str(error)
