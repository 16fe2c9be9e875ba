from math import dist, inf

import cc3d
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.bwapi.ids import UnitType
from bot.rules.geometry import TILE, center_of, tile_of
from bot.world.terrain import routes
from tests.world.terrain.sketch import ENEMY, Sketch

WEST, EAST = center_of((10, 5)), center_of((54, 5))
RHYNADON, POWER_GENERATOR = 89, 200


def divided(gap_top=24, gap_bottom=26):
    sketch = Sketch()
    sketch.wall(30, 0, 34, gap_top)
    sketch.wall(30, gap_bottom, 34, 32)
    return sketch


@pytest.fixture(scope="module")
def rooms():
    return divided().analyse()


def test_the_mouth_of_a_narrow_choke_is_no_place_to_stand(rooms):
    (choke,) = rooms.chokes
    mouth, field = (choke.center[0] - 2.5 * TILE, choke.center[1]), center_of((14, 16))
    assert rooms.room_to_stand(mouth) <= 0 < rooms.room_at(mouth)
    assert rooms.room_to_stand(field) == rooms.room_at(field)


@pytest.mark.parametrize("player", [2, 8, 9, 10, 11])
def test_a_mineral_only_base_is_found_whichever_neutral_player_owns_it(player):
    sketch = Sketch()
    patches = sketch.mineral_line(20, 12, player)
    (base,) = sketch.analyse().bases
    assert base.tile == (20, 12)
    assert {patch.id for patch in base.minerals} == set(patches)
    assert not base.geysers
    assert base.minerals[0].center[0] < base.mineral_line[0] < base.tile[0] * TILE


def test_two_geysers_and_stacked_patches_make_one_base():
    sketch = Sketch()
    sketch.mineral_line(20, 12)
    sketch.mineral_line(20, 12)
    sketch.geyser(20, 7)
    sketch.geyser(20, 18)
    (base,) = sketch.analyse().bases
    assert (base.tile, len(base.minerals), len(base.geysers)) == ((20, 12), 14, 2)


def test_a_stack_on_one_tile_is_a_blocker_and_no_base():
    sketch = Sketch()
    stack = [sketch.mineral(20, 12) for _ in range(8)]
    terrain = sketch.analyse()
    assert not terrain.bases
    assert list(terrain.blockers) == stack


def test_a_start_without_minerals_is_still_a_base_with_a_natural():
    sketch = Sketch()
    sketch.start(4, 4)
    sketch.mineral_line(40, 12)
    terrain = sketch.analyse()
    (start,) = terrain.starts
    assert (start.tile, start.minerals, start.mineral_line) == ((4, 4), (), start.center)
    assert terrain.natural(start).tile == (40, 12)


def test_an_island_start_has_no_natural_and_no_entrance():
    sketch = divided(24, 24)
    sketch.start(10, 12)
    sketch.start(58, 26)
    sketch.mineral_line(44, 6)
    terrain = sketch.analyse()
    assert terrain.natural(terrain.starts[0]) is None
    assert terrain.entrance(terrain.starts[0]) is None


def test_the_natural_is_the_base_with_gas_though_another_is_nearer():
    sketch = Sketch()
    sketch.start(2, 12)
    sketch.mineral_line(24, 12)
    sketch.mineral_line(48, 12)
    sketch.geyser(48, 7)
    terrain = sketch.analyse()
    assert terrain.natural(terrain.starts[0]).tile == (48, 12)


def test_what_stands_on_a_site_blocks_it_without_moving_it():
    sketch = Sketch()
    sketch.mineral_line(20, 12)
    too_near, on_it = sketch.mineral(26, 13, amount=8), sketch.unit(UnitType.EGG, 21, 13)
    sketch.mineral(27, 13, amount=8)
    (base,) = sketch.analyse().bases
    assert (base.tile, base.blockers) == ((20, 12), (too_near, on_it))


