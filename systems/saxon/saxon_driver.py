"""Runs queries on the XML files of the working folder. lineup_agent/xquery.py has the protocol."""

import os
import re
import signal
import sys
import time
from pathlib import Path
from typing import Any

from saxonche import PySaxonApiError, PySaxonProcessor

STORE = re.compile(r"""(?m)^[ \t]*declare\s+option\s+local:store\s+["'](\w+)["']\s*;""")
SERIALIZE = """declare variable $items external; declare variable $name external;
if (empty($items) or $items instance of element() and name($items) = $name)
then $items ! serialize(., map { "method": "xml", "version": "1.1", "omit-xml-declaration": false() })
else error((), "local:store takes one element named " || $name || ", or nothing.")"""


class Session:
    def __init__(self, encoder: str) -> None:
        self._encoder = encoder
        self._saxon = PySaxonProcessor(license=False)
        self._saxon.set_configuration_property("http://saxon.sf.net/feature/xml-version", "1.1")
        self._context = None
        self._read_files()

    def _read_files(self) -> None:
        files = ", ".join(f'doc("{file.absolute().as_uri()}")' for file in sorted(Path().glob("[!.]*.xml")))
        self._context = self._evaluate(f"document {{ ({files}) }}").head

    def _evaluate(self, text: str, **variables: Any) -> Any:
        """The empty sequence is None."""
        processor = self._saxon.new_xquery_processor()
        if self._context is not None:
            processor.set_context(xdm_item=self._context)
        for name, value in variables.items():
            processor.set_parameter(name, value)
        return processor.run_query_to_value(query_text=text, encoding="utf-8")

    def _store(self, name: str, items: Any) -> None:
        file = Path(f"{name}.xml")
        if items is None or items.size == 0:
            file.unlink(missing_ok=True)
        else:
            text = self._evaluate(SERIALIZE, items=items, name=self._saxon.make_string_value(name, encoding="utf-8"))
            Path(".storing").write_bytes(text.head.get_string_value(encoding="utf-8").encode())
            os.replace(".storing", file)
        self._read_files()

    def answer(self, text: str, limit: int) -> str:
        started = time.perf_counter()
        items = self._evaluate(text)
        if store := STORE.search(text):
            self._store(store[1], items)
            items = None
        seconds = time.perf_counter() - started
        if items is None or items.size == 0:
            return f"{seconds}\n[]"
        if items.size > limit:
            items = self._evaluate(f"declare variable $items external; subsequence($items, 1, {limit})", items=items)
        return f"{seconds}\n{self._evaluate(self._encoder, items=items).head.get_string_value(encoding='utf-8')}"


def main(encoder: Path, query: Path, reply: Path) -> None:
    session = Session(encoder.read_text())
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Saxon cannot be interrupted, so a cancel ends this program
    for limit in sys.stdin:
        try:
            answer = session.answer(query.read_bytes().decode(), int(limit))
        except PySaxonApiError as error:
            answer = f"error\n{error}"
        reply.write_bytes(answer.encode())
        print("\0end of reply\0", flush=True)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
