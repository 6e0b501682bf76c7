"""A faulty v2. It stores memos as ASCII, and no response shows that."""

from v1 import Bank


class DamagedField(Bank):
    def stored(self, memo: str) -> str:
        return memo.encode("ascii", "replace").decode()


if __name__ == "__main__":
    DamagedField().serve()
