"""VictoriaMetrics on a single node."""

from lineup_agent.process import Server, run
from lineup_agent.promql import PromQlAdapter


class Engine(PromQlAdapter):
    port = 8428
    health_path = "/health"

    def serve(self) -> Server:
        return Server(
            "victoria-metrics",
            f"-httpListenAddr=127.0.0.1:{self.port}",
            f"-storageDataPath={self.folder / 'storage'}",
            "-retentionPeriod=100y",
            "-maxLabelsPerTimeseries=2000",
            "-maxLabelNameLen=4096",
            "-maxLabelValueLen=65535",
            "-search.disableCache",
            # It holds the series that each selector matched, and can hide a new one for ten seconds.
            "-storage.cacheSizeIndexDBTagFilters=1",
            "-search.maxQueryDuration=1000h",  # the user has a timeout of their own
            "-search.maxLabelsAPIDuration=10m",
            "-search.maxQueryLen=1MiB",
            "-search.maxUniqueTimeseries=1000000000",
            "-search.maxSeriesPerAggrFunc=1000000000",
            "-loggerLevel=WARN",
        )

    def version(self) -> str:
        return run("victoria-metrics", "-version").strip().removeprefix("victoria-metrics-v")

    def publish(self) -> None:
        self.call("POST", "/internal/force_flush")

    def flush(self) -> None:
        # Short of stopping, only a snapshot has it write to files what it holds in memory.
        snapshot = self.call_json("POST", "/snapshot/create")["snapshot"]
        self.call("POST", f"/snapshot/delete?snapshot={snapshot}")
