"""A condition, which `openings/answer-tanks.yaml` uses, and a hook that asks for production."""

from bot.api import Extensions, Game, Tech, Unit, UnitType

TANKS = (UnitType.SIEGE_TANK, UnitType.SIEGED_TANK)
MANY = 4


def many_tanks(game: Game) -> bool:
    """More of them than of marines, which would shoot mutalisks down."""
    tanks, marines = game.enemies.of_type(*TANKS), game.enemies.of_type(UnitType.MARINE)
    return len(tanks) >= max(MANY, len(marines))


def answer_with_queens(enemy: Unit, game: Game) -> None:
    if enemy.type in TANKS and many_tanks(game):
        game.log("many tanks", at=enemy, seen=len(game.enemies.of_type(*TANKS)))
        game.want(UnitType.QUEEN, 2)
        game.want(Tech.SPAWN_BROODLINGS)


def setup(bot: Extensions) -> None:
    bot.add_condition("many tanks", many_tanks)
    bot.on_enemy_seen(answer_with_queens)
