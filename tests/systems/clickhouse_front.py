"""Stands in for the HTTP interface of a ClickHouse server. The engine behind it is the real one, as chDB."""

import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from chdb import _chdb

SETTINGS = dict(word.removeprefix("--").split("=", 1) for word in sys.argv[1:])
SESSIONS = {}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        options = dict(parse_qsl(urlsplit(self.path).query))
        statement = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if statement.startswith("KILL QUERY"):  # chDB takes no query_id
            statement = "KILL QUERY WHERE 1 ASYNC"
        session = options.get("session_id")
        if session not in SESSIONS:
            SESSIONS[session] = _chdb.connect(SETTINGS["path"])
        try:
            status, reply = 200, SESSIONS[session].query(statement, options["default_format"]).bytes()
        except RuntimeError as error:
            status, reply = 500, str(error).encode()
        self.send_response(status)
        self.end_headers()
        self.wfile.write(reply)


ThreadingHTTPServer((SETTINGS["listen_host"], 8123), Handler).serve_forever()
