import ast
import hashlib
import importlib.util
import io
import json
import sys
import zipfile
from importlib.metadata import packages_distributions, requires, version
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement

import bot
from bot.lab.bundle import binaries, ladders, runtime
from bot.lab.bundle.contents import NOT_FOR_PLAYING
from bot.strategy.learning.history import History
from bot.userfiles import UserError
from tests.lab.arena import lurcher

MINOR = sys.version_info.minor
X86, X64 = 0x14C, 0x8664


def binary(machine):
    return b"MZ".ljust(0x3C, b"\0") + b"\x40\0\0\0PE\0\0" + machine.to_bytes(2, "little")


def write_zip(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)


class Supplies:
    """What a user brings, in miniature."""

    def __init__(self, folder):
        self.folder, self.out = folder, folder / "out" / "bundle.zip"
        self.python, self.bwapi = folder / "embed.zip", folder / "BWAPI.dll"
        self.wheels = folder / "wheels"
        self.bwapi.write_bytes(binary(X86))
        self.write_python()
        self.wheels.mkdir()
        for name in runtime.PINS:
            files = {f"{name}/__init__.py": "", f"{name}/core.pyd": binary(X86)}
            write_zip(self.wheels / f"{name}-1-cp3{MINOR}-cp3{MINOR}-win32.whl", files)

    def write_python(self, machine=X86, minor=MINOR):
        names = ("python.exe", "pythonw.exe", f"python3{minor}.dll")
        write_zip(self.python, dict.fromkeys(names, binary(machine)) | {f"python3{minor}._pth": ""})

    def bundle(self, ladder, *options):
        given = ("--python", self.python, "--bwapi", self.bwapi, "--wheels", self.wheels)
        lurcher("bundle", "--ladder", ladder, "--out", self.out, *given, *options)
        return zipfile.Path(io.BytesIO(self.out.read_bytes()))


@pytest.fixture
def supplies(tmp_path, monkeypatch):
    monkeypatch.setattr(binaries, "BWAPI_MD5", hashlib.md5(binary(X86)).hexdigest())
    return Supplies(tmp_path)


def names(folder, suffix=""):
    return sorted(path.name for path in folder.iterdir() if path.name.endswith(suffix))


def learned_file(path, played):
    path.parent.mkdir(parents=True)
    path.write_text(History.empty("Foe").model_copy(update={"played": played}).model_dump_json())


def test_basil(supplies):
    learned_file(supplies.folder / "data/read/foe.json", played=5)
    learned_file(supplies.folder / "data/write/foe.json", played=3)
    (supplies.folder / "data/write/other.json").write_text("{}")
    root = supplies.bundle("basil", "--learned", supplies.folder / "data")
    assert names(root) == ["AI", "BWAPI.dll", "bot.json", "read", "write"]
    entry = json.loads((root / "bot.json").read_text())
    assert entry == {"name": "Lurcher", "race": "Zerg", "botType": "EXE"}
    assert names(root / "AI", ".exe") == ["Lurcher.exe"]
    assert names(root / "read") == ["foe.json"]
    assert json.loads((root / "read/foe.json").read_text())["played"] == 5

    script = (root / "AI/run_proxy.bat").read_bytes().split(b"\r\n")
    assert script[-3] == rb'cd /d "%~dp0..\.."'
    assert script[-2].startswith(b'"%~dp0Lurcher.exe" ')
    bytecode = root / "AI" / importlib.util.cache_from_source("bot/runner/ladder.py")
    source = (root / "AI/bot/runner/ladder.py").read_bytes()
    assert bytecode.read_bytes()[8:16] == importlib.util.source_hash(source)


def test_sscait_takes_learned_files_in_a_zip_of_their_own(supplies):
    learned_file(supplies.folder / "data/foe.json", played=1)
    root = supplies.bundle("sscait", "--learned", supplies.folder / "data")
    assert {"BWAPI.dll", "run_proxy.bat"} <= set(names(root))
    assert names(root, ".exe") == ["Lurcher.exe"]
    with zipfile.ZipFile(supplies.out.with_name("bundle-read.zip")) as read:
        assert read.namelist() == ["foe.json"]


def test_aiide_under_another_name_with_the_users_config_and_openings(supplies):
    (supplies.folder / "mine").mkdir()
    (supplies.folder / "mine/4-pool.yaml").write_text("name: mine\nsteps: [6 pool]")
    config = supplies.folder / "my.yaml"
    config.write_text("openings: {folders: [mine], pinned: {Foe: mine}}")
    root = supplies.bundle("aiide", "--name", "Hound", "--config", config)
    assert names(root) == ["Hound"]
    assert names(root / "Hound") == ["AI", "read", "write"]
    ai = root / "Hound/AI"
    assert {"Hound.dll", "Hound.exe", "run_proxy.bat"} <= set(names(ai))
    openings = yaml.safe_load((ai / "config.yaml").read_text())["openings"]
    assert (openings["pinned"], openings["folders"]) == ({"Foe": "mine"}, [])
    assert "name: mine" in (ai / "openings/1/4-pool.yaml").read_text()
    assert "name: mine" not in (ai / "openings/4-pool.yaml").read_text()


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda s: s.write_python(machine=X64), "python.exe is 64-bit"),
        (lambda s: s.write_python(minor=8), "this is Python 3.8"),
        (lambda s: s.python.write_text("<html>"), "not a ZIP"),
        (lambda s: write_zip(s.python, {"setup.py": ""}), "not an embeddable CPython"),
        (lambda s: s.bwapi.write_text("4.2.0"), "its MD5 is"),
        (lambda s: (s.wheels / "x-1-cp311-cp311-win_amd64.whl").touch(), "not a wheel for"),
        (lambda s: write_zip(s.wheels / "x-1-py3-none-any.whl", {"x.dll": binary(X64)}), "x.dll"),
    ],
)
def test_a_wrong_supply_is_named_and_the_last_bundle_kept(supplies, spoil, complaint):
    supplies.out.parent.mkdir()
    supplies.out.write_text("last week's")
    spoil(supplies)
    with pytest.raises(UserError, match=complaint):
        supplies.bundle("basil")
    assert supplies.out.read_text() == "last week's"


def test_a_bundle_over_the_limit_is_refused(supplies, monkeypatch):
    monkeypatch.setattr(ladders, "MAX_ZIP_BYTES", 1000)
    with pytest.raises(UserError, match="must be under"):
        supplies.bundle("basil")
    assert not supplies.out.exists()


def test_it_says_where_to_get_what_it_needs():
    with pytest.raises(UserError, match=r"(?s)python\.org.*embed-win32\.zip.*bwapi/releases"):
        lurcher("bundle", "--ladder", "basil")


def test_a_name_cannot_reach_the_batch_file_as_a_command(supplies):
    with pytest.raises(UserError, match="--name"):
        supplies.bundle("basil", "--name", 'a" & del')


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
