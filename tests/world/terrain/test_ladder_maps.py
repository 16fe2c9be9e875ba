from itertools import permutations
from math import dist

import cc3d
import numpy as np
import pytest

from bot.bwapi.game import Game
from bot.bwapi.ids import UnitType
from bot.rules.geometry import TILE, tile_of
from bot.world.terrain import analyse
from tests.reference import CAPTURES, load_capture, needs_shared

pytestmark = needs_shared


@pytest.fixture(scope="module", params=CAPTURES, ids=lambda path: path.stem)
def game(request):
    return Game(load_capture(request.param))


@pytest.fixture(scope="module")
def terrain(game):
    return analyse(game)


def test_labels_are_counted_as_32_bit_numpy_allows(monkeypatch):
    """Ladders run a 32-bit Python, whose `bincount` cannot take a large map's uint32 labels."""
    bincount, counted = np.bincount, []

    def note_and_count(values, **options):
        counted.append(values.dtype)
        return bincount(values, **options)

    monkeypatch.setattr(np, "bincount", note_and_count)
    analyse(Game(load_capture(CAPTURES[0])))
    assert counted
    assert all(dtype == np.intp or np.can_cast(dtype, np.int32) for dtype in counted)


def test_every_start_is_a_full_base_on_exactly_its_tile(game, terrain):
    assert [start.tile for start in terrain.starts] == game.start_tiles
    assert {(len(start.minerals), len(start.geysers)) for start in terrain.starts} == {(9, 1)}


def test_every_rich_resource_belongs_to_one_base_and_is_a_short_walk_from_it(game, terrain):
    kinds = np.isin(game.units["type"], [UnitType.MINERAL_FIELD, UnitType.VESPENE_GEYSER])
    rich = np.flatnonzero(game.units["exists"] & kinds & (game.units["resources"] > 100))
    mined = [(base, r) for base in terrain.bases for r in (*base.minerals, *base.geysers)]
    assert sorted(resource.id for _, resource in mined) == rich.tolist()
    assert max(terrain.distance(r.center, base.center) for base, r in mined) < 14 * TILE


def test_every_site_passes_bwapis_check_once_its_blockers_are_gone(game, terrain):
    for base in terrain.bases:
        x, y = base.tile
        assert game.buildable[x : x + 4, y : y + 3].sum() == 12
        for neutral in terrain.neutrals:
            dx, dy = neutral.tile[0] - x, neutral.tile[1] - y
            if neutral.spec.mineral:
                assert (-5 < dx < 7 and -4 < dy < 6) == (neutral.id in base.blockers)
            elif neutral.is_geyser:
                assert not (-7 < dx < 7 and -5 < dy < 6)


def test_every_start_has_its_own_natural_with_gas_just_outside(terrain):
    naturals = {start: terrain.natural(start) for start in terrain.starts}
    assert len(set(naturals.values())) == len(naturals)
    for start, natural in naturals.items():
        assert len(natural.minerals) >= 6
        assert natural.geysers
        assert not natural.blockers
        assert not terrain.in_area(start, natural.center)
        assert dist(terrain.entrance(start).center, natural.center) < 16 * TILE
        assert dist(terrain.entrance(natural).center, natural.center) < 16 * TILE


def test_the_entrances_of_mains_and_naturals_are_on_every_attackers_way(terrain):
    for start, enemy in permutations(terrain.starts, 2):
        for base in (terrain.natural(start), start):
            gate = terrain.entrance(base)
            by_the_gate = sum(terrain.distance(gate.center, end.center) for end in (enemy, base))
            direct = terrain.distance(enemy.center, base.center)
            assert by_the_gate - direct < gate.width + TILE
        assert terrain.entrance(start).width < 7 * TILE


def test_a_bases_area_holds_its_mineral_line_and_matches_its_tiles(terrain):
    for base in terrain.bases:
        assert terrain.in_area(base, base.center)
        assert terrain.in_area(base, base.mineral_line)
        tiles = np.argwhere(terrain.area_tiles(base))[::7]
        assert all(terrain.in_area(base, point) for point in ((tiles + 0.5) * TILE).tolist())


@pytest.mark.parametrize("connectivity", [4, 8])
def test_the_plain_grid_joins_the_same_bases_as_the_routes(terrain, connectivity):
    labels = cc3d.connected_components(terrain.passable, connectivity=connectivity)
    home = terrain.starts[0].center
    for base in terrain.bases:
        joined = labels[tile_of(base.center)] == labels[tile_of(home)]
        assert joined == terrain.connected(base.center, home)
