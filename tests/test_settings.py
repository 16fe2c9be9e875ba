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
        CLEAN.replace("policy: classic", "Policy :  CLASSIC"),
    ],
)
def test_a_file_as_editors_save_it_reads_the_same(load, content):
    assert load(content) == load(CLEAN)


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
    for module in ("__init__.py", "settings.py", "userfiles.py"):
        shutil.copy(shipped_folder() / "bot" / module, tmp_path / "bot")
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
