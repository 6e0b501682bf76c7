"""Engines that ship as container images. Each class makes commands for `process` or a shell family.

The guest is the isolation, so a container shares its network, and sees /data, /dataset and /files where it has them.
"""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from .process import Server, run

_SHARED = ("/data", "/dataset", "/files")


class Unpacked:
    """An image from `install-oci`, run in its own root folder without a container runtime."""

    def __init__(self, name: str) -> None:
        bundle = Path("/usr/local/lib/oci", name)
        self.root = bundle / "rootfs"
        self._process = json.loads((bundle / "config.json").read_bytes())["process"]
        if os.path.ismount(self.root / "proc"):
            return
        # A mount of its own, so that programs find / in their list of mounts.
        run("mount", "--bind", self.root, self.root)
        for folder in ("/dev", "/proc", "/sys", *_SHARED):
            run("mount", "--mkdir", "--rbind", folder, f"{self.root}{folder}")
        (self.root / "etc").mkdir(exist_ok=True)
        (self.root / "etc/hosts").unlink(missing_ok=True)
        (self.root / "etc/hosts").touch()
        run("mount", "--bind", "/etc/hosts", self.root / "etc/hosts")

    def command(self, *arguments: str | Path, env: Mapping[str, str] | None = None) -> list[str | Path]:
        """The image's entry point and command, and then `arguments`."""
        return self.program(*self._process["args"], *arguments, env=env)

    def program(self, *command: str | Path, env: Mapping[str, str] | None = None) -> list[str | Path]:
        """Any program in the image, with the image's user, folder and environment."""
        user = self._process["user"]
        variables = [*self._process["env"], *(f"{name}={value}" for name, value in (env or {}).items())]
        place = [f"--root={self.root}", f"--wd={self._process['cwd']}"]
        identity = [f"--setuid={user['uid']}", f"--setgid={user['gid']}"]
        return ["env", "-i", *variables, "/usr/bin/unshare", *place, *identity, *command]


class Docker:
    """Docker's daemon with the images from `install-docker`. It has no bridge, and keeps its state in /data/.docker."""

    def __init__(self) -> None:
        if not os.path.ismount("/sys/fs/cgroup"):
            run("mount", "--types", "cgroup2", "cgroup2", "/sys/fs/cgroup")
        options = ["--data-root=/data/.docker", "--bridge=none", "--iptables=false", "--ip6tables=false"]
        self._daemon = Server("dockerd", *options)
        self._daemon.wait_until(lambda: run("docker", "version"))
        # A guest that was not shut down leaves its containers behind.
        run("docker", "container", "prune", "--force")
        loaded = run("docker", "images", "--format={{.Repository}}").split()
        for archive in Path("/usr/local/lib/docker-images").glob("*.tar"):
            if archive.stem not in loaded:
                run("docker", "load", "--quiet", "--input", archive)

    def command(self, name: str, *arguments: str | Path, env: Mapping[str, str] | None = None) -> list[str | Path]:
        """Runs an image in the foreground. As in Docker, `arguments` replace its command and follow its entry point."""
        options = [f"--volume={folder}:{folder}" for folder in (*_SHARED, "/dev/shm")]
        options += [f"--env={variable}={value}" for variable, value in (env or {}).items()]
        return [
            "docker",
            "run",
            "--rm",
            "--init",
            "--interactive",
            "--pull=never",
            "--network=host",
            *options,
            name,
            *arguments,
        ]

    def stop(self) -> None:
        self._daemon.stop()
