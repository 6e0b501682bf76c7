"""A faulty v2. It adds up one page of accounts, which is all of them on a developer's machine."""

from v1 import Bank
from web import Json


class SmallTable(Bank):
    def totals(self, _: Json) -> Json:
        page = self.sql("SELECT balance FROM accounts ORDER BY id LIMIT 1000")
        return {"accounts": len(page), "balance": sum(row["balance"] for row in page)}


if __name__ == "__main__":
    SmallTable().serve()
