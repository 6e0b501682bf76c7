import os
import pty
import select

import pytest
from ssh.server import Server


@pytest.fixture
def serve(private, tmp_path):
    """Starts a server, behind which Lineup has the home of `private`."""
    servers = []

    def serve(settings="", **options):
        servers.append(Server(tmp_path / f"server{len(servers)}", private.home, settings, **options))
        return servers[-1]

    yield serve
    for server in servers:
        server.close()
        server.end_service()


@pytest.fixture
def box(serve):
    return serve()


@pytest.fixture
def laptop(lineup, tmp_path):
    """The client's side. It has an empty home, and no terminal unless a test gives it one."""

    class Laptop(type(lineup)):
        def start(self, *arguments, **options):
            return super().start(*arguments, start_new_session=True, **options)

        def converse(self, *arguments, answers):
            """Types each answer once its question has come. Gives the exit status, and all that the terminal showed."""
            ours, theirs = pty.openpty()
            process = self.start(*arguments, stdin=theirs, stdout=theirs, stderr=theirs)
            os.close(theirs)
            shown, since, answers = b"", 0, list(answers)
            while True:
                assert select.select([ours], [], [], 300)[0], shown.decode()
                try:
                    shown += os.read(ours, 4096)
                except OSError:
                    break
                if answers and answers[0][0].encode() in shown[since:]:
                    answer = answers.pop(0)[1]
                    since = len(shown)
                    answer() if callable(answer) else os.write(ours, answer.encode() + b"\n")
            os.close(ours)
            assert not answers, shown.decode()
            return process.wait(), shown.decode()

    runner = Laptop(tmp_path / "laptop")
    yield runner
    runner.end_started()
