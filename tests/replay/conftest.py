import pytest
from replay.cluster import Cluster


@pytest.fixture(scope="session")
def cluster():
    server = Cluster("fsync=off")
    yield server
    server.close()
