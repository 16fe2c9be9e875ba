from math import dist

import cc3d
import numpy as np
import pytest

from bot.bwapi.game import Game
from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production.placement import Footprint, Placer, Style
from bot.rules.geometry import TILE, center_of, tile_of
from bot.world.terrain import analyse
from tests.reference import CAPTURES, load_capture, needs_shared
from tests.world.terrain.sketch import Sketch

COLONY, HATCHERY, POOL = UnitType.CREEP_COLONY, UnitType.HATCHERY, UnitType.SPAWNING_POOL
DEFENCE = [(COLONY, Style.FRONT), (COLONY, Style.FRONT), (COLONY, Style.MINERAL_LINE)]
GROWTH = [
    (POOL, Style.TECH),
    (HATCHERY, Style.MACRO),
    (UnitType.SPIRE, Style.TECH),
    (UnitType.HYDRALISK_DEN, Style.TECH),
]


class Town:
    """A map on which buildings go up at once, and hatcheries have their creep."""

    def __init__(self, block):
        self.game = Game(block)
        self.terrain = analyse(self.game)
        self.placer = Placer(self.terrain, self.game)
        self.taken = []

    def put(self, kind, tile):
        spec = UNITS[kind]
        self.taken.append(Footprint(tile, spec.tile_width, spec.tile_height, kind))
        x, y = center = center_of(*self.taken[-1][:3])
        if spec.depot:
            xs, ys = np.indices(self.game.creep.shape) * TILE + TILE / 2
            self.game.creep |= np.hypot((xs - x) / 320, (ys - y) / 200) <= 1
        return center

    def build(self, kind, base, style, threat=None):
        tile = self.placer.site(kind, base, style, self.taken, threat)
        return tile and self.put(kind, tile)

    def built_on(self):
        count = np.zeros(self.game.creep.shape, int)
        for (x, y), width, height, _ in self.taken:
            count[x : x + width, y : y + height] += 1
        return count


@pytest.fixture
def town():
    """A main with its minerals to the west and its way out to the east."""
    sketch = Sketch()
    sketch.wall(30, 0, 34, 14)
    sketch.wall(30, 17, 34, 32)
    sketch.start(12, 14)
    sketch.start(54, 14)
    sketch.mineral_line(12, 14)
    sketch.geyser(12, 9)
    town = Town(sketch.block)
    town.main = town.terrain.starts[0]
    town.put(HATCHERY, town.main.tile)
    return town


def test_the_side_of_a_hatchery_to_which_larvae_drift_is_left_free():
    sketch = Sketch()
    sketch.start(24, 14)
    sketch.start(54, 14)
    sketch.mineral_line(37, 14)
    town = Town(sketch.block)
    main = town.terrain.starts[0]
    town.put(HATCHERY, main.tile)
    while town.build(POOL, main, Style.TECH):
        pass
    x, y = main.tile
    assert len(town.taken) > 6
    assert not town.built_on()[x - 1, y : y + 3].any()


def test_only_a_hatchery_can_do_without_creep(town):
    town.game.creep[:] = False
    assert town.build(POOL, town.main, Style.TECH) is None
    assert dist(town.build(HATCHERY, town.main, Style.MACRO), town.main.center) < 8 * TILE


def test_a_refused_site_is_not_offered_again(town):
    assert town.build(POOL, town.main, Style.TECH) != town.build(POOL, town.main, Style.TECH)
    assert town.built_on().max() == 1


def test_an_extractor_goes_on_a_free_geyser(town):
    assert town.build(UnitType.EXTRACTOR, town.main, Style.TECH) == town.main.geysers[0].center
    assert town.build(UnitType.EXTRACTOR, town.main, Style.TECH) is None


def test_colonies_pack_towards_the_entrance_with_tech_behind_them(town):
    pool = town.build(POOL, town.main, Style.TECH)
    colonies = [town.build(COLONY, town.main, Style.FRONT) for _ in range(3)]
    assert all(x > max(pool[0], town.main.center[0]) for x, _ in colonies)
    assert all(dist(colony, colonies[0]) <= 3 * TILE for colony in colonies)
    assert dist(pool, town.main.center) < 7 * TILE


def test_a_colony_turns_to_face_a_threat(town):
    x, y = town.main.center
    colony = town.build(COLONY, town.main, Style.FRONT, threat=(x, y + 12 * TILE))
    assert colony[1] - y > 2 * abs(colony[0] - x)


def test_tech_leaves_room_for_a_colony_that_covers_the_drones(town):
    while town.build(POOL, town.main, Style.TECH):
        pass
    colony = town.build(COLONY, town.main, Style.MINERAL_LINE)
    assert dist(colony, town.main.mineral_line) < 6 * TILE
    assert dist(colony, town.main.center) < 7 * TILE


def test_a_colony_for_the_choke_goes_to_the_edge_of_the_creep(town):
    entrance = town.terrain.entrance(town.main).center
    front = town.build(COLONY, town.main, Style.FRONT)
    first, second = (town.build(COLONY, town.main, Style.CHOKE) for _ in range(2))
    assert dist(first, entrance) <= dist(second, entrance) < dist(front, entrance) - 2 * TILE
    assert town.game.creep[town.built_on() > 0].all()


