import pytest

from tests.hosts.folders import server_folder  # noqa: F401
from tests.lab.arena import Arena


@pytest.fixture
def arena(tmp_path, monkeypatch, server_folder):  # noqa: F811
    return Arena(tmp_path, monkeypatch)
