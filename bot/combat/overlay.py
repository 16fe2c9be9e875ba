"""Squads, verdicts, aim points and the queue, drawn over the game."""

from collections.abc import Iterable
from itertools import islice

from bot.bwapi.drawing import Canvas, Color
from bot.combat.commander import Commander
from bot.rules.geometry import centroid
from bot.world.world import World

QUEUE_LINES = 12
LINE_HEIGHT = 10
VERDICT_RADIUS = 96


def draw_overlay(world: World, commander: Commander, queue: Iterable[object]) -> None:
    canvas = Canvas(world.game.block)
    for line, item in enumerate(islice(queue, QUEUE_LINES), 1):
        canvas.text((LINE_HEIGHT, line * LINE_HEIGHT), str(item), on_screen=True)
    for squad in commander.squads:
        center = centroid([unit.pos for unit in squad.units])
        canvas.text(center, f"{squad.name}: {squad.stance.value}")
        canvas.line(center, squad.goal, Color.BLUE)
        for verdict in squad.verdicts:
            color = Color.GREEN if verdict.fight else Color.RED
            canvas.circle(verdict.center, VERDICT_RADIUS, color)
    for unit_id, aim in commander.aims.items():
        if chaser := world.units.own.get(unit_id):
            canvas.line(chaser.pos, aim, Color.YELLOW)
