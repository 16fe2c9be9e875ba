from dataclasses import replace
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.bwapi.game import Game
from bot.bwapi.ids import UnitType
from bot.production.placement import Style
from bot.production.placement.wall.yard import footprint
from bot.rules.geometry import TILE, tile_of
from scripts.walls.geometry import Verdict, judge, shuts_in, slows_mining
from scripts.walls.natural import CROWD, SUNKENS, WALL, naturals
from tests.production.test_placement import COLONY, HATCHERY, POOL, Town
from tests.reference import CAPTURES, load_capture, needs_shared
from tests.world.terrain.sketch import ME, Sketch

CHAMBER, DEN = UnitType.EVOLUTION_CHAMBER, UnitType.HYDRALISK_DEN
SOUND = Verdict(walled=True, shields_main=True, shuts_in=False, slows_mining=False)


def valley(width=9, top=37):
    """A main in the north, its natural below it, and the natural's entrance to the east."""
    sketch = Sketch(96, 64)
    sketch.wall(0, 28, 16, 31)
    sketch.wall(19, 28, 30, 31)
    sketch.wall(22, 28, 30, top)
    sketch.wall(27, 0, 30, 28)
    sketch.wall(22, top + width, 30, 52)
    sketch.wall(0, 52, 30, 64)
    for x, y in ((12, 8), (84, 8)):
        sketch.start(x, y)
        sketch.mineral_line(x, y)
    sketch.mineral_line(11, 40)
    sketch.geyser(11, 35)
    sketch.mineral_line(84, 40)
    sketch.geyser(84, 35)
    me = sketch.block["players"][ME]
    me["startLocationX"], me["startLocationY"] = 12, 8
    return sketch.block


def settled(block):
    town = Town(block)
    town.main = town.terrain.starts[0]
    town.natural = town.terrain.natural(town.main)
    town.wall = town.placer.wall(town.natural)
    town.put(HATCHERY, town.natural.tile)
    return town


@pytest.fixture
def town():
    return settled(valley())


@pytest.fixture(scope="module")
def natural():
    return next(naturals(Game(valley())))


@pytest.mark.parametrize("width", [6, 8.5, 11])
def test_three_zerglings_in_the_gap_keep_zealots_out(width):
    assert judge(next(naturals(Game(valley(width))))) == SOUND


def test_a_wall_with_a_building_missing_is_no_wall(natural):
    assert len(natural.wall) > 1
    assert not judge(replace(natural, wall=natural.wall[1:])).walled


def test_the_survey_notices_a_shut_gap_and_a_blocked_mining_lane(natural):
    plug = [footprint(COLONY, (x - 1, y - 1)) for x, y in map(tile_of, natural.across_the_gap(3))]
    assert shuts_in(natural, natural.wall + plug)
    assert slows_mining(natural, [footprint(COLONY, tile_of(natural.base.mineral_line))])


def test_each_slot_is_offered_once_and_only_to_its_kind(town):
    town.game.creep[:] = True
    assert town.build(POOL, town.natural, Style.WALL) is None
    for slot in town.wall.buildings:
        assert town.build(slot.kind, town.natural, Style.WALL) == slot.center
    assert not any(town.build(kind, town.natural, style) for kind, style in WALL)


def test_only_the_hatchery_joins_the_wall_without_creep(town):
    town.game.creep[:] = False
    offered = [kind for kind, style in WALL if town.placer.site(kind, town.natural, style, [])]
    assert offered == [HATCHERY]


def test_a_chamber_stands_in_for_a_den_that_was_built_elsewhere():
    town = settled(valley(11))
    town.game.creep[:] = True
    (den,) = (slot for slot in town.wall.buildings if slot.kind == DEN)
    while town.build(CHAMBER, town.natural, Style.WALL):
        pass
    assert not town.built_on()[den.tiles].any()
    town.build(DEN, town.main, Style.TECH)
    assert town.build(CHAMBER, town.natural, Style.WALL) == den.center


@pytest.mark.parametrize(
    "orders", [SUNKENS * 2 + WALL, WALL + SUNKENS * 2], ids=["before", "after"]
)
def test_sunkens_stand_behind_the_wall_and_cover_the_gap(town, orders):
    for kind, style in orders:
        town.build(kind, town.natural, style)
    sunkens = [each for each in town.taken if each.kind == COLONY]
    assert len(sunkens) == 4
    assert all(town.wall.behind[each.tiles].all() for each in sunkens)
    gap = town.wall.gap
    assert all(dist(each.center, gap) <= 7 * TILE for each in sunkens[:3])


def test_a_colony_still_turns_on_a_threat_that_is_already_inside(town):
    x, y = town.natural.center
    colony = town.build(COLONY, town.natural, Style.FRONT, threat=(x, y + 8 * TILE))
    assert colony[1] - y > abs(colony[0] - x)


def test_other_buildings_leave_room_for_the_wall_and_its_sunkens(town):
    town.game.creep[:] = True
    for kind, style in [(POOL, Style.TECH), (COLONY, Style.CHOKE)] * 25:
        town.build(kind, town.natural, style)
    assert not town.built_on()[town.wall.clear].any()
    for slot in town.wall.buildings:
        assert town.build(slot.kind, town.natural, Style.WALL) == slot.center
    for slot in town.wall.sunkens:
        assert town.build(COLONY, town.natural, Style.FRONT) == slot.center


def test_tech_stays_behind_the_wall_while_there_is_room(town):
    town.game.creep[:] = True
    spires = [town.build(UnitType.SPIRE, town.natural, Style.TECH) for _ in range(40)]
    outside = [not town.wall.behind[tile_of(spire)] for spire in spires if spire]
    assert not outside[0]
    assert outside == sorted(outside)


@settings(max_examples=4, derandomize=True, deadline=None)
@given(st.integers(24, 46), st.integers(34, 39), st.permutations(SUNKENS + WALL + CROWD))
def test_no_order_of_building_shuts_in_an_ultralisk(quarters, top, orders):
    town = settled(valley(quarters / 4, top))
    for kind, style in orders:
        town.build(kind, town.natural, style)
    natural = next(naturals(Game(valley(quarters / 4, top))))
    assert town.wall
    assert town.built_on().max() == 1
    assert not shuts_in(natural, town.taken[1:])
    assert not slows_mining(natural, town.taken[1:])


def test_there_is_no_wall_at_a_main_or_across_too_wide_an_entrance(town):
    assert town.placer.wall(town.main) is None
    assert town.build(HATCHERY, town.main, Style.WALL) is None
    block = valley()
    block["isWalkable"][:120, 124:] = block["isBuildable"][:30, 31:] = True
    wide = settled(block)
    assert wide.placer.wall(wide.natural) is None
    assert wide.build(COLONY, wide.natural, Style.FRONT)


@needs_shared
@pytest.mark.parametrize("path", CAPTURES[::3], ids=lambda path: path.stem)
def test_a_ladder_map_gets_a_sound_wall(path):
    assert judge(next(naturals(Game(load_capture(path))))) == SOUND