def test_critters_players_units_and_stale_slots_are_not_terrain():
    sketch = Sketch()
    sketch.unit(RHYNADON, 5, 5)
    sketch.unit(UnitType.HATCHERY, 10, 10, player=ENEMY)
    sketch.mineral(20, 20)
    sketch.block["eventCount"] -= 1
    terrain = sketch.analyse()
    assert not terrain.blockers
    assert terrain.passable.all()


def test_the_entrance_is_the_gap_and_the_area_ends_there():
    sketch = divided()
    sketch.start(10, 12)
    sketch.start(50, 12)
    terrain = sketch.analyse()
    west = terrain.starts[0]
    choke = terrain.entrance(west)
    assert terrain.chokes == (choke,)
    assert choke.width == pytest.approx(2 * TILE, abs=8)
    assert dist(choke.center, (32 * TILE, 25 * TILE)) <= 2 * TILE
    inside = [terrain.in_area(west, point) for point in (WEST, EAST, (-5, 40), (9000, 40))]
    assert inside == [True, False, False, False]


@pytest.mark.parametrize("top", [24, 24.25, 24.5, 24.75])
def test_a_gap_is_open_exactly_when_a_drone_fits_wherever_the_tile_edges_fall(top):
    assert divided(top, top + 0.75).analyse().connected(WEST, EAST)
    assert not divided(top, top + 0.5).analyse().connected(WEST, EAST)


@pytest.mark.parametrize("offset", [16, 16.25, 16.5, 16.75])
@pytest.mark.parametrize("slope", [0, 1])
def test_a_thin_cliff_does_not_leak(offset, slope):
    sketch = Sketch()
    for y in np.arange(0, 32, 0.25):
        sketch.wall(offset + slope * y, y, offset + slope * y + 0.75, y + 0.25)
    terrain = sketch.analyse()
    assert not terrain.connected(WEST, EAST)
    assert terrain.distance(WEST, EAST) == inf
    assert terrain.safe_path(WEST, EAST, np.zeros((64, 32)), air=False) == []
    labels = cc3d.connected_components(terrain.passable, connectivity=8)
    assert labels[tile_of(WEST)] != labels[tile_of(EAST)]


def test_distance_goes_round_the_wall(rooms):
    corner = 30 * TILE, 24.5 * TILE
    shortest = 2 * dist(WEST, corner) + 4 * TILE
    assert shortest <= rooms.distance(WEST, EAST) <= 1.09 * shortest


def test_distances_survive_eviction_from_the_cache(monkeypatch):
    monkeypatch.setattr(routes, "MAX_FIELDS", 2)
    terrain, goals = divided().analyse(), [center_of((x, 5)) for x in range(40, 45)]
    first = [terrain.distance(WEST, goal) for goal in goals]
    assert [terrain.distance(WEST, goal) for goal in goals] == first
    assert len(terrain._fields) == 2


def test_waypoints_lead_to_the_goal_over_walkable_ground(rooms):
    here, legs = WEST, 0
    while here != EAST:
        there = rooms.waypoint(here, EAST, 4 * TILE)
        assert rooms.is_walkable(there)
        assert rooms.distance(there, EAST) < rooms.distance(here, EAST)
        here, legs = there, legs + 1
    assert legs == pytest.approx(rooms.distance(WEST, EAST) / (4 * TILE), rel=0.25)


def test_a_waypoint_keeps_off_the_wall(rooms):
    x, _ = rooms.waypoint(center_of((29, 2)), center_of((29, 20)), 8 * TILE)
    assert x < 29 * TILE


@pytest.mark.parametrize("air", [False, True])
def test_a_safe_path_skirts_danger_and_only_fliers_cross_the_wall(rooms, air):
    danger = np.zeros((64, 32))
    danger[16:24, :20] = 50
    path = rooms.safe_path(WEST, EAST, danger, air)
    assert path[-1] == EAST
    assert not any(danger[tile_of(point)] for point in path)
    assert all(map(rooms.is_walkable, path)) != air
    assert rooms.safe_path(WEST, WEST, danger, air) == [WEST]


