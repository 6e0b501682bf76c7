"""The family of engines that are servers with an HTTP interface."""

import copy
import json
import re
import socket
import string
from abc import abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPResponse
from typing import Any
from urllib.parse import quote

from .adapter import Adapter, EngineError, Stopwatch
from .process import Server

_REQUEST_LINE = re.compile(r"(?:\s*(?:#|//).*\n)*\s*(GET|POST|PUT|DELETE)[ \t]+(\S+)[ \t\r]*(?:\n|\Z)")
_READY_SECONDS = 10


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    body: str = ""
    content_type: str = "application/json"
    accept: str = ""


def parse_request(text: str) -> Request | None:
    """Reads a request as API consoles write it: comments, a line such as `GET /path`, and then the body."""
    line = _REQUEST_LINE.match(text)
    if not line:
        return None
    body = text[line.end() :].strip()
    # Bodies of one document to a line must end with a line feed.
    return Request(line[1], "/" + quote(line[2].removeprefix("/"), safe=string.punctuation), body and body + "\n")


class HttpAdapter(Adapter):
    """Cancels by hanging up, which servers take as the sign to drop a request."""

    port: int
    health_path: str  # answers with success once the engine takes queries

    _server: Server
    _cancellable: socket.socket | None = None

    @abstractmethod
    def serve(self) -> Server:
        """Starts the engine, listening on `port`."""

    @abstractmethod
    def version(self) -> str: ...

    def explain(self, reply: bytes) -> str:
        """The engine's message in the body of a failure."""
        return reply.decode(errors="replace").strip()

    def start(self) -> str:
        self._server = self.serve()
        self._server.wait_until(self.ready)
        return self.version()

    def stop(self) -> None:
        self._server.stop()

    def ready(self) -> bool:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=_READY_SECONDS)) as connection:
            connection.request("GET", self.health_path)
            return connection.getresponse().status == 200

    def another_client(self) -> AbstractContextManager[Adapter]:
        return nullcontext(copy.copy(self))

    def call(self, method: str, path: str, body: str = "") -> bytes:
        """A request of the adapter's own, which a cancel leaves alone."""
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            return self.send(connection, Request(method, path, body)).read()

    def call_json(self, method: str, path: str, body: object = None) -> Any:
        return json.loads(self.call(method, path, "" if body is None else json.dumps(body)))

    def timed(self, request: Request, read: Callable[[HTTPResponse], bytes] = HTTPResponse.read) -> tuple[bytes, float]:
        """A user's request: the reply and the engine time. `read` may stop before the end."""
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.connect()
            self._cancellable = connection.sock
            with Stopwatch() as watch:
                response = self.send(connection, request)
                reply = read(response)
            response.close()
        return reply, watch.seconds

    def cancel(self) -> None:
        if self._cancellable:
            with suppress(OSError):  # the request is over
                self._cancellable.shutdown(socket.SHUT_RDWR)

    def send(self, connection: HTTPConnection, request: Request) -> HTTPResponse:
        headers = {"Content-Type": request.content_type} if request.body else {}
        if request.accept:
            headers["Accept"] = request.accept
        connection.request(request.method, request.path, request.body.encode() or None, headers)
        response = connection.getresponse()
        if response.status >= 400:
            raise EngineError(self.explain(response.read()) or response.reason)
        return response
