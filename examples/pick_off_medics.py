"""A behaviour with a setting: mutalisks shoot the medics first."""

from bot.api import TILE, Extensions, Field, Game, PluginSettings, Unit, UnitType


class Settings(PluginSettings):
    reach: int = Field(default=5 * TILE, ge=0, le=12 * TILE)  # how far one goes for a medic


def setup(bot: Extensions) -> None:
    settings = bot.settings(Settings)

    def pick_off_medics(unit: Unit, game: Game) -> bool:
        medics = game.enemies.of_type(UnitType.MEDIC).attackable_by(unit)
        near = medics.within(settings.reach, of=unit)
        if not near or game.is_retreating(unit):
            return False
        game.attack(unit, min(near, key=lambda medic: medic.hp))
        return True

    bot.add_behaviour(UnitType.MUTALISK, pick_off_medics)