def test_a_spore_covers_the_drones_and_the_overlords_over_them(town):
    spore, main = town.build(UnitType.SPORE_COLONY, town.main, Style.SPORE), town.main
    assert max(dist(spore, main.center), dist(spore, main.mineral_line)) <= 7 * TILE
    assert sum(dist(spore, patch.center) <= 7 * TILE for patch in main.minerals) >= 6


@pytest.mark.parametrize("offset", [(0, 5), (-2, -7)], ids=["south", "north"])
def test_a_second_spore_covers_what_the_first_does_not(town, offset):
    first = town.put(UnitType.SPORE_COLONY, tuple(np.add(town.main.tile, offset)))
    second = town.build(UnitType.SPORE_COLONY, town.main, Style.SPORE)
    resources = [each.center for each in (*town.main.minerals, *town.main.geysers)]
    missed = [point for point in resources if dist(first, point) > 7 * TILE]
    assert missed
    assert all(dist(second, point) <= 7 * TILE for point in missed)


def test_nothing_is_built_right_beside_the_gas_lane(town):
    x, y = town.main.tile
    town.game.creep[:] = False
    town.game.creep[x + 3 : x + 6, y - 3 : y] = True
    colony = town.build(COLONY, town.main, Style.FRONT, threat=town.main.geysers[0].center)
    assert colony[0] - town.main.center[0] == 3 * TILE


def test_creep_across_a_cliff_is_not_used(town):
    town.game.creep[:] = False
    town.game.creep[34:] = True
    assert town.build(POOL, town.main, Style.TECH) is None


@pytest.fixture(scope="module", params=CAPTURES, ids=lambda path: path.stem)
def crowded(request):
    """Every main and natural of a ladder map, built up until little more will fit."""
    town = Town(load_capture(request.param))
    town.game.creep[:] = False
    town.essentials, town.counts = [], []
    for main in town.terrain.starts:
        natural = town.terrain.natural(main)
        for base in (main, natural):
            town.put(HATCHERY, base.tile)
            town.essentials += [town.build(kind, base, style) for kind, style in DEFENCE]
        built = [town.build(kind, main, style) for kind, style in GROWTH * 4]
        town.counts.append(len(DEFENCE) + sum(map(bool, built)))
        for kind, style in GROWTH + DEFENCE * 3:
            town.build(kind, natural, style)
    return town


@needs_shared
def test_every_main_holds_15_buildings_and_every_natural_its_defence(crowded):
    assert all(crowded.essentials)
    assert min(crowded.counts) >= 15


@needs_shared
def test_every_site_is_legal(crowded):
    built_on = crowded.built_on()
    assert built_on.max() == 1
    assert (crowded.game.buildable & crowded.game.creep)[built_on > 0].all()
    hatcheries = [footprint.tile for footprint in crowded.taken if footprint.kind == HATCHERY]
    for neutral in crowded.terrain.neutrals:
        assert not built_on[neutral.tiles()].any()
        left, top = (-7, -5) if neutral.is_geyser else (-5, -4)
        if neutral.is_geyser or neutral.spec.mineral:
            x, y = neutral.tile
            assert not any(left < x - hx < 7 and top < y - hy < 6 for hx, hy in hatcheries)


@needs_shared
def test_mining_lanes_hatchery_sites_and_ramps_stay_clear(crowded):
    terrain, built_on = crowded.terrain, crowded.built_on()
    for base in terrain.bases:
        x, y = base.tile
        if Footprint(base.tile, 4, 3, HATCHERY) in crowded.taken:
            built_on[x : x + 4, y : y + 3] -= 1
    home = crowded.game.me.start_tile  # its sunken may stand among the drones
    lines = [(b.center, r.center) for b in terrain.bases for r in b.minerals if b.tile != home]
    lines += [(b.center, geyser.center) for b in terrain.bases for geyser in b.geysers]
    lines += [terrain.entrance(start).ends for start in terrain.starts]
    for a, b in lines:
        assert not any(built_on[tile_of(terrain.clip(point))] for point in np.linspace(a, b, 30))
    for x, y in (base.tile for base in terrain.bases):
        assert not built_on[x : x + 4, y : y + 4].any()


@needs_shared
def test_an_ultralisk_can_walk_from_under_every_hatchery_to_every_other(crowded):
    free = crowded.game.walkable & (crowded.built_on() == 0).repeat(4, 0).repeat(4, 1)
    for neutral in crowded.terrain.neutrals:
        free[neutral.cells()] = False
    room = np.lib.stride_tricks.sliding_window_view(free, (5, 4)).all(axis=(2, 3))
    labels = cc3d.connected_components(room, connectivity=4)
    hatcheries = [footprint.tile for footprint in crowded.taken if footprint.kind == HATCHERY]
    (reached,) = {labels[4 * x + 6, 4 * (y + 3) + 1] for x, y in hatcheries}
    assert reached


def test_a_crowded_main_has_room_among_its_drones_for_a_spore_and_a_sunken(town):
    main = town.main
    while town.build(POOL, main, Style.TECH):
        pass
    sunken = town.build(COLONY, main, Style.MINERAL_LINE)
    spore = town.build(COLONY, main, Style.AMONG_DRONES)
    resources = [each.center for each in (*main.minerals, *main.geysers)]
    assert max(dist(spore, point) for point in resources) <= 7 * TILE
    assert dist(sunken, spore) >= 4 * TILE  # or the drones would have no way to the hatchery
