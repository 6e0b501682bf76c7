"""Systems made of a container image, which holds the host's awk as its engine."""

import gzip
import hashlib
import io
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import tarfile
import threading
from pathlib import Path
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

import pytest
from machines.roots import toolchain

MANIFEST = """
format = 1
name = "awk"
version = "1"
language = "awk"
language_name = "AWK"
syntax = "AWK"
licence = "GPL-2.0-only"
homepage = "https://example.org"
"""
ADAPTER = """
import shutil
import subprocess

from lineup_agent import cells, container
from lineup_agent.adapter import Adapter, EngineError, Result, Stopwatch


class Engine(Adapter):
    def start(self):
        self.image = container.{runner}
        return "1"

    def stop(self):
        {stop}

    def ready(self):
        return True

    def awk(self, program, table):
        command = self.image.command({name}program, self.folder / table, env={{"ADDED": "by the adapter"}})
        self.running = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=-1, stderr=-1)
        output, errors = self.running.communicate()
        if self.running.returncode:
            raise EngineError(errors.decode())
        return list(cells.decode_rows(output))

    def load(self, table):
        shutil.copyfile(table.tsv, self.folder / table.name)

    def scan(self, table):
        return self.awk("1", table.name)

    def query(self, text, limit):
        with Stopwatch() as watch:
            rows = self.awk(text, "hits")
        return Result.of_values(["value"], rows, watch.seconds)

    def cancel(self):
        self.running.terminate()

    def schema(self):
        return {{}}
"""
WAYS = {
    "oci": {"runner": 'Unpacked("awk")', "name": "", "stop": "pass"},
    "docker": {"runner": "Docker()", "name": '"awk", ', "stop": "self.image.stop()"},
}
# Each line shows that a part of the image's configuration, or one of its layers, has its effect.
QUESTION = """
END {
    print NR; print ENVIRON["SET"]; print ENVIRON["ADDED"]
    getline line < "note"; print line
    print (getline line < "removed"); print (getline line < "/usr/bin/python3")
    while ((getline line < "/proc/self/status") > 0) if (split(line, words) && words[1] == "Uid:") print words[2]
}"""
EXPECTED = [[line] for line in ("10000", "by the image", "by the adapter", "second layer", "-1", "-1", "4321")]


def tar_of(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name.lstrip("/"))
            entry.size, entry.mode = len(content), 0o755
            archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


def awk_image():
    """An OCI layout of two layers. The same awk gives the same bytes, so its Lineup image is built once."""
    awk = shutil.which("awk")
    libraries = re.findall(r"(/\S+) \(0x", subprocess.check_output(["ldd", awk], text=True))
    programs = {name: open(name, "rb").read() for name in libraries}  # noqa: SIM115
    programs["/bin/awk"] = open(awk, "rb").read()  # noqa: SIM115
    layers = [
        tar_of({**programs, "/srv/note": b"first layer\n", "/srv/removed": b"still here\n"}),
        tar_of({"/srv/note": b"second layer\n", "/srv/.wh.removed": b""}),
    ]
    files = {"oci-layout": b'{"imageLayoutVersion": "1.0.0"}'}

    def digest(content):
        return f"sha256:{hashlib.sha256(content).hexdigest()}"

    def blob(kind, content):
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        files[f"blobs/{digest(content).replace(':', '/')}"] = content
        return {"mediaType": f"application/vnd.oci.image.{kind}", "digest": digest(content), "size": len(content)}

    settings = {"Entrypoint": ["/bin/awk"], "Env": ["SET=by the image"], "User": "4321:4321", "WorkingDir": "/srv"}
    rootfs = {"type": "layers", "diff_ids": list(map(digest, layers))}
    manifest = {
        "schemaVersion": 2,
        "config": blob(
            "config.v1+json", {"architecture": "amd64", "os": "linux", "config": settings, "rootfs": rootfs}
        ),
        "layers": [blob("layer.v1.tar+gzip", gzip.compress(layer, mtime=0)) for layer in layers],
    }
    files["index.json"] = json.dumps({"schemaVersion": 2, "manifests": [blob("manifest.v1+json", manifest)]}).encode()
    return files


