"""BWAPI 4.4.0's shared-memory structures as numpy dtypes, under BWAPI's own field names."""

import numpy as np
from numpy.typing import DTypeLike, NDArray

PROTOCOL_VERSION = 10003

Block = NDArray[np.void]
"""A zero-dimensional array of `GAME_DATA`: `block["units"]` is a view, not a copy."""

_INT, _BOOL, _DOUBLE = "<i4", "?", "<f8"


def _struct(*runs: tuple[DTypeLike, str]) -> np.dtype[np.void]:
    """A naturally aligned C struct, from runs of fields that share a type."""
    return np.dtype([(name, kind) for kind, names in runs for name in names.split()], align=True)


FORCE = _struct(
    ("S32", "name"),
)

PLAYER = _struct(
    ("S25", "name"),
    (_INT, "race type force"),
    ((_BOOL, (12,)), "isAlly isEnemy"),
    (_BOOL, "isNeutral"),
    (_INT, "startLocationX startLocationY"),
    (_BOOL, "isVictorious isDefeated leftGame isParticipating"),
    (_INT, "minerals gas gatheredMinerals gatheredGas repairedMinerals repairedGas"),
    (_INT, "refundedMinerals refundedGas"),
    ((_INT, (3,)), "supplyTotal supplyUsed"),
    ((_INT, (234,)), "allUnitCount visibleUnitCount completedUnitCount deadUnitCount"),
    ((_INT, (234,)), "killedUnitCount"),
    ((_INT, (63,)), "upgradeLevel"),
    ((_BOOL, (47,)), "hasResearched isResearching"),
    ((_BOOL, (63,)), "isUpgrading"),
    (_INT, "color totalUnitScore totalKillScore totalBuildingScore totalRazingScore customScore"),
    ((_INT, (63,)), "maxUpgradeLevel"),
    ((_BOOL, (47,)), "isResearchAvailable"),
    ((_BOOL, (234,)), "isUnitAvailable"),
)

UNIT = _struct(
    (_INT, "clearanceLevel id player type positionX positionY"),
    (_DOUBLE, "angle velocityX velocityY"),
    (_INT, "hitPoints lastHitPoints shields energy resources resourceGroup killCount"),
    (_INT, "acidSporeCount scarabCount interceptorCount spiderMineCount groundWeaponCooldown"),
    (_INT, "airWeaponCooldown spellCooldown defenseMatrixPoints defenseMatrixTimer ensnareTimer"),
    (_INT, "irradiateTimer lockdownTimer maelstromTimer orderTimer plagueTimer removeTimer"),
    (_INT, "stasisTimer stimTimer buildType trainingQueueCount"),
    ((_INT, (5,)), "trainingQueue"),
    (_INT, "tech upgrade remainingBuildTime remainingTrainTime remainingResearchTime"),
    (_INT, "remainingUpgradeTime buildUnit target targetPositionX targetPositionY order"),
    (_INT, "orderTarget orderTargetPositionX orderTargetPositionY secondaryOrder rallyPositionX"),
    (_INT, "rallyPositionY rallyUnit addon nydusExit powerUp transport carrier hatchery"),
    (_BOOL, "exists hasNuke isAccelerating isAttacking isAttackFrame isBeingGathered isBlind"),
    (_BOOL, "isBraking isBurrowed"),
    (_INT, "carryResourceType"),
    (_BOOL, "isCloaked isCompleted isConstructing isDetected isGathering isHallucination isIdle"),
    (_BOOL, "isInterruptible isInvincible isLifted isMorphing isMoving isParasited isSelected"),
    (_BOOL, "isStartingAttack isStuck isTraining isUnderStorm isUnderDarkSwarm isUnderDWeb"),
    (_BOOL, "isPowered"),
    ((_BOOL, (9,)), "isVisible"),
    (_INT, "buttonset lastAttackerPlayer"),
    (_BOOL, "recentlyAttacked"),
    (_INT, "replayID"),
)

BULLET = _struct(
    (_INT, "id player type source positionX positionY"),
    (_DOUBLE, "angle velocityX velocityY"),
    (_INT, "target targetPositionX targetPositionY removeTimer"),
    (_BOOL, "exists"),
    ((_BOOL, (9,)), "isVisible"),
)

