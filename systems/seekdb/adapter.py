import fcntl
from pathlib import Path

from lineup_agent.machine import memory_mib
from lineup_agent.mysqlwire import MySqlWireAdapter
from lineup_agent.process import Server

VARIABLES = {
    "time_zone": "+00:00",
    "max_allowed_packet": 2**30,
    # The user has a timeout of their own, and a restored guest's clock has jumped.
    "wait_timeout": 365 * 86400,
    **dict.fromkeys(("ob_query_timeout", "ob_trx_timeout", "ob_trx_idle_timeout"), 10**15),  # microseconds
}


class Engine(MySqlWireAdapter):
    """Run as its Python package runs it: a process with only a local socket, which ends when no client has its lock."""

    collation = "utf8mb4_bin"  # which pads, but is the only bytewise one
    version_query = "SELECT SUBSTRING_INDEX(version(), '-v', -1)"
    schema_query = MySqlWireAdapter.schema_query.replace("'sys'", "'sys', 'oceanbase'")
    flushes_commits = True

    def serve(self) -> Server:
        run = self.folder / "run"
        run.mkdir(exist_ok=True)
        # Its log is no data, and belongs in the message of a failed start.
        if not (log := self.folder / "log").exists():
            log.symlink_to("/var/log")
        self.socket = str(run / "sql.sock")
        for stale in (Path(self.socket), run / "seekdb.pid"):
            stale.unlink(missing_ok=True)
        self.lock = (run / "seekdb.clients").open("w")
        fcntl.flock(self.lock, fcntl.LOCK_SH)
        parameters = {"memory_budget": f"{max(1024, memory_mib() // 2)}M", "log_disk_size": "2G"}
        return Server(
            *("seekdb", "--nodaemon", "--embedded", f"--base-dir={self.folder}", "--log-level=ERROR"),
            *(f"--parameter={name}={value}" for name, value in parameters.items()),
            *(f"--variable={name}={value}" for name, value in VARIABLES.items()),
            env={"TELEMETRY_ENABLED": "false", "LD_PRELOAD": "/usr/local/lib/any_interface.so"},
        )

    def stop(self) -> None:
        self.lock.close()
        super().stop()
