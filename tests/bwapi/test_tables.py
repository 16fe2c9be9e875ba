import pytest

from bot.bwapi import ids
from bot.bwapi.tables import TECHS, UNITS, UPGRADES
from tests.reference import needs_shared, reference_json

pytestmark = needs_shared

UNIT_FIGURES = {
    "id": "id",
    "name": "name",
    "minerals": "mineralPrice",
    "gas": "gasPrice",
    "frames": "buildTime",
    "destroy_score": "destroyScore",
    "supply": "supplyRequired",
    "supply_provided": "supplyProvided",
    "space": "spaceRequired",
    "space_provided": "spaceProvided",
    "hp": "maxHitPoints",
    "shields": "maxShields",
    "energy": "maxEnergy",
    "armor": "armor",
    "armor_upgrade": "armorUpgrade",
    "size": "size",
    "speed": "topSpeed",
    "sight": "sightRange",
    "tile_width": "tileWidth",
    "tile_height": "tileHeight",
    "left": "dimensionLeft",
    "up": "dimensionUp",
    "right": "dimensionRight",
    "down": "dimensionDown",
}
UNIT_FLAGS = {
    "building": "isBuilding",
    "flyer": "isFlyer",
    "worker": "isWorker",
    "depot": "isResourceDepot",
    "detector": "isDetector",
    "organic": "isOrganic",
    "mechanical": "isMechanical",
    "robotic": "isRobotic",
    "needs_creep": "requiresCreep",
    "spreads_creep": "producesCreep",
    "twin": "isTwoUnitsInOneEgg",
    "mineral": "isMineralField",
    "refinery": "isRefinery",
    "addon": "isAddon",
    "can_lift": "isFlyingBuilding",
    "can_burrow": "isBurrowable",
    "invincible": "isInvincible",
    "spell": "isSpell",
    "mobile": "canMove",
    "cloaked": "hasPermanentCloak",
}
WEAPON_FIGURES = {
    "name": "name",
    "damage": "damageAmount",
    "bonus": "damageBonus",
    "cooldown": "damageCooldown",
    "damage_type": "damageType",
    "min_range": "minRange",
    "range": "maxRange",
    "splash": "medianSplashRadius",
    "upgrade": "upgradeType",
}
PRICES = {"minerals": "mineralPrice", "gas": "gasPrice"}
NO_WEAPON = (130, 131)
OWN_NAMES = {"SIEGE_TANK": "Siege_Tank_Tank_Mode", "SIEGED_TANK": "Siege_Tank_Siege_Mode"}


@pytest.fixture(scope="module")
def types():
    return reference_json("types.json")


def assert_figures(spec, reference, figures):
    assert {ours: getattr(spec, ours) for ours in figures} == {
        ours: reference[theirs] for ours, theirs in figures.items()
    }


def test_units(types):
    for spec, unit in zip(UNITS, types["units"], strict=True):
        assert_figures(spec, unit, UNIT_FIGURES)
        assert_figures(spec, {f: f in unit["flags"] for f in UNIT_FLAGS.values()}, UNIT_FLAGS)
        assert spec.race.name == unit["race"].upper()
        assert spec.producer == unit["whatBuilds"][0]
        assert list(spec.requires) == unit["requiredUnits"]


@pytest.mark.parametrize("target", ["ground", "air"])
def test_weapons(types, target):
    for spec, unit in zip(UNITS, types["units"], strict=True):
        weapon, number = getattr(spec, f"{target}_weapon"), unit[f"{target}Weapon"]
        assert (weapon is None) == (number in NO_WEAPON)
        if weapon:
            reference = types["weapons"][number]
            assert_figures(weapon, reference, WEAPON_FIGURES)
            volleys = max(1, unit[f"max{target.capitalize()}Hits"])
            assert weapon.hits == reference["damageFactor"] * volleys


def test_every_level_of_every_zerg_upgrade(types):
    levels = {
        (upgrade["id"], number): upgrade | level
        for upgrade in types["upgrades"]
        if upgrade["race"] == "Zerg"
        for number, level in enumerate(upgrade["levels"], 1)
    }
    assert UPGRADES.keys() == levels.keys()
    figures = {"frames": "upgradeTime", "producer": "whatUpgrades", "requires": "whatsRequired"}
    for key, spec in UPGRADES.items():
        assert_figures(spec, levels[key], PRICES | figures)


def test_every_zerg_tech(types):
    assert TECHS.keys() == {tech["id"] for tech in types["techs"] if tech["race"] == "Zerg"}
    figures = {"frames": "researchTime", "producer": "whatResearches", "requires": "requiredUnit"}
    for tech, spec in TECHS.items():
        assert_figures(spec, types["techs"][tech], PRICES | figures | {"energy": "energyCost"})


@pytest.mark.parametrize(
    ("enum", "table"),
    [
        (ids.Race, "races"),
        (ids.UnitType, "units"),
        (ids.Upgrade, "upgrades"),
        (ids.Tech, "techs"),
        (ids.Order, "orders"),
        (ids.BulletType, "bullets"),
        (ids.Action, "unitCommands"),
    ],
)
def test_each_name_has_bwapis_number(types, enum, table):
    def letters(name):
        return name.replace("_", "").lower()

    for member in enum:
        entry = types[table][member]
        theirs = entry if isinstance(entry, str) else entry["name"]
        assert letters(theirs).endswith(letters(OWN_NAMES.get(member.name, member.name)))
