import zlib
from math import isfinite

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.bwapi.ids import Action, UnitType
from bot.practice.mapgen import generate_map
from bot.practice.maps import load_capture
from bot.practice.navigation import Navigator
from bot.practice.sites import depot_center
from bot.rules.geometry import tile_of
from bot.userfiles import UserError
from tests.practice.table import Table
from tests.reference import CAPTURES, needs_shared


@settings(max_examples=25)
@given(st.integers())
def test_a_generated_map_has_high_mains_and_every_resource_in_reach(seed):
    terrain = generate_map(seed)
    navigator = Navigator(terrain.walkable)
    home = depot_center(terrain.starts[0])
    assert [terrain.ground_height[start] for start in terrain.starts] == [2] * 4
    for resource in terrain.resources:
        assert terrain.buildable[tile_of(resource.position)]
        assert isfinite(navigator.walking_distance(home, resource.position))


def test_the_seed_decides_the_map():
    assert (generate_map(1).walkable == generate_map(1).walkable).all()
    assert (generate_map(1).walkable != generate_map(2).walkable).any()


@needs_shared
@pytest.mark.parametrize("path", CAPTURES, ids=lambda path: path.stem)
def test_a_zergling_walks_from_main_to_main_on_a_capture(path):
    table = Table(terrain=load_capture(path))
    ling = table.add(table.bot, UnitType.ZERGLING)
    table.order(Action.MOVE, ling, at=table.enemy.main)
    assert table.until(lambda: table.position(ling) == table.enemy.main, 1300) > 300
    assert table.enemy.natural != table.enemy.main


@pytest.mark.parametrize(
    ("content", "complaint"),
    [(None, "No such file"), (b"a map", "not a capture"), (zlib.compress(b"x"), "not a whole")],
)
def test_a_bad_capture_is_named(tmp_path, content, complaint):
    path = tmp_path / "map.zlib"
    if content:
        path.write_bytes(content)
    with pytest.raises(UserError, match=rf"map\.zlib: {complaint}"):
        load_capture(path)
