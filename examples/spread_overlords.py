"""A mission: overlords that are not needed at home watch the nearest free bases."""

from math import dist

from bot.api import MINUTE, Color, Ended, Extensions, Game, Mission, Point, Unit, Units, UnitType

KEPT_AT_HOME = 2
MOST_SENT = 3


class SpreadOverlords(Mission):
    def __init__(self) -> None:
        self.posts: dict[Unit, Point] = {}

    def update(self, game: Game, spare: Units) -> Units | Ended:
        if not is_safe(game):
            return Ended("the enemy has flyers", rest=MINUTE)
        home = game.map.main.center
        sites = sorted((base.center for base in game.map.free_bases), key=lambda p: dist(p, home))
        recruits = spare.of_type(UnitType.OVERLORD).by_distance(home)[KEPT_AT_HOME:]
        self.posts = dict(zip((self.units + recruits)[:MOST_SENT], sites, strict=False))
        return Units(self.posts)

    def steer(self, unit: Unit, game: Game) -> bool:
        in_danger = game.map.danger(unit, air=True) > 0
        game.move(unit, game.map.main.center if in_danger else self.posts[unit])
        return True


def is_safe(game: Game) -> bool:
    return not game.enemies.soldiers.where(lambda enemy: enemy.flying)


def draw_sight(game: Game) -> None:
    for overlord in game.mine.of_type(UnitType.OVERLORD):
        game.draw.circle(overlord.pos, overlord.spec.sight, Color.BLUE)


def setup(bot: Extensions) -> None:
    bot.add_mission(SpreadOverlords, when=is_safe)
    bot.on_frame(draw_sight)
