"""A real OpenSSH server on loopback, with an account, keys and settings of its own.

It runs in a user and mount namespace, where /etc/passwd and /etc/pam.d are the test's. As a program, it serves for a
LINEUP_HOME until its input ends, prints the path of a client's configuration, and obeys the lines `cut`, `mend` and
`end-service`.
"""

import os
import shlex
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parent.parent))
from ssh.cable import Cable

BUILD = Path(os.environ.get("LINEUP_BUILD", Path(__file__).parents[2] / "build/release"))
TOOLCHAIN = (BUILD / "libexec/lineup").resolve().parent
UNPACKED = TOOLCHAIN / "sshd"
PASSWORD = "corr€ct 'horse'"


def keygen(path: Path, kind: str = "ed25519", passphrase: str = "", *options: str) -> Path:
    size = ["-b", "2048"] if kind == "rsa" else []
    command = ["ssh-keygen", "-q", "-a", "2", "-t", kind, *size, "-N", passphrase, "-f", str(path), *options]
    subprocess.run(command, check=True)
    return path


def public(key: Path) -> str:
    return " ".join(Path(f"{key}.pub").read_text().split()[:2])


class Server:
    """Clients reach it through `cable`. In `config`, it is the alias `box`."""

    def __init__(
        self,
        folder: Path,
        lineup_home: Path,
        settings: str = "",
        path: Path = BUILD / "bin",
        hidden: Sequence[Path] = (),
    ) -> None:
        self.folder = folder
        self.lineup_home = lineup_home
        self.home = folder / "engineer's home"
        self.home.mkdir(parents=True)
        self.host_keys = [keygen(folder / f"host-{kind}", kind) for kind in ("ed25519", "ecdsa")]
        self.key = keygen(folder / "client's key")
        self.authorize(self.key)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._start(lineup_home, settings, path, hidden)
        self.cable = Cable(self.port)
        self.name = f"[127.0.0.1]:{self.cable.port}"
        self.known_hosts = folder / "known hosts"
        self.known_hosts.write_text(f"{self.name} {public(self.host_keys[0])}\n")
        self.config = folder / "client's config"
        self.configure()

    def _make_account(self) -> list[str]:
        (self.folder / "passwd").write_text(f"engineer:x:1000:1000::{self.home}:/bin/sh\n")
        check = self.folder / "check-password"
        check.write_text(f"#!/bin/sh\n[ \"$(tr -d '\\0')\" = {shlex.quote(PASSWORD)} ]\n")
        check.chmod(0o755)
        (self.folder / "pam.d").mkdir()
        (self.folder / "pam.d/sshd").write_text(
            f"auth requisite pam_exec.so quiet expose_authtok [{check}]\n"
            + "".join(f"{stage} required pam_permit.so\n" for stage in ("auth", "account", "session"))
        )
        return [word for name in ("passwd", "pam.d") for word in ("--ro-bind", f"{self.folder}/{name}", f"/etc/{name}")]

    def _start(self, lineup_home: Path, settings: str, path: Path, hidden: Sequence[Path]) -> None:
        lines = [
            settings,
            f"ListenAddress 127.0.0.1:{self.port}",
            *(f'HostKey "{key}"' for key in self.host_keys),
            f'AuthorizedKeysFile "{self.folder}/authorized"',
            f'SetEnv "LINEUP_HOME={lineup_home}" "PATH={path}:/usr/bin:/bin" LINEUP_ACCEL=tcg LANG=C.UTF-8',
            "AuthenticationMethods publickey\nUsePAM yes\nStrictModes no\nPidFile none\nSubsystem sftp internal-sftp",
        ]
        if (UNPACKED / "usr/lib/openssh/sshd-auth").exists():  # OpenSSH 10
            lines += [f'Sshd{part}Path "{UNPACKED}/usr/lib/openssh/sshd-{part}"' for part in ("session", "auth")]
            lines += ["PerSourcePenalties no"]
        (self.folder / "sshd_config").write_text("\n".join(lines) + "\n")
        self.log = self.folder / "log"
        self.log.touch()
        command = [
            *["bwrap", "--unshare-user", "--uid", "1000", "--gid", "1000", "--dev-bind", "/", "/", "--die-with-parent"],
            *self._make_account(),
            *(word for folder in hidden for word in ("--tmpfs", str(folder))),
            *["--setenv", "LD_LIBRARY_PATH", f"{UNPACKED}/usr/lib/x86_64-linux-gnu:{UNPACKED}/lib/x86_64-linux-gnu"],
            *[f"{UNPACKED}/usr/sbin/sshd", "-D", "-f", f"{self.folder}/sshd_config", "-E", str(self.log)],
        ]
        self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL)
        while "Server listening" not in self.log.read_text():
            assert self.process.poll() is None, f"sshd did not start; ./test unpacks it. {self.log.read_text()}"
            time.sleep(0.01)

    def authorize(self, key: Path) -> None:
        (self.folder / "authorized").write_text(public(key) + "\n")

    def configure(self, first: str = "", key: Path | None = None) -> None:
        """Writes the client's configuration, in which `first` wins."""
        self.config.write_text(
            f"{first}\nHost box\n HostName 127.0.0.1\n Port {self.cable.port}\n User engineer\n"
            f'Host *\n IdentityFile "{key or self.key}"\n IdentityAgent none\n ConnectTimeout 120\n'
            f' UserKnownHostsFile "{self.known_hosts}"\n GlobalKnownHostsFile /dev/null\n'
        )

    @property
    def options(self) -> tuple[str, ...]:
        return ("--host", "box", "--ssh-config", str(self.config))

    def end_service(self) -> None:
        """Ends the service of this server's LINEUP_HOME, which would wait for a client that was cut off."""
        for entry in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                is_ours = f"LINEUP_HOME={self.lineup_home}".encode() in (entry / "environ").read_bytes().split(b"\0")
                if is_ours and (entry / "cmdline").read_bytes().endswith(b"lineup\0serve\0"):
                    os.kill(int(entry.name), signal.SIGTERM)

    def close(self) -> None:
        self.cable.close()
        self.process.terminate()
        self.process.wait()


if __name__ == "__main__":
    programs = Path(sys.argv[1]) / "bin"
    server = Server(programs.parent, Path(sys.argv[2]), "AuthenticationMethods password", programs)
    programs.symlink_to(BUILD / "bin")
    server.known_hosts.write_text("")
    print(server.config, flush=True)
    commands = {
        "cut": server.cable.cut,
        "mend": server.cable.mend,
        "end-service": server.end_service,
        "uninstall": programs.unlink,
    }
    for line in sys.stdin:
        commands[line.strip()]()
        print("done", flush=True)
    server.close()
    server.end_service()
