"""Ultralisks wait for nobody, so that the first volleys fall on their armour."""

from bot.combat.micro.common import advance, bite, clear_the_way, engage, retreat
from bot.combat.micro.hazards import avoid_the_unseen
from bot.combat.micro.mines import keep_off_mines
from bot.combat.micro.swarm import wait_for_the_defiler
from bot.combat.micro.walls import breach

# An attack-move in a fight would leave it queueing behind others for a target that it cannot reach.
BEHAVIOURS = (
    retreat,
    avoid_the_unseen,
    keep_off_mines,
    wait_for_the_defiler,
    breach,
    bite,
    engage,
    clear_the_way,
    advance,
)
