import struct
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from bot.bwapi.commands import UnitCommand, send_unit_commands
from bot.bwapi.connection import WrongVersionError
from bot.bwapi.discovery import LocalServers, connect, free_servers
from bot.bwapi.game import Game
from bot.bwapi.ids import Action, EventType, Race, UnitType
from bot.bwapi.link import LinkClosedError
from bot.bwapi.server import ServerLink
from bot.rules.geometry import center_of
from tests.hosts.posix import ROOT, TABLE, PosixServer, needs_linux
from tests.reference import CAPTURES, needs_shared

pytestmark = [needs_linux, pytest.mark.usefixtures("server_folder")]


def write_table(folder, *rows):
    (folder / TABLE).write_bytes(b"".join(struct.pack("<I?3xI", *row) for row in rows))


def serve_one_frame(server):
    with closing(server):
        server.accept()
        return server.exchange()


@needs_shared
@pytest.mark.parametrize("capture", CAPTURES, ids=lambda path: path.stem)
def test_a_retail_frame_through_a_socket_and_a_mapping(capture):
    server = PosixServer()
    server.memory[:] = zlib.decompress(capture.read_bytes())
    server.block["unitCommandCount"] = 0
    with ThreadPoolExecutor() as pool:
        answered = pool.submit(serve_one_frame, server)
        with closing(ServerLink(connect())) as link:
            game = Game(link.block)
            assert game.map_file.startswith(capture.stem)
            assert len(game.start_tiles) == int(capture.stem[1])
            assert game.me.start_tile in game.start_tiles
            assert (game.me.race, game.me.minerals, game.frame) == (Race.TERRAN, 50, 0)
            assert game.buildable[game.me.start_tile]
            assert game.events()[0].type == EventType.MATCH_START
            ours = np.flatnonzero(game.units["exists"] & (game.units["player"] == game.me.id))
            assert sorted(game.units["type"][ours]) == [UnitType.SCV] * 4 + [
                UnitType.COMMAND_CENTER
            ]
            depot = next(u for u in game.units[ours] if u["type"] == UnitType.COMMAND_CENTER)
            assert (depot["positionX"], depot["positionY"]) == center_of(game.me.start_tile, 4, 3)

            send_unit_commands(link.block, [UnitCommand(Action.STOP, ours[0])])
            with pytest.raises(LinkClosedError):
                link.step()
    assert answered.result()
    assert server.block["unitCommandCount"] == 1
    assert server.block["unitCommands"][0]["unitIndex"] == ours[0]


def test_free_servers_are_tried_freshest_first(server_folder):
    assert free_servers(LocalServers()) == []
    write_table(server_folder, (1, False, 10), (0, False, 0), (2, True, 30), (3, False, 20))
    assert free_servers(LocalServers()) == [3, 1]


def test_it_waits_past_a_dead_server_for_a_live_one():
    PosixServer(pid=1).close()
    late = []
    connection = connect(on_wait=lambda: late.append(PosixServer(pid=2)))
    with closing(connection), closing(late[0]):
        late[0].block["frameCount"] = 77
        assert connection.memory[:] == late[0].memory[:]
    assert len(late) == 1


def test_a_process_id_picks_its_server():
    with closing(PosixServer(pid=1)), closing(PosixServer(pid=2)) as wanted:
        wanted.block["revision"] = 9
        with closing(connect(2)) as connection:
            assert connection.memory[4] == 9


@pytest.mark.parametrize(("version", "name"), [(10002, "4.2.0"), (4708, "unknown")])
def test_another_version_is_refused_by_name(version, name):
    with (
        closing(PosixServer(version=version)),
        pytest.raises(WrongVersionError, match=f"{version}.*{name}.*10003"),
    ):
        connect()


def test_clearing_after_a_server_spares_the_others(server_folder):
    for pid in (1, 2):
        PosixServer(pid).close()
    LocalServers().clear_after(1)
    assert free_servers(LocalServers()) == [2]
    assert len(list(server_folder.iterdir())) == 3
    LocalServers().clear_after(2)
    assert list(server_folder.iterdir()) == []


def test_the_ladders_entry_point_connects_with_the_standard_library_alone():
    with closing(PosixServer()) as server:
        # -S takes every installed library away, so the first import of one ends the process.
        command = [sys.executable, "-S", "-E", "-m", "bot.runner.ladder"]
        ladder = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        assert "No module named 'numpy'" in ladder.stderr
        server.accept()  # it had joined by then
