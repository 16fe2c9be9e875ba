"""A real bundle, started as a ladder starts it. docs/contributing.md says how to run this."""

import json
import os
import shutil
import subprocess
import zipfile

import pytest

from tests.hosts.posix import ROOT
from tests.lab.arena import lurcher

PYTHON = os.environ.get("LURCHER_WIN64_PYTHON")
WINE = [os.environ["LURCHER_WINE"]] if "LURCHER_WINE" in os.environ else []


@pytest.mark.skipif(not PYTHON, reason="LURCHER_WIN64_PYTHON names no embeddable CPython")
def test_a_bundle_joins_in_time_plays_and_learns(tmp_path):
    bundle, starcraft = tmp_path / "bundle.zip", tmp_path / "Star Craft"
    lurcher("bundle", "--ladder", "aiide", "--win64", "--python", PYTHON, "--out", bundle)
    with zipfile.ZipFile(bundle) as archive:
        archive.extractall(starcraft)
    data = (starcraft / "Lurcher").rename(starcraft / "bwapi-data")
    shipped = set(data.glob("AI/**/*"))
    for package in ("bot", "tests"):  # for the server, which needs the practice engine
        shutil.copytree(ROOT / package, tmp_path / "host" / package)

    ai = r"Star Craft\bwapi-data\AI"
    server = [data / "AI/Lurcher.exe", "-B", r"host\tests\hosts\windows.py"]
    command = [*WINE, *server, "cmd", "/c", rf"{ai}\run_proxy.bat"]
    ladder = subprocess.run(command, cwd=tmp_path, input="", capture_output=True, text=True)
    assert ladder.returncode == 0, ladder.stderr
    print(ladder.stdout)
    report = json.loads(ladder.stdout)
    game = json.loads(report["output"])
    assert (report["status"], game["result"], game["errors"]) == (0, "win", 0)
    (learned,) = data.glob("write/*.json")
    assert json.loads(learned.read_text())["games"][0]["result"] == "win"
    assert set(data.glob("AI/**/*")) == shipped
