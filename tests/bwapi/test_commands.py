import struct

from bot.bwapi.commands import UnitCommand, send_game_command, send_unit_commands
from bot.bwapi.drawing import Canvas, Color
from bot.bwapi.game import Game
from bot.bwapi.ids import Action, GameCommand, UnitType
from bot.bwapi.layout import empty_block

# Where the server reads them: each array follows its count.
STRINGS, SHAPES, COMMANDS, UNIT_COMMANDS = 10962628, 31442632, 32242636, 32482640
CAPACITY = 20_000


def ints(block, offset, count):
    return struct.unpack_from(f"<{count}i", block.reshape(1).view("u1"), offset)


def test_unit_commands_are_six_integers_each():
    block = empty_block()
    send_unit_commands(block, [UnitCommand(Action.BUILD, 7, x=3, y=4, extra=UnitType.HATCHERY)])
    send_unit_commands(block, [])
    send_unit_commands(block, [UnitCommand(Action.ATTACK_UNIT, 9999, 12)])
    assert ints(block, UNIT_COMMANDS, 13) == (2, 2, 7, -1, 3, 4, 131, 1, 9999, 12, 0, 0, 0)


def test_a_game_command_is_three():
    block = empty_block()
    send_game_command(block, GameCommand.SET_LOCAL_SPEED, 42)
    assert ints(block, COMMANDS, 4) == (1, 10, 42, 0)


def test_no_count_passes_its_arrays_capacity():
    block = empty_block()
    counters = ("unitCommandCount", "commandCount", "shapeCount", "stringCount")
    for counter in counters:
        block[counter] = CAPACITY - 1
    for _ in range(3):
        send_unit_commands(block, [UnitCommand(Action.STOP, 1)] * 2)
        send_game_command(block, GameCommand.LEAVE_GAME)
        Canvas(block).text((0, 0), "full")
    assert [block[counter] for counter in counters] == [CAPACITY] * 4


def test_shapes():
    block = empty_block()
    canvas = Canvas(block)
    canvas.line((1.9, 2), (3, 4), Color.RED)
    canvas.box((1, 2), (3, 4), Color.GREEN)
    canvas.circle((5, 6), 7, Color.BLUE)
    assert ints(block, SHAPES, 1) == (3,)
    assert ints(block, SHAPES + 4, 9) == (7, 2, 1, 2, 3, 4, 0, 0, 111)
    assert ints(block, SHAPES + 44, 9) == (2, 2, 1, 2, 3, 4, 0, 0, 117)
    assert ints(block, SHAPES + 84, 9) == (4, 2, 5, 6, 0, 0, 7, 0, 165)


def test_text_points_at_a_terminated_string():
    block = empty_block()
    Canvas(block).text((0, 0), "x" * 5000)
    Canvas(block).text((8, 9), "50% done", on_screen=True)
    assert ints(block, STRINGS, 1) == (2,)
    assert block["strings"][:2].tolist() == [b"x" * 1023, b"50% done"]
    assert ints(block, SHAPES + 44, 7) == (1, 1, 8, 9, 0, 0, 1)


def test_names_that_are_not_utf8_or_follow_a_longer_one():
    block = empty_block()
    block["mapName"] = "투혼".encode("cp949") + b"\0left over"
    block["players"][0]["name"] = b"caf\xe9"
    game = Game(block)
    assert game.map_name == r"\xc5\xf5ȥ"
    assert (game.me.name, game.me.raw_name) == (r"caf\xe9", b"caf\xe9")