def write_system(lineup, system, way, source):
    folder = lineup.home / "config/systems" / system
    (folder / "files").mkdir(parents=True)
    (folder / "system.toml").write_text(MANIFEST)
    (folder / "install").write_text(f"install-{way} awk {source}\n")
    (folder / "adapter.py").write_text(ADAPTER.format(**WAYS[way]))
    return folder


@pytest.fixture
def registry(tmp_path):
    """Debian's own registry server, on loopback, with a certificate of its own. Gives its address and that file."""
    server = Path(toolchain('echo "$toolchain"')) / "registry/usr/bin/docker-registry"
    certificate, key = tmp_path / "registry.pem", tmp_path / "registry.key"
    subject = ["-subj", "/CN=registry", "-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *subject], check=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    http = {"addr": address, "tls": {"certificate": str(certificate), "key": str(key)}}
    settings = {"version": "0.1", "storage": {"inmemory": {}}, "http": http}
    (tmp_path / "registry.yml").write_text(json.dumps(settings))
    with subprocess.Popen([server, "serve", tmp_path / "registry.yml"], stderr=subprocess.PIPE, text=True) as process:
        assert any("listening on" in line for line in process.stderr)
        threading.Thread(target=process.stderr.read, daemon=True).start()
        yield address, certificate
        process.terminate()


def push(address, certificate, files):
    """Gives the digest of the image."""
    opener = build_opener(ProxyHandler({}), HTTPSHandler(context=ssl.create_default_context(cafile=certificate)))
    (entry,) = json.loads(files["index.json"])["manifests"]
    blobs = {name.removeprefix("blobs/").replace("/", ":"): data for name, data in files.items() if "blobs/" in name}
    manifest = blobs.pop(entry["digest"])
    for digest, data in blobs.items():
        place = opener.open(f"https://{address}/v2/tools/awk/blobs/uploads/", b"").headers["Location"]
        opener.open(
            Request(f"{place}&digest={digest}", data, {"Content-Type": "application/octet-stream"}, method="PUT")
        )
    url = f"https://{address}/v2/tools/awk/manifests/1"
    opener.open(Request(url, manifest, {"Content-Type": entry["mediaType"]}, method="PUT"))
    return entry["digest"]


@pytest.mark.process
@pytest.mark.exhaustive
def test_an_image_is_pulled_from_a_registry(private, registry):
    address, certificate = registry
    digest = push(address, certificate, awk_image())
    trusted = Path(os.environ.get("SSL_CERT_FILE", os.devnull)).read_text()
    certificate.with_suffix(".all").write_text(certificate.read_text() + trusted)
    env = {"SSL_CERT_FILE": str(certificate.with_suffix(".all")), "no_proxy": "127.0.0.1"}

    write_system(private, "awk-pulled", "oci", f"docker://{address}/tools/awk@{digest}")
    assert private.ok("query", "awk-pulled", "--dataset", "hits:10k", QUESTION, env=env)["rows"] == EXPECTED

    write_system(private, "awk-absent", "oci", f"docker://{address}/tools/awk@sha256:{'0' * 64}")
    outcome = private("query", "awk-absent", "--no-data", "1", env=env)
    assert outcome.returncode == 2 and "manifest unknown" in outcome.stderr
    for image in private.home.glob("cache/images/awk-pulled@*"):  # Its key holds the port.
        shutil.rmtree(image)


@pytest.mark.parametrize(
    "way",
    [
        pytest.param("oci", marks=pytest.mark.process, id="oci-process"),
        *(pytest.param(way, marks=[pytest.mark.vm, pytest.mark.exhaustive]) for way in WAYS),
    ],
)
def test_an_engine_runs_from_a_container_image(private, way):
    system = f"awk-{way}"
    folder = write_system(private, system, way, "oci-archive:files/awk.tar")
    (folder / "files/awk.tar").write_bytes(tar_of(awk_image()))
    query = ["query", system, "--dataset", "hits:10k", "--workspace", "containers"]

    assert private.ok(*query, QUESTION)["rows"] == EXPECTED
    assert "awk" in private(*query, "{ faulty").stderr
    assert private(*query, "--timeout", "15", "BEGIN { while (1) ; }").returncode == 2
    assert private.ok(*query, "END { print NR }")["rows"] == [["10000"]]
    assert {entry["id"]: entry["language_name"] for entry in private.ok("systems")}[system] == "AWK"
