"""The packages, in a clean Debian 13 root that has neither the checkout nor the toolchain."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.vm

SOURCE = Path(__file__).parents[2]
COMPARE = ["compare", "--dataset", "hits:10k", "--systems", "sqlite,duckdb", "--sample", "top-sites", "--json"]

MAKE_ROOT = """
. "$1/vm-images/lib/debian.sh"
mirror=$(debian_mirror)
mmdebstrap --quiet --mode=unshare --variant=apt --format=tar --aptopt="$(host_apt_options)" \
    --include=lintian,desktop-file-utils,zstd --customize-hook="copy-in '$2/debs' /root" \
    --customize-hook='APT_CONFIG=$MMDEBSTRAP_APT_CONFIG apt-get -qq -o DPkg::Chroot-Directory="$1" \
        install "$1"/root/debs/*.deb' trixie - ${mirror:+"$mirror"} |
    tar -x -C "$2/root" --exclude='./dev/*' --no-same-owner
"""


@pytest.fixture(scope="module")
def inside(lineup, pytestconfig, tmp_path_factory):
    """Runs a command in the root, as an ordinary user with only loopback. /carried is a folder of this machine."""
    if not pytestconfig.getoption("--all"):
        pytest.skip("the packages are tested by ./test --all")
    work = tmp_path_factory.mktemp("packages")
    for folder in ("root", "carried"):
        (work / folder).mkdir()
    maintainer = {"DEBFULLNAME": "Lineup's tests", "DEBEMAIL": "tests@example.org"}
    subprocess.run([SOURCE / "packaging/deb", work / "debs"], env=os.environ | maintainer, check=True)
    subprocess.run(["bash", "-euo", "pipefail", "-c", MAKE_ROOT, "-", SOURCE, work], check=True)
    bundle = ["--systems", "sqlite,duckdb", "--dataset", "hits:10k", "--program"]
    lineup.ok("bundle", "create", work / "carried/demo.lineup-bundle", *bundle)

    def run(*command, home):
        walls = ["--unshare-user", "--unshare-net", "--unshare-pid", "--uid", "1000", "--gid", "1000", "--clearenv"]
        mounts = [
            "--bind",
            work / "root",
            "/",
            "--bind",
            work / "carried",
            "/carried",
            "--dev",
            "/dev",
            "--proc",
            "/proc",
        ]
        variables = {"HOME": f"/carried/{home}", "PATH": "/usr/bin", "LINEUP_ACCEL": "tcg", "LANG": "C.UTF-8"}
        settings = [word for pair in variables.items() for word in ("--setenv", *pair)]
        done = subprocess.run(["bwrap", *walls, *mounts, *settings, *command], capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    yield run
    shutil.rmtree(work)


def test_lintian_accepts_them(inside):
    assert inside("sh", "-c", "lintian --fail-on error,warning /root/debs/*.deb", home="lintian") == ""
    assert inside("desktop-file-validate", "/usr/share/applications/lineup-gui.desktop", home="lintian") == ""


def test_the_command_line_needs_no_gui_library(inside):
    assert "libQt6Gui" not in inside("ldd", "/usr/bin/lineup", home="ldd")


@pytest.mark.parametrize("folder", ["/usr/bin", "/carried/a folder, portable/lineup/bin"])
def test_it_opens_a_bundle_and_compares(inside, folder):
    home = Path(folder).parent.name
    if home == "lineup":
        unpack = 'mkdir "$1" && tar -xOf /carried/demo.lineup-bundle lineup.tar.gz | tar -xzC "$1"'
        inside("sh", "-c", unpack, "-", Path(folder).parents[1], home=home)
    inside(f"{folder}/lineup", "bundle", "open", "/carried/demo.lineup-bundle", home=home)
    assert json.loads(inside(f"{folder}/lineup", *COMPARE, home=home))["verdict"] == "identical"
    assert "--kiosk" in inside(f"{folder}/lineup-gui", "--help", home=home)
    inside("sh", "-c", "printf 'a,b\\n1,2\\n' >/carried/table.csv", home=home)
    assert "table" in inside(f"{folder}/lineup", "dataset", "add", "mine", "/carried/table.csv", home=home)
