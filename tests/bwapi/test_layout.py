import numpy as np
import pytest

from bot.bwapi import connection, layout
from tests.reference import needs_shared, reference_json

STRUCTS = {
    "ForceData": layout.FORCE,
    "PlayerData": layout.PLAYER,
    "UnitData": layout.UNIT,
    "BulletData": layout.BULLET,
    "Position": layout.POSITION,
    "RegionData": layout.REGION,
    "Event": layout.EVENT,
    "Shape": layout.SHAPE,
    "Command": layout.COMMAND,
    "UnitCommand": layout.UNIT_COMMAND,
    "unitFinder": layout.UNIT_FINDER,
    "GameData": layout.GAME_DATA,
}


def dtype_of(field):
    if field["type"] == "char":
        *shape, length = field["shape"]
        return np.dtype((f"S{length}", tuple(shape)))
    return np.dtype((STRUCTS.get(field["type"], field["type"]), tuple(field["shape"])))


@needs_shared
@pytest.mark.parametrize("name", STRUCTS)
def test_every_field_is_where_bwapi_has_it(name):
    reference = reference_json("layout.json")[name]
    expected = {field["name"]: (dtype_of(field), field["offset"]) for field in reference["fields"]}
    assert dict(STRUCTS[name].fields) == expected
    assert STRUCTS[name].itemsize == reference["size"]


def test_the_links_agree_with_the_layout():
    assert layout.GAME_DATA.itemsize == connection.GAME_DATA_BYTES
    assert layout.PROTOCOL_VERSION == connection.PROTOCOL_VERSION
