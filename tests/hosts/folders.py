import tempfile
from pathlib import Path

import pytest


@pytest.fixture
def server_folder(monkeypatch):
    """Where this test's servers live, so that it never meets a real one. Its path is short enough
    for a socket's."""
    with tempfile.TemporaryDirectory() as folder:
        for variable in ("LURCHER_SHM_DIR", "LURCHER_SOCKET_DIR", "TMPDIR"):
            monkeypatch.setenv(variable, folder)
        monkeypatch.setattr(tempfile, "tempdir", folder)
        yield Path(folder)
