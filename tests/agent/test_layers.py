"""Builds real layers on the real base."""

import os
import re
import signal
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import pytest

pytestmark = pytest.mark.process

IMAGES = Path(__file__).parents[2] / "vm-images"
MARK = "only-on-this-host"
RECIPE = f"""#!/bin/bash
# The settings arrive,
for setting in "$no_proxy" "$PIP_TRUSTED_HOST" "$GOPROXY" "$npm_config_noproxy"; do
    [[ $setting == *{MARK[:-1]}* ]]
done
grep -q {MARK[:-1]} "$SSL_CERT_FILE"
# but not those that have nothing to do with the network.
[ -z "${{PIP_REQUIRE_VIRTUALENV-}}${{SOME_SECRET-}}" ]

install-debian hello
install-pypi "six==$LINEUP_VERSION"
install-conda libzlib
build-stage <<'END'
install-debian ed
ed --version >/usr/local/share/built-with
END
cp files/note /usr/local/share/
"""


@pytest.fixture(scope="module")
def base(lineup):
    lineup.ok("prepare", "sqlite", "--dataset", "hits:10k")
    return max((lineup.home / "cache/images").glob("base@*"), key=os.path.getmtime)


@pytest.fixture
def build(base, tmp_path):
    system, out = tmp_path / "my system, 1", tmp_path / "out, 1"
    (system / "files").mkdir(parents=True)
    (system / "files/note").write_text("kept")
    out.mkdir()

    def start(recipe, **options):
        (system / "install").write_bytes(recipe.encode())
        command = [IMAGES / "build-layer", base, out, "1.17.0", system]
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options), out

    return start


def contents(image, folder):
    subprocess.run(["unsquashfs", "-q", "-n", "-no-xattrs", "-no-exit-code", "-d", folder, image], check=True)
    return {
        str(path.relative_to(folder)): path for path in folder.rglob("*") if not path.is_symlink() and path.is_file()
    }


def test_an_image_holds_none_of_the_hosts_settings_and_no_build_tools(base, build, tmp_path):
    config = tmp_path / "config"
    (config / "go").mkdir(parents=True)
    (config / "go/env").write_text(f"GOPROXY=https://{MARK}.invalid\n")
    (config / "pip.conf").write_text(f"[global]\r\ntrusted-host = {MARK}.invalid\r\nrequire-virtualenv = yes\r\n")
    (config / "ca.pem").write_text(f"# {MARK}\n")
    environment = {name: value for name, value in os.environ.items() if name not in ("GOPROXY", "PIP_TRUSTED_HOST")} | {
        "GOENV": str(config / "go/env"),
        "PIP_CONFIG_FILE": str(config / "pip.conf"),
        "GIT_SSL_CAINFO": str(config / "ca.pem"),
        "SOME_SECRET": MARK,
        "no_proxy": f"{MARK}.invalid,{os.environ.get('no_proxy', '')}",
        "npm_config_noproxy": f"{MARK}.invalid",
    }
    process, out = build(RECIPE, env=environment)
    log = process.communicate()[0]
    assert process.returncode == 0, log
    assert os.listdir(out) == ["layer.sqfs"]

    layer = contents(out / "layer.sqfs", tmp_path / "layer")
    assert {"usr/bin/hello", "usr/local/share/note", "usr/local/share/built-with"} <= layer.keys()
    assert any(re.search(r"__pycache__/six\..*pyc", name) for name in layer)
    assert any(name.startswith("opt/conda/lib/libz.so") for name in layer)
    assert not [name for name in layer if re.match(r"usr/bin/ed|build/|root/|tmp/|opt/conda/conda-meta", name)]

    script = f". '{IMAGES}/lib/debian.sh'; debian_mirror"
    mirror = urlsplit(subprocess.run(["bash", "-c", script], capture_output=True, text=True).stdout.strip()).hostname
    servers = re.findall(r"(?m)^nameserver .*", Path("/etc/resolv.conf").read_text())
    own_certificates = [
        path.read_text().splitlines() for path in Path("/usr/local/share/ca-certificates").glob("*.crt")
    ]
    traces = [MARK, *filter(None, [mirror]), *servers, *(max(lines, key=len) for lines in own_certificates)]
    shared = contents(base / "base.sqfs", tmp_path / "base")
    # Debian's own programs and manuals may name a public mirror.
    written = [path for name, path in shared.items() if re.match("etc|var|root", name)] + list(layer.values())
    assert [(path, trace) for path in written for trace in traces if trace.encode() in path.read_bytes()] == []


def test_a_failed_recipe_is_named_and_leaves_nothing(build):
    process, out = build("\ufeff#!/bin/bash\r\necho 'saved on Windows'\r\nsh -c 'exit 7'\r\necho unreached\r\n")
    *_, printed, last = process.communicate()[0].splitlines()
    assert (process.returncode, printed, os.listdir(out)) == (1, "saved on Windows", [])
    assert last.endswith("my system, 1/install failed with status 7.")


def test_a_stopped_build_leaves_no_file_and_no_process(build):
    recipe = "install -o engine -d /srv/own; touch /srv/own/file; setsid sleep 1000 & echo waiting; wait"
    process, out = build(recipe, start_new_session=True)
    assert "waiting\n" in process.stdout
    os.killpg(process.pid, signal.SIGTERM)
    process.communicate(timeout=300)  # ends only when no process holds the pipe
    assert (process.returncode, os.listdir(out)) == (143, [])
