"""Guardians and devourers fire from the limit of their range, and drift back between shots."""

from bot.combat.micro.common import advance, clear_the_way, engage, retreat
from bot.combat.micro.footwork import keep_range
from bot.combat.micro.hazards import spread_irradiate

BEHAVIOURS = (spread_irradiate, retreat, keep_range, engage, clear_the_way, advance)
