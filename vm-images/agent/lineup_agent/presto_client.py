"""The HTTP protocol of Presto and Trino, which differ in the first word of their headers."""

import json
from collections.abc import Generator
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPMessage
from typing import Any
from urllib.parse import urlsplit

from .adapter import EngineError

PORT = 8080
# The request header that lists a session's pairs, and the reply headers that add and remove one.
_LISTS = {"Session": ("Set-Session", "Clear-Session"), "Prepared-Statement": ("Added-Prepare", "Deallocated-Prepare")}
_SINGLES = {"Catalog": "Set-Catalog", "Schema": "Set-Schema", "Path": "Set-Path"}
_SINGLES["Transaction-Id"] = "Started-Transaction-Id"


class Client:
    """The server keeps no session. It tells the client what to remember, and gets that with each statement."""

    def __init__(self, product: str) -> None:
        self._prefix = f"X-{product}-"
        self._connection = HTTPConnection("127.0.0.1", PORT)
        self._state = {"User": "lineup", "Catalog": "memory", "Schema": "default", "Time-Zone": "UTC"}
        self._state |= {"Transaction-Id": "NONE", "Client-Capabilities": "PATH,PARAMETRIC_DATETIME"}
        self._lists: dict[str, dict[str, str]] = {name: {} for name in _LISTS}
        self._next = ""
        self.stats: dict[str, Any] = {}

    def pages(self, statement: str) -> Generator[dict[str, Any], None, None]:
        """The replies to a statement. Closing the generator ends the statement."""
        # A connection from before a snapshot, or one that was idle, may have been closed by the server.
        self._connection.close()
        try:
            page = self._request("POST", "/v1/statement", statement.encode())
            while True:
                self._next = urlsplit(page.get("nextUri", ""))._replace(scheme="", netloc="").geturl()
                self.stats = page["stats"]
                if error := page.get("error"):
                    raise EngineError(error.get("message") or error["errorName"])
                yield page
                if not self._next:
                    return
                page = self._request("GET", self._next)
        finally:
            self.cancel()
            self._next = ""

    def cancel(self) -> None:
        """On any thread."""
        if path := self._next:
            with suppress(OSError, HTTPException), closing(HTTPConnection("127.0.0.1", PORT)) as other:
                other.request("DELETE", path, headers={self._prefix + "User": self._state["User"]})
                other.getresponse()

    def close(self) -> None:
        self._connection.close()

    def _request(self, method: str, path: str, body: bytes | None = None) -> dict[str, Any]:
        fields = self._state | {name: ",".join(pairs.values()) for name, pairs in self._lists.items() if pairs}
        self._connection.request(method, path, body, {self._prefix + name: value for name, value in fields.items()})
        reply = self._connection.getresponse()
        content = reply.read()
        if reply.status != 200:
            raise EngineError(f"{reply.status} {reply.reason}: {content.decode(errors='replace')}")
        self._remember(reply.headers)
        page: dict[str, Any] = json.loads(content)
        return page

    def _remember(self, headers: HTTPMessage) -> None:
        for name, setter in _SINGLES.items():
            if value := headers[self._prefix + setter]:
                self._state[name] = value
        if headers[self._prefix + "Clear-Transaction-Id"]:
            self._state["Transaction-Id"] = "NONE"
        for name, (adder, remover) in _LISTS.items():
            for pair in headers.get_all(self._prefix + adder, ()):
                self._lists[name][pair.partition("=")[0]] = pair
            for key in headers.get_all(self._prefix + remover, ()):
                self._lists[name].pop(key, None)