POSITION = _struct(
    (_INT, "x y"),
)

REGION = _struct(
    (_INT, "id islandID center_x center_y priority leftMost rightMost topMost bottomMost"),
    (_INT, "neighborCount"),
    ((_INT, (256,)), "neighbors"),
    (_BOOL, "isAccessible isHigherGround"),
)

EVENT = _struct(
    (_INT, "type v1 v2"),
)

SHAPE = _struct(
    (_INT, "type ctype x1 y1 x2 y2 extra1 extra2 color"),
    (_BOOL, "isSolid"),
)

COMMAND = _struct(
    (_INT, "type value1 value2"),
)

UNIT_COMMAND = _struct(
    (_INT, "type unitIndex targetIndex x y extra"),
)

UNIT_FINDER = _struct(
    (_INT, "unitIndex searchValue"),
)

GAME_DATA = _struct(
    (_INT, "client_version revision"),
    (_BOOL, "isDebug"),
    (_INT, "instanceID botAPM_noselects botAPM_selects forceCount"),
    ((FORCE, (5,)), "forces"),
    (_INT, "playerCount"),
    ((PLAYER, (12,)), "players"),
    (_INT, "initialUnitCount"),
    ((UNIT, (10000,)), "units"),
    ((_INT, (1700,)), "unitArray"),
    ((BULLET, (100,)), "bullets"),
    (_INT, "nukeDotCount"),
    ((POSITION, (200,)), "nukeDots"),
    (_INT, "gameType latency latencyFrames latencyTime remainingLatencyFrames"),
    (_INT, "remainingLatencyTime"),
    (_BOOL, "hasLatCom hasGUI"),
    (_INT, "replayFrameCount"),
    ("<u4", "randomSeed"),
    (_INT, "frameCount elapsedTime countdownTimer fps"),
    (_DOUBLE, "averageFPS"),
    (_INT, "mouseX mouseY"),
    ((_BOOL, (3,)), "mouseState"),
    ((_BOOL, (255,)), "keyState"),
    (_INT, "screenX screenY"),
    ((_BOOL, (2,)), "flags"),
    (_INT, "mapWidth mapHeight"),
    ("S261", "mapFileName mapPathName"),
    ("S33", "mapName"),
    ("S41", "mapHash"),
    ((_INT, (256, 256)), "getGroundHeight"),
    ((_BOOL, (1024, 1024)), "isWalkable"),
    ((_BOOL, (256, 256)), "isBuildable isVisible isExplored hasCreep isOccupied"),
    (("<u2", (256, 256)), "mapTileRegionId"),
    (("<u2", (5000,)), "mapSplitTilesMiniTileMask mapSplitTilesRegion1 mapSplitTilesRegion2"),
    (_INT, "regionCount"),
    ((REGION, (5000,)), "regions"),
    (_INT, "startLocationCount"),
    ((POSITION, (8,)), "startLocations"),
    (_BOOL, "isInGame isMultiplayer isBattleNet isPaused isReplay"),
    (_INT, "selectedUnitCount"),
    ((_INT, (12,)), "selectedUnits"),
    (_INT, "self enemy neutral eventCount"),
    ((EVENT, (10000,)), "events"),
    (_INT, "eventStringCount"),
    (("S256", (1000,)), "eventStrings"),
    (_INT, "stringCount"),
    (("S1024", (20000,)), "strings"),
    (_INT, "shapeCount"),
    ((SHAPE, (20000,)), "shapes"),
    (_INT, "commandCount"),
    ((COMMAND, (20000,)), "commands"),
    (_INT, "unitCommandCount"),
    ((UNIT_COMMAND, (20000,)), "unitCommands"),
    (_INT, "unitSearchSize"),
    ((UNIT_FINDER, (3400,)), "xUnitSearch yUnitSearch"),
)


def offset_of(struct: np.dtype[np.void], field: str) -> int:
    """In bytes."""
    assert struct.fields is not None
    return struct.fields[field][1]


def empty_block() -> Block:
    return np.zeros((), GAME_DATA)
