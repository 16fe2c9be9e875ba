import ast
import importlib.util
import json
import os
import subprocess
import sys
import zipfile
from contextlib import closing
from importlib.metadata import packages_distributions, requires, version
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement

import bot
from bot.lab.bundle import archives, contents, runtime
from bot.lab.bundle.contents import NOT_FOR_PLAYING
from bot.settings import load_settings, shipped_folder
from bot.strategy.learning.store import file_stem
from bot.userfiles import UserError
from tests.hosts.ladders import LADDERS, native_start
from tests.hosts.posix import PATIENCE, PosixServer, needs_linux
from tests.hosts.practice import end_at, engine_on, serve
from tests.lab.arena import lurcher
from tests.lab.supplies import X64, Supplies, binary, write_python, write_zip

LAST_WEEKS = {"run_proxy.bat": "", "bot/runner/ladder.py": ""}


@pytest.fixture
def supplies(tmp_path, monkeypatch):
    return Supplies(tmp_path, monkeypatch)


@pytest.fixture
def last_bundle(supplies):
    supplies.out.parent.mkdir()
    write_zip(supplies.out, LAST_WEEKS)
    return supplies.out.read_bytes()


def learned_file(folder, opponent, played):
    games = [{"opening": "overpool", "result": "win", "frames": 9000 + n} for n in range(played)]
    history = {"version": 1, "opponent": opponent, "played": played, "games": games}
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{file_stem(opponent.encode())}.json"
    path.write_text(json.dumps(history))
    return path


@needs_linux
@pytest.mark.parametrize("ladder", LADDERS)
def test_the_ladders_own_steps_find_the_bot_and_what_it_learned(supplies, server_folder, ladder):
    starcraft, data = supplies.folder / "Star Craft", supplies.folder / "data"
    with closing(PosixServer()) as server:
        engine = engine_on(server.block)
        learned_file(data / "read", "Idle partner", played=5)
        learned_file(data / "write", "Idle partner", played=3)
        (data / "write/other.json").write_text("{}")
        bundle = supplies.bundle(ladder, "--learned", data, "--name", "Hound")
        folder = LADDERS[ladder](bundle, supplies.folder / "store", starcraft)
        shipped = set(starcraft.glob("bwapi-data/AI/**/*"))
        start = native_start(starcraft, folder, filter(None, sys.path))
        start["env"] = os.environ | start["env"]
        with subprocess.Popen(**start, stdout=subprocess.PIPE) as player:
            try:
                server.accept()
                end_at(engine, 5, won=True)
                serve(engine, server.exchange)
                server.close()
                game = json.loads(player.communicate(timeout=PATIENCE)[0])
            finally:
                player.kill()
    assert (player.returncode, game["result"], game["errors"]) == (0, "win", 0)
    (learned,) = starcraft.glob("bwapi-data/write/*.json")
    assert json.loads(learned.read_text())["played"] == 6
    assert set(starcraft.glob("bwapi-data/AI/**/*")) == shipped


def test_a_learned_file_is_read_as_the_bot_reads_it_and_never_left_out_in_silence(tmp_path):
    saved = learned_file(tmp_path / "data", "Foe", played=2)
    saved.write_text(saved.read_text(), encoding="utf-8-sig")
    contents.add_learned(tmp_path / "packed", saved.parent)
    assert json.loads((tmp_path / "packed" / saved.name).read_text())["played"] == 2
    learned_file(saved.parent, "Other", played=1).write_text("{")
    with pytest.raises(UserError, match=r"Other-\w+\.json: damaged"):
        contents.add_learned(tmp_path / "packed", saved.parent)


@pytest.mark.parametrize("name", ["twin", "opponent"])
@pytest.mark.parametrize("named", [".", "run", "run/learning", "run/learning/{}"])
def test_what_a_gauntlets_opponent_learned_is_not_shipped(tmp_path, name, named):
    pairing = tmp_path / "run/learning" / name
    ours = learned_file(pairing / "bot/read", name, played=2)
    learned_file(pairing / "opponent/read", "Lurcher", played=2)
    contents.add_learned(tmp_path / "packed", tmp_path / named.format(name))
    assert [path.name for path in (tmp_path / "packed").iterdir()] == [ours.name]


