"""Starting and ending the process for an answer, in the sandbox or without one."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import IO, Any, Protocol

import numpy as np

import arcadelib
from arcadelib.exercises.exercise import CourseError

STEADY = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
"""Sets keep their order from run to run, and numpy starts no threads."""
NEEDED_TO_START = ("LD_LIBRARY_PATH", "SYSTEMROOT")
LONGEST_NUMBER = 16
SAFE_CHOICES = (
    "Students' code could read your files and use your network, so nothing was graded. "
    "The safe choices are Linux 5.13 or later (WSL 2 on Windows, or a Linux virtual machine), "
    "or Gradescope, through `arcadelib gradescope`. "
    "If you trust every submission, add --no-sandbox."
)


class NoSandbox(CourseError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"there is no sandbox on this machine ({reason}). {SAFE_CHOICES}")
        self.reason = reason


@dataclass(frozen=True)
class Child:
    """A process that is waiting to be sent an answer."""

    pid: int
    requests: IO[bytes]
    replies: IO[bytes]
    scratch: Path
    kill: Callable[[], None]
    killed_from_outside: Callable[[], bool]
    """Whether, having ended, it was ended by something that an answer has no way to cause."""


class Launcher(Protocol):
    def child(self) -> AbstractContextManager[Child]: ...

    def close(self) -> None: ...


class Sandbox:
    """Forks each child from a nursery. `secrets` stay unreadable even inside Python's folders.

    Root may name an `account` to use where there is no Landlock. Then only the files' own
    permissions guard them, but seccomp applies as ever.
    """

    def __init__(
        self, temporary: Path, secrets: Sequence[Path] = (), account: int | None = None
    ) -> None:
        if sys.platform != "linux":
            raise NoSandbox("it needs Linux")
        self._scratch = Path(tempfile.mkdtemp(dir=temporary))
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            command = ["nursery", str(account or ""), *(str(path.resolve()) for path in secrets)]
            self._nursery = _python(command, self._scratch, stdin=theirs, stderr=subprocess.PIPE)
        try:
            with self.child() as trial:
                if not trial.replies.readline():
                    raise OSError("seccomp cannot be enforced")
        except OSError as error:
            self._control.close()
            complaint = self._nursery.communicate()[1].decode(errors="replace").splitlines()
            raise NoSandbox(complaint[-1] if complaint else str(error)) from error

    @contextmanager
    def child(self) -> Iterator[Child]:
        (their_requests, requests), (replies, their_replies) = os.pipe(), os.pipe()
        with _closing(os.fdopen(requests, "wb")) as writer, os.fdopen(replies, "rb") as reader:
            try:
                pid = self._ask(their_requests, their_replies)
            finally:
                os.close(their_requests)
                os.close(their_replies)
            reap = cache(self._ask)

            def kill() -> None:
                os.kill(pid, signal.SIGKILL)

            try:
                yield Child(
                    pid, writer, reader, self._scratch, kill, lambda: reap() == -signal.SIGKILL
                )
            finally:
                reap()
                for file in self._scratch.iterdir():
                    file.unlink()

    def close(self) -> None:
        self._control.close()
        self._nursery.communicate()

    def _ask(self, *pipes: int) -> int:
        """With pipes, fork a child and give its number. Without, end it and give its status."""
        socket.send_fds(self._control, [b"."], pipes)
        if not (reply := self._control.recv(LONGEST_NUMBER)):
            raise OSError("the sandbox has stopped")
        return int(reply)


class NoConfinement:
    """Starts a new Python for each child, on any system."""

    def __init__(self, temporary: Path) -> None:
        self._temporary = temporary

    @contextmanager
    def child(self) -> Iterator[Child]:
        with tempfile.TemporaryDirectory(dir=self._temporary, ignore_cleanup_errors=True) as folder:
            process = _python(
                ["inside"], Path(folder), stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
            assert process.stdin and process.stdout

            def kill() -> None:
                if sys.platform == "win32":
                    process.kill()
                else:
                    with suppress(OSError):
                        os.killpg(process.pid, signal.SIGKILL)

            with _closing(process.stdin) as writer, process.stdout as reader:
                try:
                    yield Child(process.pid, writer, reader, Path(folder), kill, lambda: False)
                finally:
                    kill()
                    process.wait()

    def close(self) -> None:
        """Nothing outlives a child."""


@contextmanager
def _closing(pipe: IO[bytes]) -> Iterator[IO[bytes]]:
    try:
        yield pipe
    finally:
        with suppress(OSError):  # a dead child leaves its last request unsent
            pipe.close()


def _python(command: list[str], folder: Path, **streams: Any) -> subprocess.Popen[bytes]:
    module, *arguments = command
    homes = [str(Path(package.__path__[0]).parent) for package in (arcadelib, np)]
    environment = {name: os.environ[name] for name in NEEDED_TO_START if name in os.environ}
    return subprocess.Popen(
        [sys.executable, "-P", "-m", f"{__package__}.{module}", *arguments],
        cwd=folder,
        env={**environment, **STEADY, "PYTHONPATH": os.pathsep.join(homes)},
        start_new_session=True,
        **{"stdout": subprocess.DEVNULL, **streams},
    )
