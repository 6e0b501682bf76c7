"""The adapter of the ClickHouse server, without the container image that test_check.py needs."""

import shutil
from pathlib import Path

import pytest

from .shipped import SYSTEMS

pytestmark = pytest.mark.process
ADAPTER = """
from pathlib import Path

import served
from lineup_agent.process import Server


class Engine(served.Engine):
    def serve(self, *settings):
        return Server("python3", Path(__file__).with_name("clickhouse_front.py"), *settings)
"""


@pytest.mark.about("clickhouse-server")
def test_it_conforms_behind_a_stand_in_for_the_http_interface(private):
    folder = Path(private.ok("new-system", "fronted", "--extends", "clickhouse")["folder"])
    shutil.copy(SYSTEMS / "clickhouse-server/adapter.py", folder / "served.py")
    shutil.copy(Path(__file__).with_name("clickhouse_front.py"), folder)
    (folder / "adapter.py").write_text(ADAPTER)
    (report,) = private("check", "fronted", "--dataset", "hits:10k", "--json", "--forget").json["systems"]
    outcomes = {
        check["name"]: check["detail"] for check in report["checks"] if check["outcome"] in ("failed", "missing")
    }
    assert outcomes == {} and len(report["checks"]) > 50
