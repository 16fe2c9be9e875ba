import json
from collections import Counter
from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.bwapi.ids import UnitType
from bot.production.items import Make, Verb
from bot.rules.recipes import ALL_RECIPES, recipe_for
from bot.strategy.openings.reading import read_opening
from bot.strategy.openings.triggers import parse_step
from bot.strategy.openings.vocabulary import ITEMS, PhraseError
from bot.userfiles import UserError


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("openings") / "mine.yaml"

    def read(steps):
        lines = (f"  - {json.dumps(step)}\n" for step in steps.split("; "))
        path.write_text("steps:\n" + "".join(lines), encoding="utf-8")
        return read_opening(path)

    return read


def queue(opening):
    runs = ((text, len(list(run))) for text, run in groupby(map(str, opening.items)))
    return "; ".join(f"{count} x {text}" if count > 1 else text for text, count in runs)


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("9/9 - Spawning Pool", "9 spawning pool"),
        ("9 / 9 \u2013 POOL", "9 spawning pool"),
        ("9pool", "9 spawning pool"),
        ("9\tSpawning\u00a0 Pool", "9 spawning pool"),
        ("3x Zerglings", "3 x zergling"),
        ("12 x lings", "12 x zergling"),
        ("Zergling x3", "3 x zergling"),
        ("12 3\u00d7 ling", "12 3 x zergling"),
        ("11/17 - Zerglings", "11 zergling"),
        ("Queen's Nest", "queens nest"),
        ("Queen\u2019s Nest", "queens nest"),
        ("Zerg_Drone", "drone"),
        ("zerg melee attacks", "melee attacks"),
        ("+2 carapace", "carapace 2"),
        ("12 Hatch (Natural)", "12 hatchery @ natural"),
        ("hatch at nat", "hatchery @ natural"),
        ("hatchery@Min-Only", "hatchery @ min only"),
        ("2 x sunkens", "2 x sunken colony"),
        ("12 gas", "12 extractor"),
        ("ovie", "overlord"),
        ("20 ling speed", "20 metabolic boost"),
        ("20 hydra range", "20 grooved spines"),
        ("Go Scout Once Around", "scout once around"),
        ("go gas until 100", "gas until 100"),
    ],
)
def test_steps_read_as_people_write_them(written, clean):
    assert parse_step(written, 1) == parse_step(clean, 1)


def test_every_recipe_and_command_has_its_name():
    for recipe in ALL_RECIPES:
        assert parse_step(recipe.name, 1).what is recipe
    for verb in set(Verb) - {Verb.GAS_UNTIL, Verb.DRONES_ON_GAS}:
        assert parse_step(verb.value, 1).what is verb


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (
            "9 pool; 9 gas; 8 overlord; gas until 100; 3 x ling; speed; hatch @ natural",
            "5 x drone; spawning pool; drone; extractor; overlord; gas until 100; 3 x zergling; "
            "metabolic boost; hatchery @ natural",
        ),
        ("12 hatch", "5 x drone; overlord; 3 x drone; hatchery"),
        (
            "9 pool; 9 gas; 3 x ling",
            "5 x drone; spawning pool; drone; extractor; overlord; 3 x zergling",
        ),
        ("9 extractor trick drone; 10 hatch", "5 x drone; extractor trick drone; hatchery"),
        (
            "9 extractor trick; 11 pool",
            "5 x drone; extractor trick drone; overlord; drone; spawning pool",
        ),
        (
            "12 hatch; 18 pool",
            "5 x drone; overlord; 3 x drone; hatchery; "
            "5 x drone; overlord; 2 x drone; spawning pool",
        ),
        ("12 hatch; 18 overlord", "5 x drone; overlord; 3 x drone; hatchery; 7 x drone; overlord"),
        ("8 zergling", "4 x drone; spawning pool; drone; zergling"),
        ("8 zergling; pool", "4 x drone; spawning pool; drone; zergling"),
        ("pool; lair; gas", "spawning pool; extractor; drone; lair"),
        ("pool; sunken @ front", "spawning pool; creep colony @ front; sunken colony @ front"),
        ("pool; creep colony; drone", "spawning pool; creep colony; sunken colony; drone"),
        ("creep colony; pool; drone", "creep colony; spawning pool; sunken colony; drone"),
        ("evo; colony; drone; spore", "evolution chamber; creep colony; drone; spore colony"),
        (
            "pool; gas; gas until 100; speed; lair",
            "spawning pool; extractor; gas until 100; metabolic boost; start gas; lair",
        ),
        (
            "pool; gas; evo; carapace; carapace",
            "spawning pool; extractor; evolution chamber; carapace 1; lair; carapace 2",
        ),
        (
            "pool; gas; 2 x lurker",
            "spawning pool; extractor; lair; hydralisk den; drone; lurker aspect; "
            "2 x hydralisk; 2 x lurker",
        ),
    ],
)
def test_steps_become_a_queue(read, steps, expected):
    assert queue(read(steps)) == expected


