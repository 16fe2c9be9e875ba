from textwrap import dedent

import pytest

from tests.hosts.folders import server_folder  # noqa: F401
from tests.lab.conftest import arena  # noqa: F401


@pytest.fixture
def project(tmp_path):
    """Writes a config and files beside it. Line 1 of a plugin imports the API."""

    def write(plugin=None, config="plugins: [hound.py]", folder="my bot", **files):
        if plugin is not None:
            files["hound.py"] = f"from bot.api import *\n{dedent(plugin).strip()}\n"
        for name, text in (files | {"config.yaml": config}).items():
            path = tmp_path / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(dedent(text), encoding="utf-8")
        return tmp_path / folder / "config.yaml"

    return write