def test_sscait_also_gets_the_learned_files_for_its_upload(supplies):
    learned = learned_file(supplies.folder / "data", "Foe", played=1)
    upload = supplies.out.with_name("bundle-read.zip")
    upload.parent.mkdir()
    write_zip(upload, {"thesis.tex": ""})
    with pytest.raises(UserError, match="is not a ZIP of learned files"):
        supplies.bundle("sscait", "--learned", learned.parent)
    write_zip(upload, {"older.json": ""})
    supplies.bundle("sscait", "--learned", learned.parent)
    with zipfile.ZipFile(upload) as read:
        assert read.namelist() == [learned.name]


def test_the_users_config_and_book_replace_the_last_bundle(supplies, last_bundle):
    (supplies.folder / "mine").mkdir()
    (supplies.folder / "mine/4-pool.yaml").write_text("name: mine\nsteps: [6 pool]\nthen: greed")
    (supplies.folder / "plans").mkdir()
    (supplies.folder / "plans/greed.yaml").write_text("stages: [{drones: 60}]")
    config = supplies.folder / "my.yaml"
    config.write_text(
        "openings: {folders: [mine], pinned: {No: mine}, weights: {terran: {12 Hatch: 5}}}"
    )
    with zipfile.ZipFile(supplies.bundle("basil", "--config", config)) as archive:
        packed = yaml.safe_load(archive.read("config.yaml"))
        assert b"name: mine" in archive.read("openings/1/4-pool.yaml")
        assert b"name: mine" not in archive.read("openings/4-pool.yaml")
        shipped = {f"plans/{path.name}" for path in shipped_folder().glob("plans/*.yaml")}
        assert shipped | {"plans/greed.yaml"} <= set(archive.namelist())
        bytecode = archive.read(importlib.util.cache_from_source("bot/runner/ladder.py"))
        assert bytecode[8:16] == importlib.util.source_hash(archive.read("bot/runner/ladder.py"))
    openings = packed.pop("openings")
    assert (openings["pinned"], openings["folders"]) == ({"No": "mine"}, [])
    assert [w for n, w in openings["weights"]["terran"].items() if n.lower() == "12 hatch"] == [5]
    assert packed == load_settings().model_dump(mode="json", exclude={"openings"})


def test_a_plan_that_never_advances_is_not_bundled(supplies):
    (supplies.folder / "mine").mkdir()
    (supplies.folder / "mine/stuck.yaml").write_text("stages: [{until: 11 mutalisk}, {}]")
    (supplies.folder / "my.yaml").write_text("openings: {folders: [mine]}")
    with pytest.raises(UserError, match=r"stuck\.yaml:1: this stage can never end"):
        supplies.bundle("basil", "--config", supplies.folder / "my.yaml")


def test_a_config_that_the_bundled_bot_would_refuse(supplies, last_bundle, monkeypatch):
    def add_config(folder, settings):
        (folder / "config.yaml").write_text("game: {resign: true, Resign: true}")

    monkeypatch.setattr(contents, "add_config", add_config)
    with pytest.raises(UserError, match=r"would not start:\nAI/config\.yaml:1: repeated key"):
        supplies.bundle("basil")
    assert supplies.out.read_bytes() == last_bundle


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda s: write_python(s.python, binary(machine=X64)), r"\.dll is 64-bit"),
        (lambda s: write_python(s.python, b"<html>"), "not a Windows binary"),
        (lambda s: write_python(s.python, minor=8), "this is Python 3.8"),
        (lambda s: s.python.write_text("<html>"), "not a ZIP"),
        (lambda s: write_zip(s.python, {"setup.py": ""}), "not an embeddable CPython"),
        (lambda s: s.bwapi.write_text("4.2.0"), "its MD5 is"),
        (lambda s: (s.wheels / "x-1-cp311-cp311-win_amd64.whl").touch(), "not a wheel for"),
        (lambda s: s.write_wheel("x", {"x.dll": binary(machine=X64)}), "x.dll is 64-bit"),
    ],
)
def test_a_wrong_supply_is_named_and_the_last_bundle_kept(supplies, last_bundle, spoil, complaint):
    spoil(supplies)
    with pytest.raises(UserError, match=complaint):
        supplies.bundle("basil")
    assert supplies.out.read_bytes() == last_bundle


