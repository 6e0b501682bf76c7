"""Guests as KVM's defaults make them. Their CPU has another name, so that adapters take it for a real one."""

import pytest
from systems.shipped import EVERY_SYSTEM, on

pytestmark = [pytest.mark.vm, pytest.mark.exhaustive]
SETTINGS = "guest.cpus = 4\nguest.memory_mib = 16384\nwatchdog.silence_seconds = 600"
QEMU = '#!/bin/bash\nexec qemu-system-x86_64 "${@/#max,la57=off/max,la57=off,model-id=Native test}"\n'


@pytest.mark.parametrize("system", on("vm", EVERY_SYSTEM))
def test_a_guest_of_the_default_size_answers(private, tmp_path, system):
    (private.home / "cache/snapshots").unlink()
    (private.home / "config/settings.toml").write_text(SETTINGS)
    (tmp_path / "qemu").write_text(QEMU)
    (tmp_path / "qemu").chmod(0o755)
    arguments = ("query", system, "--sample", "overview", "--dataset", "hits:101")
    assert "101" in str(private.ok(*arguments, env={"LINEUP_QEMU": str(tmp_path / "qemu")})["rows"])
