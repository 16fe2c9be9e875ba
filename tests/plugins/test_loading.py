import re
import sys

import pytest

from bot.plugins.loading import load_plugins
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from bot.strategy.openings.plugged import added_conditions
from bot.userfiles import UserError

EMPTY = "def setup(bot): pass"
WITH_SETTINGS = """
class Mine(PluginSettings):
    reach_far: int = Field(default=5, ge=0, le=2000)
def setup(bot): bot.settings(Mine)
"""


def load(config):
    plugins = load_plugins(load_settings(config))
    added_conditions(plugins)
    return plugins


def fault_in(config):
    with pytest.raises(UserError) as refusal:
        load(config)
    return str(refusal.value).replace(f"{config.parent}/", "")


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("x = 1\ndef setup(bot)", "3: plugin hound: SyntaxError: expected ':'"),
        ("import json\njson.loads('')", "3: plugin hound: JSONDecodeError"),
        ("import no_such_library", "2: .*No module named 'no_such_library'$"),
        ("from . import other", "2: .*several files"),
        ("raise SystemExit(3)", "2: plugin hound: SystemExit"),
        ("def set_up(bot): pass", "1: plugin hound has no setup function"),
        ("x = 1\ndef setup(): pass", r"3: .*setup is called with \(bot\)"),
        ("async def setup(bot): pass", "2: .*remove 'async'"),
        ("class M(Mission): pass\ndef setup(b): b.add_mission(M)", "3: .*M needs a method update"),
        (
            "class M(Mission):\n def update(self, game): pass\ndef setup(b): b.add_mission(M)",
            r"4: .*update is called with \(self, game, spare\)",
        ),
    ],
)
def test_a_plugin_that_cannot_be_loaded_is_refused_at_its_line(project, code, fault):
    assert re.match(f"hound.py:{fault}", fault_in(project(code)))


@pytest.mark.parametrize(
    ("call", "fault"),
    [
        ("add_behavior(UnitType.DRONE, max)", "did you mean 'add_behaviour'"),
        ("add_behaviour(UnitType.DRONE, lambda unit: True)", r"called with \(unit, game\)"),
        ("add_behaviour(lambda u, g: True, UnitType.DRONE)", "takes a UnitType first"),
        ("add_behaviour('mutalisk', lambda u, g: True)", "takes a UnitType first"),
        ("add_behaviour(UnitType.MARINE, lambda u, g: True)", "MARINE is not"),
        ("add_mission(dict)", "not a subclass of Mission"),
        ("on_frame(None)", r"a function that takes \(game\)"),
        ("on_frame(lambda game: 0, every=0)", "from 1 up"),
        ("settings(dict)", "subclass of PluginSettings"),
        ("add_condition('Fast Expansion', lambda game: 0)", "is a condition already"),
        ("add_condition('hit and run', lambda game: 0)", "would not be read as one name"),
    ],
)
def test_a_wrong_call_in_setup(project, call, fault):
    assert re.match(f"hound.py:3: .*{fault}", fault_in(project(f"def setup(bot):\n bot.{call}")))


@pytest.mark.parametrize(
    ("config", "fault"),
    [
        ("plugins:\n- hound\n- hund", "3: no plugin is named 'hund'; did you mean 'hound'"),
        ("plugins: [tools/hound.py]", "1: no plugin is at tools/hound.py"),
        ("plugins: [hound, ./hound.py]", "1: plugin hound is listed twice"),
        ("plugins: [hound, old/hound.py]", "1: two plugins are named hound"),
        ("plugins: [old]", "1: old has no __init__.py"),
        ("plugins: [./config.yaml]", "1: config.yaml is not a plugin"),
        ("plugins: [old/random.py]", "1: 'random' is the name of a module"),
        ("plugins: [old/bot.py]", "1: 'bot' is the name of a module"),
        ("plugins: [hound]\nplugin_settings:\n hond: {}", "3: .*did you mean 'hound'"),
        ("plugins: [hound]\nplugin_settings:\n hound:\n  reach: 1", "4: .*mean 'reach_far'"),
        ("plugins: [hound]\nplugin_settings:\n hound:\n  reach_far: -1", "4: hound.reach_far is"),
        ("plugins: [hound]\nplugin_settings:\n hound:\n  reach_far: 1,000", "4: .*write 1000"),
        ("plugins: [old/hound.py]\nplugin_settings:\n hound: {a: 1}", "3: .*has no settings"),
    ],
)
def test_a_wrong_config(project, config, fault):
    others = dict.fromkeys(("old/hound.py", "old/random.py", "old/bot.py"), EMPTY)
    assert re.match(f"config.yaml:{fault}", fault_in(project(WITH_SETTINGS, config, **others)))


def test_settings_are_read_however_they_are_spelt(project):
    config = project(WITH_SETTINGS, "plugins: hound\nPlugin Settings: {Hound: {Reach-Far: 1 500}}")
    assert load(config)[0].trial.options.reach_far == 1500


def test_two_plugins_may_not_add_one_condition(project):
    adds = "def setup(bot): bot.add_condition('doom', lambda game: True)"
    config = project(adds, "plugins: [hound, other]", **{"other.py": adds})
    assert re.match("other.py:1: .* added already, at hound.py:2", fault_in(config))


def test_a_file_beside_a_plugin_is_not_part_of_it(project):
    config = project("import hounds_helper", **{"hounds_helper.py": ""})
    assert "a folder with an __init__.py" in fault_in(config)


def test_a_package_with_modules_and_data_is_loaded_afresh_when_any_of_them_changes(project):
    files = {
        "pack/__init__.py": "from pack.parts import setup",
        "pack/parts.py": """
            from importlib.resources import files
            NAME = files("pack").joinpath("name.txt").read_text()
            def setup(bot): bot.add_condition(NAME, lambda game: True)
        """,
    }
    for folder, name in (("new", "doom"), ("old", "gloom"), ("old", "boom")):
        config = project(None, "plugins: [pack]", folder, **files, **{"pack/name.txt": name})
        assert added_conditions(load(config)) == (name,)


def test_an_installed_module_is_not_mistaken_for_a_file_of_its_name(project, monkeypatch):
    files = {"fleabag/__init__.py": EMPTY, "fleabag/micro.py": EMPTY}
    installed = project(None, "plugins: [fleabag]", "site", **files).parent
    monkeypatch.syspath_prepend(installed)
    load(project(None, "plugins: [fleabag]", "near", **{"fleabag.py": EMPTY}))
    (plugin,) = load(project(None, "plugins: [fleabag.micro]"))
    assert (plugin.name, plugin.source.root) == ("fleabag.micro", installed / "fleabag")


def test_only_the_config_loads_a_plugin(project):
    opening = "steps: [9 pool, if doom then drone]"
    config = project(None, "openings: {folders: [.]}", **{"doom.py": EMPTY, "mine.yaml": opening})
    with pytest.raises(UserError, match="unknown condition 'doom'"):
        load_book(load_settings(config))
    assert "doom" not in sys.modules
