"""Whether a match is one for Lurcher to play."""

from bot.bwapi.game import Game
from bot.bwapi.ids import Race


def why_not_play(game: Game) -> str | None:
    if game.block["isReplay"]:
        return "this is a replay. It plays on, and Lurcher waits for a game."
    watching = game.block["players"]["isParticipating"].any() and not game.me.participating
    if game.me.id < 0 or watching:
        return "Lurcher is seated as an observer. Give it a player's slot."
    if game.me.race != Race.ZERG:
        return (
            f"Lurcher is seated as {game.me.race.name.capitalize()}, and plays only Zerg. "
            "Choose Zerg in the lobby, in bwapi.ini or in BWAPI_CONFIG_AUTO_MENU__RACE."
        )
    return None
