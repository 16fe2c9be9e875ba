"""What would pay although no plan asks for it: burrow, transports and a nydus canal."""

from bot.bwapi.ids import Tech, UnitType, Upgrade
from bot.production.production import Production
from bot.rules.recipes import Recipe, recipe_for
from bot.settings import Settings
from bot.world.world import World

DRONES_LOST_FOR_BURROW = 2
BASES_FOR_BURROW = 4  # more than one army can cover
DRONES_FOR_DROPS = 55  # by then the enemy has more mineral lines than it can guard


def tools_that_pay(world: World, production: Production, settings: Settings) -> list[Recipe]:
    has, drones = world.holdings.has, len(world.units.mine(UnitType.DRONE))
    fast = has(recipe_for(Upgrade.PNEUMATIZED_CARAPACE))
    far_apart = has(recipe_for(UnitType.HIVE)) and production.construction.nydus.would_pay
    exposed = (
        world.drones_lost >= DRONES_LOST_FOR_BURROW
        or len(world.territory.halls) >= BASES_FOR_BURROW
    )
    pays = {
        recipe_for(Tech.BURROWING): (settings.combat.burrow and exposed),
        recipe_for(UnitType.NYDUS_CANAL): settings.production.nydus and far_apart,
        recipe_for(Upgrade.VENTRAL_SACS): (
            settings.combat.drops and fast and drones >= DRONES_FOR_DROPS
        ),
    }
    return [tool for tool, worthwhile in pays.items() if worthwhile]
