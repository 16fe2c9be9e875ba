"""Shorthand with one meaning is read as meant, and shorthand with two is refused."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.strategy.openings.conditions import parse_condition
from bot.strategy.openings.triggers import parse_step
from bot.strategy.openings.vocabulary import PhraseError


def step(text):
    return parse_step(text, 1)


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("2 or 3 bases", "2 bases"),
        ("10 or 12 zerglings", "10 zergling"),
        ("10\u201312 lings", "10 zergling"),
        ("10/12 lings", "10 zergling"),
        ("between 9 and 11 mutas and 2-3 bases", "9 mutalisk and 2 bases"),
        ("air or 100 or 150 gas", "air or 100 gas"),
        ("50-60% lair", "50% lair"),
        ("6 or 7 minutes", "6:00"),
        ("6:30-7:00", "6:30"),
        ("300 mins", "300 minerals"),
        ("1k minerals", "1000 minerals"),
        ("3 gas", "3 extractor"),
        ("3rd gas", "3 extractor"),
        ("third", "3 bases"),
        ("two bases", "2 bases"),
        ("6 x zergling", "12 zergling"),
        ("scourge x2", "4 scourge"),
        ("3 pairs of lings", "6 zergling"),
        ("no air", "not air"),
        ("no air and no cloak", "not air and not cloak"),
        ("neither mech nor bio", "not mech and not bio"),
        ("air & cloak", "air and cloak"),
        ("at least 12 drones", "12 drone"),
        ("12 or more drones", "12 drone"),
        ("12 or fewer drones", "not 13 drone"),
        ("before 6:00", "not 6:00"),
        ("spire started", "1 spire"),
        ("enemy has air", "air"),
    ],
)
def test_a_condition_with_one_meaning_is_read(written, clean):
    assert str(parse_condition(written)) == clean


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("carapace 1 or 2 defiler", "carapace 1 or 2 defiler"),
        ("lair 50% or 60 supply", "50% lair or 60 supply"),
        ("supply 30 or 40 drones", "30 supply or 40 drone"),
        ("20 drone or 4:15", "20 drone or 4:15"),
        ("30/34 or 6 lurker and defiler", "30 supply or 6 lurker and defiler"),
        ("9/9", "9 supply"),
        ("10 mins", "10:00"),
        ("8 gas", "8 gas"),
        ("3 hatch", "3 hatchery"),
        ("6 x muta", "6 mutalisk"),
    ],
)
def test_what_only_looks_like_shorthand_is_left_alone(written, clean):
    assert str(parse_condition(written)) == clean


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("speed @ 100", "@100 gas - speed"),
        ("@100 lair", "@100 gas - lair"),
        ("stop gas at 100", "@100 gas - stop gas"),
        ("pool @ 200", "@200 minerals - pool"),
        ("hatch at 300 mins", "@300 minerals - hatch"),
        ("hive at 3 gas", "@3 extractors - hive"),
        ("attack at 6 x zergling", "attack at 12 zerglings"),
        ("attack with 10 or 12 lings", "attack at 10 zerglings"),
        ("@20 hydra speed", "20 muscular augments"),
        ("@16/17 hydra den", "16 hydralisk den"),
        ("spire at lair", "@lair - spire"),
        ("3 pairs of lings", "3 x zergling"),
        ("11 hatch natural", "11 hatchery @ natural"),
        ("hatch main", "hatchery @ main"),
        ("3rd hatch in base", "hatchery @ macro"),
        ("2 x sunkens nat", "2 x sunken @ natural"),
        ("macro hatch @ main", "hatchery @ main"),
        ("macro hatch at the natural", "hatchery @ front"),
        ("macro hatch @ third", "hatchery @ macro third"),
    ],
)
def test_a_step_with_one_meaning_is_read(written, clean):
    assert step(written) == step(clean)


@pytest.mark.parametrize(
    ("parse", "written", "wordings"),
    [
        (parse_condition, "1/1", ["+1 melee and +1 armor", "+1 missile and +1 armor"]),
        (parse_condition, "12 hydras and 2-1", ["+2 melee and +1 armor"]),
        (parse_condition, "9 pool", ["early pool", "pool"]),
        (parse_condition, "12 hatch", ["fast expansion", "12 hatcheries"]),
        (parse_condition, "50 mins", ["50 minerals", "50:00"]),
        (parse_condition, "8", ["8 supply", "8:00"]),
        (parse_condition, "300", ["300 minerals", "300 gas"]),
        (parse_condition, "30 or 3 bases", ["3 bases", "30 supply or 3 bases"]),
        (parse_condition, "20 lings or 24", ["24 supply"]),
        (parse_condition, "6 lurkers or mutas", ["6 lurker or 6 mutalisk"]),
        (parse_condition, "no mech or bio", ["not (mech or bio)", "not mech or bio"]),
        (parse_condition, "6.30", ["6:30"]),
        (step, "hive at 100", ["100 gas", "100 minerals", "100 supply"]),
        (step, "den @ 50", ["50 gas", "50 supply"]),
        (step, "stop gas at 88", ["88 gas", "88 supply"]),
        (step, "10-12 x ling", ["10 x ling", "10 12 x ling"]),
        (step, "2 carapace", ["+2 carapace"]),
        (step, "proxy hatch @ natural", ["hatchery @ proxy", "hatchery @ natural"]),
    ],
)
def test_a_refusal_offers_wordings_that_are_read(parse, written, wordings):
    with pytest.raises(PhraseError) as caught:
        parse(written)
    for wording in wordings:
        assert f"'{wording}'" in str(caught.value)
        is_trigger = re.fullmatch(r"\d+ (gas|minerals|supply)", wording)
        assert parse(f"hive at {wording}" if is_trigger and parse is step else wording)


@pytest.mark.parametrize(
    ("parse", "written"),
    [
        (step, "2 hatch muta"),
        (step, "speed overlord"),
        (step, "hatch @ 4th"),
        (parse_condition, "air/cloak"),
        (parse_condition, "half lair"),
        (parse_condition, "none"),
    ],
)
def test_no_hint_changes_the_meaning(parse, written):
    with pytest.raises(PhraseError, match=r"^unknown (?!.*did you mean '(?!3rd))"):
        parse(written)


WORDS = "@ - / ( ) + no or and to at x 1 2 3 9 100 300 50% 2:30 gas mins lings hatch main macro air"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=7), st.sampled_from([" ", ""]))
def test_what_is_read_is_shown_in_words_that_read_the_same(words, gap):
    for parse in (parse_condition, lambda text: step(text).trigger):
        try:
            condition = parse(gap.join(words))
        except PhraseError:
            continue
        assert condition is None or str(parse_condition(str(condition))) == str(condition)
