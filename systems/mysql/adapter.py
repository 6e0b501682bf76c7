from collections.abc import Sequence

from lineup_agent.mysql import MySqlAdapter


class Engine(MySqlAdapter):
    collation = "utf8mb4_0900_bin"
    explain = "EXPLAIN FORMAT=TREE"

    def command(self) -> Sequence[str]:
        return [
            "mysqld",
            "--skip-log-bin",
            "--mysqlx=OFF",
            "--tls-version=",
            *(f"--{what}=OFF" for what in ("auto-generate-certs", "sha256-password-auto-generate-rsa-keys")),
            "--caching-sha2-password-auto-generate-rsa-keys=OFF",
        ]
