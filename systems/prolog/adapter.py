"""SWI-Prolog. Each table is a file of facts, which driver.pl asserts when it starts."""

import json
from collections.abc import Iterator
from pathlib import Path

from lineup_agent.adapter import Column, EngineError, Result, Row, Table
from lineup_agent.cells import without_types
from lineup_agent.columns import base_type, column_batches, convert, unique_names
from lineup_agent.commandline import CommandLineAdapter
from lineup_agent.tally import rows_of
from prolog_terms import TERMS, atom, snake_case, untagged

SCAN_ROWS = 65536
parse = json.JSONDecoder(object_hook=untagged, strict=False).decode


class Engine(CommandLineAdapter):
    changes_in_memory = True

    def command(self) -> list[str | Path]:
        return ["swipl", "--no-packs", "--no-tty", "-f", "none", Path(__file__).with_name("driver.pl"), "--"]

    def decode(self, reply: bytes) -> Result:
        heading, _, rest = reply.decode(errors="replace").partition("\n")
        if heading == "error":
            raise EngineError(rest.strip())
        names, *rows = map(parse, rest.split("\n")[:-1])
        return Result.of_values(names, rows, parse(heading))

    def _rows(self, goal: str) -> Iterator[Row]:
        result = self.query(goal, SCAN_ROWS)
        return iter(without_types(rows_of(result.batches), [column.type == "mixed" for column in result.columns]))

    def start(self) -> str:
        ((*numbers,),) = self._rows("current_prolog_flag(version_data, swi(Major, Minor, Patch, _)).")
        return ".".join(map(str, numbers))

    def load(self, table: Table) -> None:
        names = unique_names(snake_case(column.name) for column in table.columns)
        terms = [TERMS.get(base_type(column.type), str) for column in table.columns]
        path = self.folder / f"{len([*self.folder.glob('*.facts')]):05}.facts"
        self.query("true.", 1)  # A driver that started later would find the file by itself.
        with path.open("w", encoding="utf-8") as file:
            file.write(f"table({atom(snake_case(table.name))}, [{','.join(map(atom, names))}]).\n")
            for batch in column_batches(table):
                columns = [convert(cells, term, "null") for cells, term in zip(batch, terms, strict=True)]
                file.writelines(f"[{','.join(row)}].\n" for row in zip(*columns, strict=True))
        self.query(f"lineup_load({atom(path.name)}).", 1)

    def scan(self, table: Table) -> Iterator[Row]:
        for start in range(0, table.rows + 1, SCAN_ROWS):
            yield from self._rows(f"offset({start}, row({atom(snake_case(table.name))}, Row)).")

    def schema(self) -> dict[str, list[Column]]:
        tables: dict[str, list[Column]] = {}
        for table, name in self._rows("lineup_column(_T, _C), atom_string(_T, Table), atom_string(_C, Column)."):
            tables.setdefault(table or "", []).append(Column(name or "", "term"))
        return tables

    def reseed(self, seed: int) -> None:
        self.query(f"set_random(seed({seed})).", 1)
