"""Guardians and devourers fire from the limit of their range, and drift back between shots."""

from bot.combat.micro import footwork
from bot.combat.micro.common import advance, clear_the_way, engage, retreat
from bot.combat.micro.hazards import spread_irradiate
from bot.combat.micro.scene import Scene
from bot.rules.geometry import TILE
from bot.world.unit import Unit

MARGIN = 2 * TILE


def keep_range(unit: Unit, scene: Scene) -> bool:
    return footwork.keep_range(unit, scene, MARGIN)


BEHAVIOURS = (spread_irradiate, retreat, keep_range, engage, clear_the_way, advance)
