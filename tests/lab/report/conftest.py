import pytest

from tests.recorded import record_raid


@pytest.fixture(scope="session")
def raid_file(tmp_path_factory):
    return record_raid(tmp_path_factory.mktemp("recordings"))
