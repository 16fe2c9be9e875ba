"""Units that need an answer of their own, which were in the field before we saw a sign of them."""

from collections.abc import Iterator

from bot.bwapi.ids import UnitType as U
from bot.lab.report.names import name_of
from bot.lab.review.game import Game
from bot.lab.review.mistake import Kind, Mistake, cost_of, named, place_of
from bot.lab.review.units import VALUE
from bot.rules.clock import MINUTE, SECOND, game_time

SIGNS = {
    U.VULTURE: (U.FACTORY, U.SIEGE_TANK, U.GOLIATH),
    U.SIEGED_TANK: (U.MACHINE_SHOP, U.SIEGE_TANK),
    U.WRAITH: (U.STARPORT,),
    U.VALKYRIE: (U.STARPORT, U.WRAITH),
    U.BATTLECRUISER: (U.PHYSICS_LAB,),
    U.CORSAIR: (U.STARGATE,),
    U.SCOUT: (U.STARGATE, U.CORSAIR),
    U.CARRIER: (U.FLEET_BEACON,),
    U.REAVER: (U.ROBOTICS_SUPPORT_BAY,),
    U.DARK_TEMPLAR: (U.TEMPLAR_ARCHIVES, U.HIGH_TEMPLAR, U.ARCHON),
    U.MUTALISK: (U.SPIRE, U.SCOURGE),
    U.LURKER: (U.LURKER_EGG, U.HYDRALISK_DEN),
    U.GUARDIAN: (U.GREATER_SPIRE, U.COCOON),
    U.ULTRALISK: (U.ULTRALISK_CAVERN,),
}
AFTERMATH = 2 * MINUTE  # from the first sign: long enough to have an answer
SMALLEST = 150


def find(game: Game) -> Iterator[Mistake]:
    for kind, signs in SIGNS.items():
        made = game.theirs.ready(kind).first_frame
        sightings = [game.seen.of(sign).first_frame for sign in (kind, *signs)]
        learned = min((frame for frame in sightings if frame is not None), default=None)
        if made is None or learned is None or learned < made:
            continue
        shares = {
            death: killers.of(kind).value / killers.value
            for death in game.all_losses
            if 0 <= death.frame - learned <= AFTERMATH and (killers := game.killers(death)).of(kind)
        }
        killed = [d for d in game.kills if d.type == kind and d.frame <= learned + AFTERMATH]
        cost = sum(VALUE[death.type] * share for death, share in shares.items()) - cost_of(killed)
        if cost >= SMALLEST:
            victims = list(shares)
            text = (
                f"their first {name_of(kind)} was out at {game_time(made)}, and the first sign "
                f"seen at {game_time(learned)}; the next two minutes cost {named(victims)}"
            )
            middle = victims[len(victims) // 2]
            yield Mistake(middle.frame - SECOND, place_of(middle), cost, text)


KIND = Kind("late_tech", "Tech seen too late", find, needs_truth=True)
