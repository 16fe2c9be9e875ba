import tempfile
from pathlib import Path

import pytest


@pytest.fixture
def server_folder(monkeypatch, tmp_path_factory):
    """Where this test's servers live, so that it never meets a real one. Its path is short enough
    for a socket's."""
    tmp_path_factory.getbasetemp()  # or, in the first test, it would be made in this folder
    with tempfile.TemporaryDirectory() as folder:
        for variable in ("LURCHER_SHM_DIR", "LURCHER_SOCKET_DIR", "TMPDIR"):
            monkeypatch.setenv(variable, folder)
        monkeypatch.setattr(tempfile, "tempdir", folder)
        yield Path(folder)
