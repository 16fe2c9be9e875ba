import configparser
import threading
from contextlib import closing

import pytest

from bot.lab import starcraft
from bot.userfiles import UserError
from tests.hosts.posix import PosixServer, needs_linux
from tests.hosts.practice import end_at, engine_on, serve
from tests.lab.arena import lurcher

INI = (
    b"[AI]\r\n; caf\xe9: ai = an example\r\nAI     = bwapi-data/AI/Other.dll\r\nai_dbg = mine\r\n"
    b"\r\n[auto_menu]\r\n; race = Terran | Zerg\r\nrace = Terran\r\nenemy_race_1 = Protoss\r\n"
    b"save_replay = maps/replays/%MAP%.rep\r\n\r\n[window]\r\nrace = not ours\r\nwidth = 640"
)


@pytest.fixture
def folder(tmp_path):
    maps = ("maps/BroodWar/(4)Python.scx", "maps/(2)Python Pit.scm", "maps/(2)Benzene.SCX")
    for name in ("StarCraft.exe", "bwapi-data/BWAPI.dll", *maps):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "bwapi-data/bwapi.ini").write_bytes(INI)
    return tmp_path


def read_ini(folder):
    ini = configparser.ConfigParser(interpolation=None)
    ini.read(folder / "bwapi-data/bwapi.ini", encoding="latin-1")
    return ini


def test_only_our_settings_change(folder):
    starcraft.set_up(folder, "zerg", "maps/x.scx", games=2)
    ini = read_ini(folder)
    assert dict(ini["AI"]) == {"ai": "", "ai_dbg": "mine"}
    assert dict(ini["auto_menu"]) == {
        "auto_menu": "SINGLE_PLAYER",
        "auto_restart": "ON",
        "map": "maps/x.scx",
        "race": "Zerg",
        "enemy_count": "1",
        "enemy_race": "Zerg",
        "enemy_race_1": "Default",
        "game_type": "MELEE",
        "save_replay": "maps/replays/%MAP%.rep",
    }
    assert ini["config"]["shared_memory"] == "ON"
    lines = (folder / "bwapi-data/bwapi.ini").read_bytes().split(b"\r\n")
    assert [line for line in INI.split(b"\r\n") if line not in lines] == [
        b"AI     = bwapi-data/AI/Other.dll",
        b"race = Terran",
        b"enemy_race_1 = Protoss",
    ]


def test_a_comment_after_a_changed_value_is_kept():
    edited = starcraft.edit_ini(b"[ai]\nai = mine.dll  ; my bot\n", {"ai": {"ai": ""}})
    assert edited == b"[ai]\n; my bot\nai =\n"


def test_the_first_backup_stands_and_the_file_does_not_grow(folder):
    starcraft.set_up(folder, "zerg", None, games=1)
    first = (folder / "bwapi-data/bwapi.ini").read_bytes()
    starcraft.set_up(folder, "zerg", None, games=1)
    assert (folder / "bwapi-data/bwapi.ini").read_bytes() == first
    assert (folder / "bwapi-data" / starcraft.BACKUP_NAME).read_bytes() == INI


def backups(folder):
    return [path.read_bytes() for path in sorted(folder.glob("bwapi-data/*.before-lurcher*"))]


def test_every_edit_of_the_users_is_kept_and_none_of_ours(folder):
    ini = folder / "bwapi-data/bwapi.ini"
    starcraft.set_up(folder, "zerg", None, games=1)
    assert starcraft.set_up(folder, "terran", "maps/x.scx", games=2) is None
    restored_and_edited = INI.replace(b"Other.dll", b"New.dll")
    ini.write_bytes(restored_and_edited)
    assert starcraft.set_up(folder, "zerg", None, games=1).read_bytes() == restored_and_edited
    edited_in_place = ini.read_bytes().replace(b"MELEE", b"TOP_VS_BOTTOM")
    for content in (edited_in_place, INI):
        ini.write_bytes(content)
        starcraft.set_up(folder, "zerg", None, games=1)
    assert backups(folder) == [INI, restored_and_edited, edited_in_place]


@needs_linux
def test_a_linked_ini_stays_a_link(folder):
    ini = folder / "bwapi-data/bwapi.ini"
    ini.symlink_to(ini.rename(folder / "shared.ini"))
    starcraft.set_up(folder, "zerg", None, games=1)
    assert ini.is_symlink()
    assert b"SINGLE_PLAYER" in (folder / "shared.ini").read_bytes()


@needs_linux
def test_where_it_cannot_play_it_changes_nothing(folder):
    with pytest.raises(UserError, match="Only a Windows Python"):
        lurcher("vs-ai", "--starcraft", folder)
    assert (folder / "bwapi-data/bwapi.ini").read_bytes() == INI
    assert not backups(folder)


@pytest.mark.parametrize("name", ["a\nai = b.dll\n.scx", "a\rb.scx", "which?.scx"])
def test_a_maps_name_cannot_become_a_line_or_a_wildcard(folder, name):
    with pytest.raises(UserError, match="rename the map"):
        starcraft.set_up(folder, "zerg", f"maps/{name}", games=1)
    assert (folder / "bwapi-data/bwapi.ini").read_bytes() == INI


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ("benzene", "maps/(2)Benzene.SCX"),
        ("(4)python", "maps/BroodWar/(4)Python.scx"),
        ("maps/(2)Python Pit.scm", "maps/(2)Python Pit.scm"),
    ],
)
def test_finding_a_map(folder, wanted, found):
    assert starcraft.find_map(folder, wanted) == found


@pytest.mark.parametrize(("wanted", "complaint"), [("python", "2 maps match"), ("jade", "No map")])
def test_an_unclear_map_changes_nothing(folder, wanted, complaint):
    with pytest.raises(UserError, match=complaint):
        lurcher("vs-ai", "--starcraft", folder, "--map", wanted)
    assert (folder / "bwapi-data/bwapi.ini").read_bytes() == INI


def test_a_folder_without_bwapi(folder):
    (folder / "bwapi-data/BWAPI.dll").unlink()
    with pytest.raises(UserError, match="install BWAPI"):
        lurcher("vs-ai", "--starcraft", folder)


@needs_linux
def test_the_injector_is_started_in_the_starcraft_folder(folder):
    assert starcraft.start_injector(folder) is None
    injector = folder / "injectory.x86.exe"
    injector.write_text('#!/bin/sh\nprintf "%s " "$@" > arguments\n')
    injector.chmod(0o755)
    starcraft.start_injector(folder).wait()
    expected = r"--launch StarCraft.exe --inject bwapi-data\BWAPI.dll "
    assert (folder / "arguments").read_text() == expected


@needs_linux
def test_it_says_what_to_click_plays_and_tallies(folder, server_folder, monkeypatch):
    def host():
        with closing(PosixServer()) as server:
            server.accept()
            for won in (True, False, True):
                engine = engine_on(server.block)
                end_at(engine, 5, won=won)
                if not serve(engine, server.exchange):
                    return

    clicked = threading.Thread(target=host)
    monkeypatch.setattr("bot.cli.commands.vs_ai._RUNS_STARCRAFT", True)
    monkeypatch.setattr(starcraft, "start_injector", lambda _: clicked.start())
    output = lurcher("vs-ai", "--starcraft", folder, "--enemy", "Terran", "--games", 2).output
    clicked.join()
    assert "Chaoslauncher" in output
    assert output.endswith("Won 1, lost 1, unfinished 0.\n")
    assert read_ini(folder)["auto_menu"]["enemy_race"] == "Terran"
