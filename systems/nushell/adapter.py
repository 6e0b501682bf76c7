"""Nushell. Tables and replies are MessagePack, which keeps its integers, floats, dates and bytes apart."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any

import msgpack
from lineup_agent import cells
from lineup_agent.adapter import EngineError, Result, Table
from lineup_agent.columns import column_batches, convert, with_floats
from lineup_agent.filetools import FileToolAdapter, records_result
from lineup_agent.process import run

NU = ("nu", "--no-config-file", "--no-history")


def instant(cell: str) -> Any:
    moment = datetime.fromisoformat(cell)
    since = moment.replace(tzinfo=moment.tzinfo or UTC) - datetime(1970, 1, 1, tzinfo=UTC)
    return msgpack.Timestamp(since.days * 86400 + since.seconds, since.microseconds * 1000)


READERS: dict[str, Callable[[str], Any]] = {
    "bool": lambda cell: cell == "true",
    "text": str,
    "bytes": bytes.fromhex,
    **dict.fromkeys(("int16", "int32", "int64"), int),
    **dict.fromkeys(("float32", "float64"), float),
    **dict.fromkeys(("date", "timestamp", "timestamptz"), instant),
}


def untagged(value: Any) -> Any:
    match value:
        case msgpack.Timestamp():
            second = msgpack.Timestamp(value.seconds).to_datetime().replace(tzinfo=None)
            return cells.Typed("timestamptz", f"{second}.{value.nanoseconds:09}".rstrip("0").rstrip(".") + "+00")
        case {"$nanoseconds": int(count)}:
            return cells.interval(0, 0, count)
        case dict():
            return {name: untagged(item) for name, item in value.items()}
        case list():
            return list(map(untagged, value))
    return value


class Engine(FileToolAdapter):
    extension = "msgpacks"
    type_names = {bool: "bool", int: "int", float: "float", str: "string", bytes: "binary", datetime: "datetime"}
    type_names |= {list: "list", dict: "record"}

    def start(self) -> str:
        return run("nu", "--version").strip()

    def write(self, table: Table, file: IO[bytes]) -> None:
        names = [column.name for column in table.columns]
        readers = [READERS[column.type] for column in with_floats(table).columns]
        pack = msgpack.Packer().pack
        for batch in column_batches(table):
            rows = zip(*map(convert, batch, readers), strict=True)
            file.writelines(pack(dict(zip(names, row, strict=True))) for row in rows)

    def read(self, file: IO[bytes]) -> Iterator[Any]:
        yield from msgpack.Unpacker(file, timestamp=3)

    def copy_command(self, path: Path) -> list[str | Path]:
        copy = f"open --raw r###'{path}'### | from msgpack --objects | each {{ to msgpack }} | bytes collect"
        return [*NU, "--no-newline", "--commands", copy + " | save --raw --append /dev/stdout"]

    def query(self, text: str, limit: int) -> Result:
        with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
            driver = shutil.copy(Path(__file__).with_name("driver.nu"), folder)
            query, reply = Path(folder, "query.nu"), Path(folder, "reply")
            query.write_bytes(text.encode())
            try:
                with self.running([*NU, driver, str(limit), reply]) as tool:
                    printed = tool.output.read(1 << 20).decode(errors="replace")
                    while tool.output.read(1 << 16):
                        pass
            except EngineError as error:
                raise EngineError(str(error).replace(str(query), "<query>").replace(folder + "/", "")) from None
            if not reply.exists():
                raise EngineError(f"{printed}{tool.messages}Nushell exited before the query had a value.")
            seconds, value = msgpack.unpackb(reply.read_bytes())
        # A query that only prints must not pass for NULL.
        value = printed if value is None and printed else untagged(value)
        return records_result([value], limit, seconds, printed + tool.messages or None)
