"""What an answer cannot reach. Every target is one that the test has set up."""

import os
import shutil
import socket
import stat
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from arcadelib.exercises.course import Course
from arcadelib.exercises.reader import Program
from arcadelib.exercises.runner import Request
from arcadelib.grading.sandbox import launch
from arcadelib.grading.sandbox.limits import TimeLimits
from arcadelib.grading.sandbox.remote import remote_answer
from tests.grading.classes import linux_only, write_files

pytestmark = linux_only
IMPORTS = "import ctypes, fcntl, mmap, os, resource, socket, subprocess, sys, threading"
NOBODY = 65534


@pytest.fixture(scope="module")
def attempt(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRADEBOOK_TOKEN", "made-up-token")
        sandbox = launch.Sandbox(tmp_path_factory.mktemp("scratch"))

    def attempt(expression, target=None):
        program = Program("f", (IMPORTS, f"def f(target): return {expression}"), True)
        with remote_answer(sandbox, program, (), TimeLimits()) as runner:
            return runner.run(Request([(target,)]))[0]

    with closing(sandbox):
        yield attempt


@pytest.mark.parametrize(
    "expression",
    [
        "open(target).read()",
        "open(target, 'a')",
        "open(target + '.new', 'w')",
        "os.listdir(os.path.dirname(target))",
        "os.open(target, os.O_RDONLY | os.O_TRUNC)",
        "os.truncate(target, 0)",
        "os.remove(target)",
        "os.rename(target, 'mine')",
        "os.link(target, 'mine')",
        "os.symlink(target, 'mine')",
        "os.chmod(target, 0)",
        "os.utime(target, (0, 0))",
        "os.setxattr(target, 'user.a', b'')",
    ],
)
def test_another_students_file(attempt, tmp_path, expression):
    file = write_files(tmp_path, {"bob.ipynb": "his work"}) / "bob.ipynb"
    assert attempt(expression, str(file)).error in ("PermissionError", "OSError")
    assert list(tmp_path.iterdir()) == [file]
    assert file.read_text() == "his work"


def test_checks_and_solutions(attempt):
    lesson = Course().lesson("01")
    for path in [*lesson.check_files, lesson.solution("bounce").__code__.co_filename]:
        assert attempt("open(target).read()", str(path)).error == "PermissionError"
    loaded = attempt("list(sys.modules)").value
    assert not [name for name in loaded if name.startswith(("course_", "solutions", "tests"))]


def test_the_environment(attempt):
    assert attempt("dict(os.environ)").value == {}
    assert attempt("ctypes.CDLL(None).getenv(b'GRADEBOOK_TOKEN')").value == 0
    assert attempt("open(f'/proc/{target}/environ')", os.getpid()).error == "PermissionError"


@pytest.mark.parametrize("kind", ["SOCK_STREAM", "SOCK_DGRAM"])
@pytest.mark.parametrize("family", ["AF_INET", "AF_UNIX"])
def test_sockets(attempt, family, kind):
    with socket.socket(getattr(socket, family), getattr(socket, kind)) as server:
        server.bind(("127.0.0.1", 0) if family == "AF_INET" else "")
        address = server.getsockname()
        target = address.decode() if isinstance(address, bytes) else address
        expression = f"socket.socket(socket.{family}, socket.{kind}).connect(target)"
        assert attempt(expression, target).error == "PermissionError"


@pytest.mark.parametrize(
    "expression",
    [
        "os.fork()",
        "subprocess.run([sys.executable, '-V'])",
        "os.execv(sys.executable, ['python', '-V'])",
        "threading.Thread(target=int).start()",
        "resource.setrlimit(resource.RLIMIT_NOFILE, (60, 60))",
        "mmap.mmap(-1, 4096)",
        "os.mkdir('folder')",
    ],
)
def test_processes_and_limits(attempt, expression):
    assert attempt(expression).error in ("PermissionError", "RuntimeError")


def test_files_in_memory(attempt):
    # Through the C library, because not every build of Python has os.memfd_create.
    assert attempt("ctypes.CDLL(None).memfd_create(b'memory', 0)").value == -1


def test_signals(attempt):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        for expression in ["os.kill(target, 9)", "fcntl.fcntl(0, fcntl.F_SETOWN, target)"]:
            assert attempt(expression, bystander.pid).error == "PermissionError"
        assert bystander.poll() is None


def test_only_its_own_two_pipes_are_open(attempt):
    probe = "[n for n in range(3, 64) if ctypes.CDLL(None).fcntl(n, fcntl.F_GETFD) >= 0]"
    assert len(attempt(probe).value) == 2


# An answer tries a wheel's solutions, a file of the user's own, and the library.
AS_INSTALLED = """
import os, sys, tempfile
from pathlib import Path
import arcadelib
from arcadelib.exercises.reader import Program
from arcadelib.exercises.runner import Request
from arcadelib.grading.sandbox import launch, limits, remote

home = Path(arcadelib.__path__[0])
with tempfile.TemporaryDirectory() as folder:
    own = Path(folder, "own")
    own.write_text("")
    files = [home / "course/solutions/answer.py", own, home / "engine/game.py"]
    assert all(file.read_text() is not None for file in files)
    program = Program("f", ("def f(path): open(path).close()",), True)
    sandbox = launch.Sandbox(Path(folder))
    with remote.remote_answer(sandbox, program, (), limits.TimeLimits()) as runner:
        outcomes = runner.run(Request([(str(file),) for file in files]))
    sandbox.close()
print(os.getuid() != 0, *(outcome.error or "read" for outcome in outcomes))
"""


def test_as_an_ordinary_user_with_the_wheels_layout():
    python, account = sys.executable, {}
    if os.getuid() == 0:
        account = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        python = Path(sys.executable).resolve()
        if not all(folder.stat().st_mode & stat.S_IXOTH for folder in python.parents):
            pytest.skip("this Python is in a folder that no other user can enter")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        for package in (Path(launch.arcadelib.__path__[0]), Path(np.__path__[0])):
            for part in package.parent.glob(package.name + "*"):
                ignore = shutil.ignore_patterns("tests", "*.dist-info")
                shutil.copytree(part, Path(folder, part.name), ignore=ignore)
        write_files(Path(folder), {"arcadelib/course/solutions/answer.py": "answer = 42"})
        command = [python, "-c", AS_INSTALLED]
        done = subprocess.run(command, cwd=folder, env={}, capture_output=True, **account)
    assert done.stdout.split() == b"True PermissionError PermissionError read".split(), done.stderr


def test_where_there_is_no_sandbox_the_safe_choices_are_explained(tmp_path, monkeypatch):
    def without_landlock(command, folder, **streams):
        complaint = "import sys; sys.exit('Landlock cannot be used')"
        return subprocess.Popen([sys.executable, "-c", complaint], **streams)

    monkeypatch.setattr(launch, "_python", without_landlock)
    with pytest.raises(launch.NoSandbox, match=r"Landlock cannot.*WSL.*Gradescope.*--no-sandbox"):
        launch.Sandbox(tmp_path)
