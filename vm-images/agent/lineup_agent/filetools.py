"""The family of tools that hold no data. Each table is a file of records, and each query starts the tool anew."""

import json
import os
import signal
import subprocess
import tempfile
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import IO, Any

from .adapter import Adapter, Column, EngineError, Result, Row, Table
from .tally import spelled

_MESSAGE_BYTES = 1 << 16  # the end of the standard error is kept
_SCHEMA_RECORDS = 100


def records_result(values: Iterable[Any], limit: int, seconds: float, raw: str | None = None) -> Result:
    """A row for each value, or for each item of a list. A field is a column, and a missing field is NULL."""
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    records = [item if isinstance(item, dict) else {"value": item} for item in islice(items, limit)]
    names = list({name: None for record in records for name in record})
    if records and not names:  # Without a column, they would pass for no rows.
        names = ["value"]
        records = [{"value": record} for record in records]
    return Result.of_values(names, [list(map(record.get, names)) for record in records], seconds, raw=raw)


@dataclass
class Run:
    output: IO[bytes]
    messages: str = ""  # the standard error, once the tool has ended


class FileToolAdapter(Adapter):
    extension: str
    type_names: Mapping[type, str]  # the tool's words for the values that `read` gives

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._index = folder / ".tables"
        self._process: subprocess.Popen[bytes] | None = None

    @abstractmethod
    def write(self, table: Table, file: IO[bytes]) -> None:
        """Writes the table's records."""

    @abstractmethod
    def read(self, file: IO[bytes]) -> Iterator[Any]:
        """The records of a table's file, or of the output of `copy_command`."""

    @abstractmethod
    def copy_command(self, path: Path) -> Sequence[str | Path]:
        """Has the tool parse a table's file and print its records."""

    def path(self, table: str) -> Path:
        return self.folder / f"{table.replace('/', '_')}.{self.extension}"

    def loaded(self) -> dict[str, list[str]]:
        """The dataset's tables in their order, with the columns that an empty file cannot show."""
        return dict(json.loads(self._index.read_bytes())) if self._index.exists() else {}

    @contextmanager
    def running(self, command: Sequence[str | Path]) -> Iterator[Run]:
        """The caller reads the output to its end. If the tool fails, what it said is the error."""
        with (
            tempfile.TemporaryFile(dir="/var/tmp") as errors,
            subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=errors,
                cwd=self.folder,
                start_new_session=True,
            ) as process,
        ):
            assert process.stdout
            self._process = process
            run = Run(process.stdout)
            try:
                yield run
                status = process.wait()
            finally:
                self.cancel()
                self._process = None
            errors.seek(max(0, errors.seek(0, os.SEEK_END) - _MESSAGE_BYTES))
            run.messages = errors.read().decode(errors="replace")
        if status:
            how = f"was ended by {signal.Signals(-status).name}" if status < 0 else f"exited with status {status}"
            raise EngineError(run.messages.rstrip() or f"The program {how}.")

    def cancel(self) -> None:
        if (process := self._process) and process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)

    def stop(self) -> None:
        """Nothing runs between queries."""

    def ready(self) -> bool:
        return True

    def another_client(self) -> AbstractContextManager[Adapter]:
        return nullcontext(type(self)(self.folder))

    def load(self, table: Table) -> None:
        with self.path(table.name).open("wb") as file:
            self.write(table, file)
        self._index.write_text(json.dumps(self.loaded() | {table.name: [column.name for column in table.columns]}))

    def scan(self, table: Table) -> Iterator[Row]:
        def rows() -> Iterator[list[Any]]:
            names = [column.name for column in table.columns]
            with self.running(self.copy_command(self.path(table.name))) as run:
                yield from ([record[name] for name in names] for record in self.read(run.output))

        return spelled(rows())

    def schema(self) -> dict[str, list[Column]]:
        loaded = {self.path(name): columns for name, columns in self.loaded().items()}
        paths = [*filter(Path.exists, loaded), *sorted({*self.folder.glob(f"*.{self.extension}")} - {*loaded})]
        return {path.stem: self._fields(path) or [Column(name, "") for name in loaded.get(path, [])] for path in paths}

    def _fields(self, path: Path) -> list[Column]:
        types: dict[str, str] = {}
        with suppress(ValueError, OSError), path.open("rb") as file:  # A query may have written anything there.
            for record in islice(self.read(file), _SCHEMA_RECORDS):
                for name, value in record.items() if isinstance(record, dict) else ():
                    types[name] = types.get(name) or self.type_names.get(type(value), "")
        return [Column(name, kind) for name, kind in types.items()]
