import json
import runpy
import zipfile

import pytest

from bot.lab.bundle import plugins as packing
from bot.lab.gauntlet.experiment import Experiment
from bot.lab.gauntlet.plan import load_plan
from bot.lab.tune.knobs import Tunables
from bot.plugins.loading import load_plugins
from bot.plugins.sources import find_sources
from bot.settings import load_settings
from bot.userfiles import UserError
from tests.lab.arena import lurcher
from tests.lab.supplies import Supplies

TUNABLE = """
class Mine(PluginSettings):
    reach: int = Field(default=5, ge=0, le=9)
    bias: float = 0.5
    name: str = ""
def setup(bot): bot.settings(Mine)
"""


def test_a_new_project_passes_its_own_tests_and_is_never_written_over(tmp_path):
    folder = tmp_path / "My Whippet"
    lurcher("new", folder)
    with pytest.raises(UserError, match="exists already"):
        lurcher("new", folder)
    found = runpy.run_path(str(folder / "test_my_whippet.py"))
    for test in (test for name, test in found.items() if name.startswith("test_")):
        test()
    assert load_plan(folder / "engine.yaml").opponents
    assert load_settings(folder / "baseline.yaml") == load_settings()


@pytest.mark.parametrize("name", ["bot", "random", "class", "9 pool", "a$b"])
def test_a_name_that_no_plugin_can_have(tmp_path, name):
    with pytest.raises(UserError, match=r"own use|cannot name"):
        lurcher("new", tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_what_a_plugin_prints_stays_out_of_the_json(project):
    config = project("print('loaded')\ndef setup(bot): bot.on_start(print)")
    played = lurcher("play", "--config", config, "--frame-limit", 2, "--no-record", "--json")
    assert json.loads(played.stdout)["plugin_errors"] == {"hound": 0}
    assert "loaded" in played.stderr


def test_a_forgotten_config_is_pointed_out_and_not_loaded(project, monkeypatch):
    monkeypatch.chdir(project("1 / 0").parent)
    checked = lurcher("openings", "check")
    assert checked.exit_code == 0
    assert "add --config config.yaml" in checked.stderr


def test_openings_check_names_a_broken_plugin(project):
    checked = lurcher("openings", "check", "--config", project("1 / 0"))
    assert checked.exit_code == 1
    assert "hound.py:2: plugin hound: ZeroDivisionError" in checked.stdout


def test_a_plugin_is_part_of_an_experiment_wherever_it_lies(project, arena):
    arena.write("rival")

    def experiment(code, settings, folder):
        text = f"plugins: [hound]\nplugin_settings: {{hound: {{{settings}}}}}"
        return Experiment(load_plan(arena.file).overridden(config=project(code, text, folder)))

    stored = experiment(TUNABLE, "", "a").setup("rival", "(2)One")
    for code, settings, folder, changes in [
        (TUNABLE, "bias: 0.50", "b", []),
        (TUNABLE, "bias: 0.6", "a", ["plugin settings"]),
        (f"{TUNABLE}x = 1", "", "a", ["plugins"]),
    ]:
        assert experiment(code, settings, folder).changes("rival", "(2)One", stored) == changes


def test_a_plugins_settings_can_be_tuned(project, tmp_path):
    config = project(TUNABLE, "plugins: [hound]\nplugin_settings: {Hound: {Reach: 2, name: x}}")
    tunables = Tunables(load_settings(config))
    reach, bias = tunables.knobs(["Hound.reach", "hound.bias=0..2"])
    assert (reach, bias) == (("hound.reach", 0, 9, True), ("hound.bias", 0, 2, False))
    assert tunables.value("hound.reach") == 2
    assert not tunables.allows({"hound.reach": 10})
    (tmp_path / "out.yaml").write_text(tunables.config_text({"hound.reach": 7}))
    (plugin,) = load_plugins(load_settings(tmp_path / "out.yaml"))
    assert dict(plugin.trial.options) == {"reach": 7, "bias": 0.5, "name": "x"}
    for word, fault in [
        ("reach", "mean 'hound.reach'"),
        ("hound.bias", "has no bounds"),
        ("hound.name", "not a number"),
    ]:
        with pytest.raises(UserError, match=fault):
            tunables.knobs([word])


def test_a_bundle_carries_a_package_and_its_data(project, tmp_path, monkeypatch):
    files = {
        "pack/__init__.py": "from .parts import setup",
        "pack/parts.py": """
            import pathlib, numpy
            NAME = pathlib.Path(__file__).with_name("name.txt").read_text()
            def setup(bot): bot.add_condition(NAME, lambda game: True)
        """,
        "pack/name.txt": "doom",
        "pack/test_parts.py": "import pytest",
        "mine/a.yaml": "steps: [if doom then drone]",
    }
    config = project(None, "plugins: [pack]\nopenings: {folders: [mine]}", **files)
    with zipfile.ZipFile(
        Supplies(tmp_path, monkeypatch).bundle("basil", "--config", config)
    ) as packed:
        assert b"plugins:\n- plugins/pack\n" in packed.read("config.yaml")
        assert packed.read("plugins/pack/name.txt") == b"doom"
        assert not any("test" in name for name in packed.namelist())


@pytest.mark.parametrize(
    ("code", "lacking"),
    [
        ("def later():\n import scipy.optimize", "3: a ladder will not have scipy: give --wheels"),
        ("import tkinter", "2: a ladder will not have tkinter"),
        ("from bot.api import testing", "2: a ladder will not have bot.api.testing"),
        ("import numpy.linalg, json", None),
        ("try: import scipy\nexcept ImportError: pass", None),
        ("if TYPE_CHECKING: import scipy", None),
    ],
)
def test_an_import_that_a_ladder_will_not_have(project, tmp_path, code, lacking):
    for folder in ("code/bot/api", "libraries/numpy"):
        (tmp_path / folder).mkdir(parents=True)
    check = find_sources(load_settings(project(code))), tmp_path / "code", tmp_path / "libraries"
    if lacking:
        with pytest.raises(UserError, match=f"hound.py:{lacking}"):
            packing.check_imports(*check)
    else:
        packing.check_imports(*check)
