"""Prometheus, which scrapes nothing and gets its series by remote write."""

from lineup_agent.process import Server
from lineup_agent.promql import PromQlAdapter

# Without it, a name that is written through OTLP would be changed.
CONFIGURATION = "otlp: {translation_strategy: NoTranslation}\n"


class Engine(PromQlAdapter):
    port = 9090
    health_path = "/-/ready"

    def serve(self) -> Server:
        (self.folder / "prometheus.yml").write_text(CONFIGURATION)
        return Server(
            "prometheus",
            f"--config.file={self.folder / 'prometheus.yml'}",
            f"--web.listen-address=127.0.0.1:{self.port}",
            f"--storage.tsdb.path={self.folder / 'storage'}",
            "--storage.tsdb.retention.time=100y",
            "--web.enable-remote-write-receiver",
            "--web.enable-otlp-receiver",
            "--web.enable-admin-api",
            "--enable-feature=promql-experimental-functions",  # for sort_by_label and limitk
            "--query.timeout=1000h",  # the user has a timeout of their own
            "--web.read-timeout=1000h",
            "--log.level=warn",
        )

    def version(self) -> str:
        return str(self.call_json("GET", "/api/v1/status/buildinfo")["data"]["version"])
