"""The bank as it runs today."""

import secrets
from typing import ClassVar

from web import Application, Json, Refusal


class Bank(Application):
    routes: ClassVar[dict[str, str]] = {
        r"POST /accounts": "open_account",
        r"GET /accounts/(\d+)": "account",
        r"PUT /accounts/(\d+)/owner": "rename",
        r"GET /accounts/(\d+)/transfers": "statement",
        r"POST /transfers": "transfer",
        r"GET /transfers/([\w-]+)": "receipt",
        r"GET /totals": "totals",
    }

    def one(self, statement: str, *values: object) -> Json:
        if rows := self.sql(statement, *values):
            return rows[0]
        raise Refusal(404, "not found")

    def open_account(self, body: Json) -> Json:
        insert = "INSERT INTO accounts (owner, balance) VALUES (%s, %s) RETURNING id, owner, balance, opened_at"
        return self.one(insert, body["owner"], body["deposit"])

    def account(self, _: Json, number: str) -> Json:
        return self.one("SELECT id, owner, balance, opened_at FROM accounts WHERE id = %s", number)

    def rename(self, body: Json, number: str) -> Json:
        self.one("UPDATE accounts SET owner = %s WHERE id = %s RETURNING id", body["owner"], number)
        return {"id": int(number), "owner": body["owner"]}

    def statement(self, _: Json, number: str) -> list[Json]:
        rows = self.sql("SELECT reference, amount FROM transfers WHERE %s IN (payer, payee) ORDER BY made_at", number)
        return [row | {"reference": self.checked(row["reference"])} for row in rows]

    def transfer(self, body: Json) -> Json:
        self.move(body["payer"], body["payee"], body["amount"])
        reference = self.new_reference()
        insert = "INSERT INTO transfers (reference, payer, payee, amount, memo) VALUES (%s, %s, %s, %s, %s)"
        self.sql(insert, reference, body["payer"], body["payee"], body["amount"], self.stored(body["memo"]))
        return body | {"reference": reference}

    def receipt(self, _: Json, reference: str) -> Json:
        select = "SELECT reference, payer, payee, amount, made_at FROM transfers WHERE reference = %s"
        return self.one(select, self.checked(reference))

    def totals(self, _: Json) -> Json:
        return self.one("SELECT count(*) AS accounts, sum(balance) AS balance FROM accounts")

    def move(self, payer: int, payee: int, amount: str) -> None:
        if not self.one("SELECT balance >= %s AS enough FROM accounts WHERE id = %s", amount, payer)["enough"]:
            raise Refusal(409, "not enough money")
        self.sql("UPDATE accounts SET balance = balance - %s WHERE id = %s", amount, payer)
        self.one("UPDATE accounts SET balance = balance + %s WHERE id = %s RETURNING id", amount, payee)

    def new_reference(self) -> str:
        return secrets.token_hex(8)

    def checked(self, reference: str) -> str:
        return f"{int(reference, 16):016x}"

    def stored(self, memo: str) -> str:
        return memo


if __name__ == "__main__":
    Bank().serve()
