import os
import shutil
import subprocess
import sys
from typing import Literal

import pytest
from pydantic import BaseModel

from bot.settings import load_settings, shipped_folder
from bot.userfiles import MAX_BYTES, UserError, load_model

CLEAN = "openings:\n  pinned:\n    Café: 4 pool\nproduction:\n  policy: classic\n"


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "mine.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(path)

    return load


def test_an_override_changes_only_its_own_keys(load):
    shipped = load_settings()
    mine = load("production: {window: 7}\nopenings: {weights: {terran: {4 pool: 9}}}")
    assert mine.production.window == 7
    assert mine.production.policy == shipped.production.policy
    assert mine.openings.weights["terran"] == shipped.openings.weights["terran"] | {"4 pool": 9}
    assert mine.openings.weights["zerg"] == shipped.openings.weights["zerg"]


@pytest.mark.parametrize("content", ["", "# nothing\n", "---\n", "combat:\n  # attack: false\n"])
def test_an_empty_override_changes_nothing(load, content):
    assert load(content) == load_settings()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", " \t\n"),
        CLEAN.replace("Café: 4 pool", "\u201cCafé\u201d: \u20184 pool\u2019"),
        CLEAN.replace("classic", "\u201eclassic\u201c"),
        CLEAN.replace("4 pool", "4\u00a0pool"),
        CLEAN.replace("policy: classic", "Policy :  CLASSIC"),
    ],
)
def test_a_file_as_editors_save_it_reads_the_same(load, content):
    assert load(content) == load(CLEAN)


@pytest.mark.parametrize("respell", [str.upper, lambda name: name.replace(" ", "_")])
def test_an_override_replaces_a_weight_that_it_spells_another_way(load, respell):
    shipped = load_settings().openings.weights["terran"]
    name, *others = shipped
    mine = load(f"openings:\n  weights:\n    terran:\n      {respell(name)}: 77")
    assert list(mine.openings.weights["terran"]) == [respell(name), *others]
    assert mine.openings.weights["terran"][respell(name)] == 77
    assert mine.line("openings", "weights", "terran", respell(name)).number == 4


@pytest.mark.parametrize(("written", "value"), [("2,5", 2.5), ("2.500", 2.5), ("1 000", 1000)])
def test_a_number_with_one_meaning_is_read(load, written, value):
    assert load(f"game:\n  frame_budget_ms: {written}").game.frame_budget_ms == value


@pytest.mark.parametrize("name", ["\u201cA\u201d or \u201cB\u201d", "Bob\u2019s"])
def test_curly_quotes_within_a_name_are_kept(load, name):
    assert load(f"openings:\n  pinned:\n    {name}: 4 pool").openings.pinned == {name: "4 pool"}


def test_names_stay_text(load):
    pinned = load("openings:\n  pinned: {No: 973, 007: 4 pool}").openings.pinned
    assert pinned == {"No": "973", "007": "4 pool"}


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        ("game: {}\nproductoin: {}", 2, "did you mean 'production'"),
        ("production:\n  polcy: strict", 2, "did you mean 'policy'"),
        ("production:\n  policy: forcast", 2, "did you mean 'forecast'"),
        ("production:\n  policy:", 2, "has no value"),
        ("production:\n  window: 1\n  Window: 2", 3, "first on line 2"),
        ("production:\n  window: -1", 2, "greater than or equal to 0"),
        ("game:\n  frame_budget_ms: nan", 2, "finite"),
        ("game: 3", 1, "should be 'key: value' lines"),
        ("openings:\n  weights:\n    teran: {4 pool: 1}", 3, "did you mean 'terran'"),
        ("openings:\n  weights:\n    zerg: {4 pool: 2,5}", 3, "'5' has no value"),
        ("openings:\n  weights:\n    zerg:\n      4-pool: 9\n      4 pool: 0", 5, "as '4-pool'"),
        ("openings:\n  pinned:\n    Café: a\n    cafe\u0301: b", 4, "first on line 3"),
        ("openings:\n  pinned:\n    Bot: \u201c4 #1\u201d", 3, "curly quotes"),
        ("openings:\n  folders: [\u201ca, b\u201d]", 2, "curly quotes"),
        ("production:\n  window: 10.000", 2, "write 10000"),
        ("game:\n  frame_budget_ms: 1,000", 2, "thousands or a fraction"),
        ("game:\n\tresign: true", 2, "plain spaces"),
        ("game:\n  resign:\u00a0true", 2, "non-breaking"),
        ("```yaml\ngame: {}\n```", 1, "Markdown"),
        ("game: {}\n---\ncombat: {}", 3, "second YAML document"),
        ("game: &a {}\ncombat: *a", 2, "aliases"),
        ("game: " + "[" * 50, 1, "nested deeper"),
        ("#" * (MAX_BYTES + 1), 1, "64 KB"),
        (CLEAN.encode("cp1252"), 3, "save the file as UTF-8"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_named_with_its_line(load, tmp_path, content, line, message):
    with pytest.raises(UserError) as caught:
        load(content)
    assert str(caught.value).startswith(f"{tmp_path / 'mine.yaml'}:{line}: ")
    assert message in str(caught.value)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"absent\.yaml:1: cannot be read"):
        load_settings(tmp_path / "absent.yaml")


def test_folders_are_relative_to_the_file_that_names_them(load, tmp_path):
    assert load("openings: {folders: [builds]}").openings.folders == [tmp_path / "builds"]


@pytest.mark.parametrize("home", ["bot/shipped", "."], ids=["installed", "bundle"])
def test_the_config_is_found_in_or_beside_the_package(tmp_path, home):
    (tmp_path / "bot" / home.removeprefix("bot/")).mkdir(parents=True)
    shutil.copytree(shipped_folder() / "bot", tmp_path / "bot", dirs_exist_ok=True)
    config = (shipped_folder() / "config.yaml").read_text(encoding="utf-8")
    edited = config.replace("resign: true", "resign: false")
    (tmp_path / home / "config.yaml").write_text(edited, encoding="utf-8")
    code = "from bot.settings import load_settings; print(load_settings().game.resign)"
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=env)
    assert printed.strip() == b"False"


def test_any_model_can_be_loaded(tmp_path):
    class Versioned(BaseModel):
        version: Literal[1]
        limit: int | None = 5

    (tmp_path / "a.yaml").write_text("Version: 1\nlimit: 43_200")
    assert load_model(tmp_path / "a.yaml", Versioned) == Versioned(version=1, limit=43_200)
