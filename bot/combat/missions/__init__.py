"""Every kind of mission, in the order in which they get their pick of the soldiers."""

from bot.combat.missions.attack import MainAttack
from bot.combat.missions.contain import BreakContain
from bot.combat.missions.defence import Defence
from bot.combat.missions.denial import DenyExpansion
from bot.combat.missions.drop import Drop
from bot.combat.missions.guard import GuardMineralLine
from bot.combat.missions.interception import Interception
from bot.combat.missions.mission import Mission
from bot.combat.missions.overlord_guard import GuardOverlords
from bot.combat.missions.pickup import Pickup
from bot.combat.missions.raid import Raid
from bot.combat.missions.rally import Rally
from bot.combat.missions.reinforcements import Reinforcements
from bot.combat.missions.scout_killers import KillScout
from bot.combat.missions.search import Search
from bot.combat.missions.site import ClearSite
from bot.combat.missions.watch import Watch

MISSIONS: tuple[type[Mission], ...] = (
    Drop,  # once it is under way, there is no calling it back
    Watch,
    Defence,
    Pickup,
    KillScout,
    Interception,
    BreakContain,
    ClearSite,
    Raid,
    GuardOverlords,
    GuardMineralLine,
    DenyExpansion,
    Reinforcements,
    MainAttack,
    Search,
    Rally,
)
