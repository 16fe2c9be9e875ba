from tests.hosts.folders import server_folder  # noqa: F401
