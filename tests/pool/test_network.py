"""The proxy, from real guests to servers that these tests start on loopback."""

import io
import shlex
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pyarrow
import pyarrow.parquet
import pytest

ROWS = 400_000  # more than a stream's window


class Bucket(BaseHTTPRequestHandler):
    """Serves one object at every path, with the ranges that S3 clients ask for."""

    protocol_version = "HTTP/1.1"

    def do_HEAD(self):
        self.server.requests.append(self.headers)
        body, size = self.server.body, len(self.server.body)
        first, last = self.headers.get("Range", "bytes=0-").removeprefix("bytes=").split("-")
        part = body[int(first) : int(last or size) + 1]
        self.send_response(206 if "Range" in self.headers else 200)
        self.send_header("Content-Range", f"bytes {first}-{int(first) + len(part) - 1}/{size}")
        self.send_header("Content-Length", len(part))
        self.send_header("Accept-Ranges", "bytes")
        self.send_header("ETag", '"1"')
        self.end_headers()
        return part

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Bucket) as server:
        server.requests, server.body = [], b"hello"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def allow(system, server, *hosts):
    return f"network.{system} = {[f'{host}:{server.server_port}' for host in hosts]}"


def fetch(session, url, host=None):
    """Has a program in the PostgreSQL guest fetch the URL."""
    script = (
        "import ssl, urllib.request as r;"
        f"request = r.Request({url!r}, headers={{'Host': {host!r}}} if {host!r} else {{}});"
        "print(r.urlopen(request, context=ssl._create_unverified_context()).read().decode())"
    )
    program = f"python3 -c {shlex.quote(script)}"
    return session.ask(
        f"CREATE TABLE IF NOT EXISTS t(a text); COPY t FROM PROGRAM $${program}$$; TABLE t", "postgresql"
    )


@pytest.mark.parametrize(
    "backend",
    [
        pytest.param("process", marks=pytest.mark.process),
        pytest.param("vm", marks=[pytest.mark.vm, pytest.mark.exhaustive]),
    ],
)
def test_clickhouse_reads_parquet_over_http_and_s3(connect, server, backend):
    file = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.table({"n": range(ROWS)}), file, compression="none")
    server.body = file.getvalue()
    session = connect(allow("clickhouse", server, "localhost", "127.0.0.1"))
    url = f"http://localhost:{server.server_port}/lake/numbers.parquet"
    for source in (f"url('{url}', Parquet)", f"s3('{url}', 'key', 'secret', Parquet)"):
        assert session.value(f"SELECT sum(n) FROM {source}", "clickhouse") == str(sum(range(ROWS)))
        session.ok("stop", "clickhouse")  # The way out comes back with a saved instance.
    assert any(each.get("Authorization", "").startswith("AWS4") for each in server.requests)


@pytest.mark.vm
def test_https_is_admitted_by_its_server_name(connect, server, tmp_path):
    pair = tmp_path / "pair.pem"
    make = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=localhost".split()  # noqa: SIM905
    subprocess.run([*make, "-keyout", pair, "-out", pair], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pair)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    session = connect(allow("postgresql", server, "localhost", "127.0.0.1"))
    assert fetch(session, f"https://localhost:{server.server_port}/").rows == [["hello"]]
    session.ok("stop", "postgresql")  # The way out comes back with a saved instance.
    assert fetch(session, f"https://localhost:{server.server_port}/").rows == [["hello"]] * 2


@pytest.mark.vm
def test_a_reply_arrives_whole_when_the_server_hangs_up_after_it(connect, server):
    server.body = b"x" * 3_000_000
    session = connect(allow("postgresql", server, "127.0.0.1"))
    assert fetch(session, f"http://127.0.0.1:{server.server_port}/").rows == [[server.body.decode()]]


@pytest.mark.vm
def test_refusals_are_shown_and_logged_and_reach_no_server(connect, server):
    session = connect(allow("postgresql", server, "localhost"))
    url = f"http://localhost:{server.server_port}/"
    assert "address that is not listed" in fetch(session, url).error["remedy"]
    assert "other.test" in fetch(session, url, host="other.test").error["remedy"]
    assert "is not an allowed host" in session.ok("log", "postgresql")["text"]
    assert not server.requests


@pytest.mark.vm
def test_there_is_no_way_out_by_default(connect, server):
    session = connect(allow("sqlite", server, "127.0.0.1"))
    assert fetch(session, f"http://127.0.0.1:{server.server_port}/").error["kind"] == "engine"
    assert session.value("SELECT string_agg(name, ' ') FROM pg_ls_dir('/sys/class/net') name", "postgresql") == "lo"
    assert not server.requests