def test_a_hatchery_gives_supply_once_later_tech_shows_it_finished(read):
    assert (
        "overlord" not in queue(read("12 hatch; pool; gas; lair; spire; 18 evo")).split("lair")[1]
    )
    assert "overlord" in queue(read("12 pool; gas; lair; hatch; spire; 18 evo")).split("lair")[1]


def test_insertions_are_noted_at_their_line(read):
    notes = read("drone; 12 zergling").notes
    assert all(":3: note: inserted" in note for note in notes)
    assert ["spawning pool" in notes[0], "overlord at 9" in notes[1]] == [True, True]


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("drone; spawing pool", "did you mean 'spawning pool'"),
        ("drone; go scuot", "did you mean 'scout'"),
        ("drone; 2 x Marines", "is Terran"),
        ("drone; Protoss_Zealot", "is Protoss"),
        ("drone; larva", "cannot be ordered"),
        ("drone; dark swarm", "needs no research"),
        ("drone; hatch @ natrual", "did you mean 'natural'"),
        ("drone; drone @ natural", "only a building"),
        ("6 pool; 6 zerglings", "'3 x zergling'"),
        ("9 pool; 6 zergling", "'3 x zergling'"),
        ("12 pool; 2 spore", "'2 x spore colony'"),
        ("drone; 201 pool", "cannot be met"),
        ("200 overlord; drone", "passes 200 supply"),
        ("drone; 0 x drone", "from 1 to 100"),
        ("drone; 999999999 x drone", "from 1 to 100"),
        ("drone; gas until -5", "negative"),
        ("gas; gas until", "takes an amount"),
        ("pool; lair", "there is no extractor"),
        ("pool; gas until 100", "there is no extractor"),
        ("gas; gas", "no geyser is free"),
        ("gas; extractor trick", "no geyser is free"),
        ("pool; 3 x evo", "last drone"),
        ("gas; 2 x burrow", "already researched"),
        ("gas; carapace 4", "no level 4"),
        ("drone; 12", "names nothing"),
    ],
)
def test_a_fault_is_named_with_its_line(read, steps, message):
    with pytest.raises(UserError, match=r"^\S*mine\.yaml:3: [^\n]*$") as caught:
        read(steps)
    assert message in str(caught.value)


def test_an_opening_is_limited_in_size(read):
    with pytest.raises(UserError, match="at most 200"):
        read("; ".join(["scout"] * 201))
    with pytest.raises(UserError, match="limit of 500 items"):
        read("; ".join(["100 x scout"] * 200))


@given(st.text() | st.text("0123456789x/@ -()+poolgas"))
def test_any_text_is_a_step_or_a_clear_fault(text):
    try:
        step = parse_step(text, 1)
    except PhraseError as error:
        assert str(error)
    else:
        assert step.count >= 1


@given(st.lists(st.tuples(st.integers(1, 3), st.sampled_from(sorted(ITEMS))), max_size=8))
def test_every_item_can_start_in_the_order_given(read, wanted):
    try:
        opening = read("; ".join(["30 gas", *(f"{n} x {name}" for n, name in wanted)]))
    except UserError as error:
        assert "already researched" in str(error) or "geyser" in str(error) or "last" in str(error)
        return
    hatchery, overlord = recipe_for(UnitType.HATCHERY), recipe_for(UnitType.OVERLORD)
    ever = Counter({hatchery: 1, overlord: 1, recipe_for(UnitType.DRONE): 4})
    left, used = ever.copy(), 8
    for index, item in enumerate(opening.items):
        assert item.step == index
        assert isinstance(item, Make)
        recipe = item.recipe
        assert all(ever[need] for need in recipe.requires)
        if recipe.producer != UnitType.LARVA:
            producer = recipe_for(recipe.producer)
            assert (left if recipe.unit else ever)[producer] > 0
            left[producer] -= recipe.unit is not None
        used += recipe.supply
        assert used <= 16 * ever[overlord] + 2 * ever[hatchery]
        ever[recipe] += 1
        left[recipe] += 1