points = st.tuples(st.floats(-200, 2300), st.floats(-200, 1200))


@given(points, points)
def test_any_two_points_get_consistent_answers(rooms, a, b):
    last = rooms.last_clear_point(a, b)
    assert last == a or rooms.is_walkable(last)
    assert rooms.connected(a, b) == (rooms.distance(a, b) < inf)
    assert rooms.distance(a, b) >= dist(a, b)
    assert rooms.ground_height(a) == 0
    if rooms.clear_line(a, b):
        on_line = np.linspace(a, b, 200)
        assert np.mean([rooms.is_walkable(point) for point in on_line]) > 0.9


def test_a_line_stops_just_short_of_the_wall(rooms):
    x, y = rooms.last_clear_point(WEST, EAST)
    assert (30 * TILE - 8 <= x < 30 * TILE, y) == (True, WEST[1])
    assert not rooms.clear_line(WEST, EAST)
    assert rooms.clear_line(WEST, center_of((20, 20)))


def test_ground_height_ignores_the_doodad_bit():
    sketch = Sketch()
    sketch.block["getGroundHeight"][:6, 0] = range(6)
    terrain = sketch.analyse()
    assert [terrain.ground_height(center_of((x, 0))) for x in range(6)] == [0, 0, 1, 1, 2, 2]


def test_a_way_opens_when_the_last_of_a_stack_is_gone():
    sketch = divided(24, 25)
    stack = [sketch.mineral(31, 24, amount=0) for _ in range(3)]
    sketch.mineral(27, 25, amount=0)  # beside the way, not in it
    terrain = sketch.analyse()
    while stack:
        assert terrain.distance(WEST, EAST) == inf
        assert [blocker.id for blocker in terrain.blockers_between(WEST, EAST)] == stack
        terrain.remove_neutral(stack.pop())
    assert terrain.distance(WEST, EAST) < inf
    assert terrain.passable[31, 24]
    assert terrain.blockers_between(WEST, EAST) == []


def test_blockers_are_listed_in_the_order_met():
    sketch = divided(24, 27)
    sketch.wall(26, 0, 30, 24)
    sketch.wall(26, 27, 30, 32)
    far, near = sketch.unit(POWER_GENERATOR, 30, 24), sketch.unit(POWER_GENERATOR, 26, 24)
    terrain = sketch.analyse()
    assert [blocker.id for blocker in terrain.blockers_between(WEST, EAST)] == [near, far]
    assert not terrain.blockers[near].is_mineral


def test_nothing_is_worth_removing_on_the_way_to_an_island():
    sketch = divided(24, 24)
    sketch.mineral(28, 5, amount=0)
    assert sketch.analyse().blockers_between(WEST, EAST) == []


def test_an_opened_back_door_shortens_the_way():
    sketch = divided()
    sketch.block["isWalkable"][120:136, 20:24] = True
    door = sketch.mineral(31, 5, amount=8)
    terrain = sketch.analyse()
    assert terrain.distance(WEST, EAST) > 55 * TILE
    terrain.remove_neutral(door)
    assert terrain.distance(WEST, EAST) == pytest.approx(44 * TILE)


def test_one_can_walk_from_where_a_neutral_stood():
    sketch = Sketch()
    building = sketch.unit(POWER_GENERATOR, 20, 12)
    terrain, spot = sketch.analyse(), center_of((21, 13))
    terrain.distance(WEST, EAST)
    terrain.remove_neutral(building)
    terrain.remove_neutral(building)
    assert terrain.distance(spot, EAST) == pytest.approx(dist(spot, EAST), abs=routes.SHORTCUT)
    assert dist(terrain.waypoint(spot, EAST, 200), spot) == pytest.approx(200, abs=TILE)
