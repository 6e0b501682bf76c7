"""A faulty v2. It reads both its own references and v1's, but v1 cannot read its."""

from v1 import Bank


class NewIds(Bank):
    def new_reference(self) -> str:
        return "tr-" + super().new_reference()

    def checked(self, reference: str) -> str:
        return reference


if __name__ == "__main__":
    NewIds().serve()
