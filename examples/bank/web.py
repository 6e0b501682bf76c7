"""What every version of the bank shares: routing, JSON and one transaction for each request."""

import json
import os
import re
import traceback
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any, ClassVar

import psycopg2
from psycopg2.extras import RealDictCursor

Json = dict[str, Any]


class Refusal(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Application:
    # From "METHOD /path", as a regular expression, to the method that gets the body and the path's groups.
    routes: ClassVar[dict[str, str]] = {}

    def __init__(self) -> None:
        self.database = psycopg2.connect(os.environ["DATABASE_URL"], cursor_factory=RealDictCursor)

    def sql(self, statement: str, *values: object) -> list[Json]:
        with self.database.cursor() as cursor:
            cursor.execute(statement, values or None)
            return list(cursor) if cursor.description else []

    def answer(self, request: str, body: bytes) -> tuple[int, object]:
        try:
            for route, name in self.routes.items():
                if match := re.fullmatch(route, request):
                    with self.database:
                        reply = getattr(self, name)(json.loads(body or b"{}"), *match.groups())
                    return 201 if request.startswith("POST") else 200, reply
            raise Refusal(404, "no such page")
        except Refusal as refusal:
            return refusal.status, {"error": str(refusal)}
        except Exception:
            traceback.print_exc()
            return 500, {"error": "internal error"}

    def serve(self) -> None:
        answer = self.answer

        class Handler(BaseHTTPRequestHandler):
            def handle_any(self) -> None:
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                status, reply = answer(f"{self.command} {self.path}", body)
                text = json.dumps(reply, default=str).encode()
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                self.send_header("Content-Length", str(len(text)))
                self.end_headers()
                self.wfile.write(text)

            def log_request(self, *_: object) -> None:
                pass

            do_GET = do_POST = do_PUT = do_DELETE = handle_any

        HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
