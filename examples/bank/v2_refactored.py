"""A correct v2. It moves money in one statement, and fills a column that its migration adds."""

from v1 import Bank
from web import Json, Refusal


class Refactored(Bank):
    def move(self, payer: int, payee: int, amount: str) -> None:
        update = """
            UPDATE accounts SET balance = balance + change, moves = moves + 1
            FROM (VALUES (%s, -%s::numeric), (%s, %s::numeric)) AS leg (account, change)
            WHERE id = account AND balance + change >= 0 RETURNING id"""
        moved = [row["id"] for row in self.sql(update, payer, amount, payee, amount)]
        for number in (payer, payee):
            if number not in moved:
                self.account({}, str(number))
                raise Refusal(409, "not enough money")

    def totals(self, _: Json) -> Json:
        return self.one("SELECT sum(balance) AS balance, count(id) AS accounts FROM accounts")


if __name__ == "__main__":
    Refactored().serve()
