"""Zerglings that lie in wait."""

from bot.bwapi.ids import Order
from bot.combat.micro.scene import Scene
from bot.world.unit import Unit


def lie_low(unit: Unit, scene: Scene) -> bool:
    """Underground while its mission wants that and no detector shows it to an enemy."""
    enemies = scene.skirmish.enemies if scene.squad.burrows else []
    found = any(e.detection for e in enemies) and any(e.profile.soldier for e in enemies)
    if scene.squad.burrows and not found:
        scene.gate.burrow(unit)
    elif unit.burrowed or unit.order == Order.BURROWING:
        scene.gate.unburrow(unit)
    else:
        return False
    return True
