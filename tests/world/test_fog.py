"""Enemies that are not where they were last seen."""

import pytest

from bot.bwapi.ids import UnitType
from bot.rules.geometry import tile_of
from bot.world.fog import FOLLOWED_FOR
from tests.rehearsal import Rehearsal


@pytest.mark.parametrize(
    ("kind", "followed"),
    [(UnitType.DRAGOON, True), (UnitType.PROBE, False), (UnitType.SIEGED_TANK, False)],
    ids=str,
)
def test_a_soldier_that_is_gone_has_drawn_back_into_the_fog(kind, followed):
    game = Rehearsal().knowing_the_enemys_start()
    place = game.outside(1200)
    game.bot.add(UnitType.OVERLORD, game.outside(1000))
    (enemy,) = game.enemy.add(kind, place)
    game.play(4)
    enemy.position = game.enemy.main
    game.play(20)
    known, terrain = game.world.units.get(enemy.id), game.world.terrain
    assert known.missing != followed
    if followed:
        assert not game.world.game.visible[tile_of(known.pos)]
        assert terrain.distance(known.pos, game.enemy.main) < terrain.distance(
            place, game.enemy.main
        )
        game.skip_to(FOLLOWED_FOR + 100).bot.add(UnitType.OVERLORD, known.pos)
        game.play(20)
        assert known.missing