@pytest.mark.parametrize(
    ("out", "complaint"),
    [
        ("embed.zip", "also an input"),
        ("BWAPI.dll", "also an input"),
        ("notes.txt", "not a Lurcher bundle"),
        ("another bot.zip", "not a Lurcher bundle"),
    ],
)
def test_only_a_bundle_is_replaced(supplies, out, complaint):
    (supplies.folder / "notes.txt").write_text("mine")
    write_zip(supplies.folder / "another bot.zip", {"run_proxy.bat": ""})
    supplies.out = supplies.folder / out
    before = supplies.out.read_bytes()
    with pytest.raises(UserError, match=complaint):
        supplies.bundle("basil")
    assert supplies.out.read_bytes() == before


@needs_linux
def test_a_full_disk_leaves_the_last_bundle(supplies, last_bundle, monkeypatch):
    import resource

    room = 1_000_000
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)

    def pack_and_fill_the_disk(root):
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
        return bytes(2 * room)

    monkeypatch.setattr(archives, "pack", pack_and_fill_the_disk)
    monkeypatch.setattr(contents, "compile_all", lambda folder: None)
    try:
        with pytest.raises(OSError, match="too large"):
            supplies.bundle("basil")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [path.read_bytes() for path in supplies.out.parent.iterdir()] == [last_bundle]


def test_a_bundle_over_the_limit_is_refused(supplies, monkeypatch):
    monkeypatch.setattr(archives, "MAX_ZIP_BYTES", 1000)
    with pytest.raises(UserError, match="must be under"):
        archives.pack(supplies.folder)


@needs_linux
@pytest.mark.parametrize("name", ["pool first?.yaml", "a\\b.yaml", "aux.yaml"])
def test_a_file_that_windows_could_not_unpack(tmp_path, name):
    (tmp_path / name).touch()
    with pytest.raises(UserError, match="Windows cannot unpack"):
        archives.pack(tmp_path)


def test_it_says_where_to_get_what_it_needs():
    with pytest.raises(UserError, match=r"(?s)python\.org.*embed-win32\.zip.*bwapi/releases"):
        lurcher("bundle", "--ladder", "basil")


@pytest.mark.parametrize("name", ['a" & del', "Con", "Version"])
def test_a_name_cannot_become_a_command_a_device_or_a_library(supplies, name):
    with pytest.raises(UserError, match="--name"):
        supplies.bundle("aiide", "--name", name)


def imported_by_the_playing_code():
    package = Path(bot.__file__).parent
    for path in package.rglob("*.py"):
        if path.relative_to(package).parts[0] not in NOT_FOR_PLAYING:
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import):
                    yield from (alias.name.partition(".")[0] for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    yield node.module.partition(".")[0]


def test_the_pins_cover_the_playing_code():
    providers = packages_distributions()
    libraries = set(imported_by_the_playing_code()) - sys.stdlib_module_names - {"bot"}
    needed = {providers[library][0] for library in libraries}
    for name, pin in runtime.PINS.items():
        # CI runs once on the pinned versions, and only their own needs matter.
        needs = map(Requirement, (version(name) == pin and requires(name)) or [])
        needed |= {n.name for n in needs if not n.marker or n.marker.evaluate({"extra": ""})}
    assert {name.lower().replace("-", "_") for name in needed} <= runtime.PINS.keys()
