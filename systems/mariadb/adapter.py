from collections.abc import Sequence

from lineup_agent.mysql import MySqlAdapter


class Engine(MySqlAdapter):
    collation = "utf8mb4_nopad_bin"

    def command(self) -> Sequence[str]:
        return [
            "mariadbd",
            f"--character-set-collations=utf8mb4={self.collation}",
            "--query-cache-type=OFF",
            # Without a word to the client, a recursive query would stop after 1,000 rounds.
            "--max-recursive-iterations=4294967295",
            "--skip-ssl",
        ]
