"""A warm, confined Python that forks a process for each answer, one at a time.

Its standard input is a socket to the grader. The first argument is a user to become if there is no
Landlock, or is empty. The rest are paths that must stay unreadable.
"""

import gc
import os
import signal
import site
import socket
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

import numpy as np

from arcadelib.grading.sandbox import inside, kernel, library
from arcadelib.grading.sandbox.kernel import Access

SHARED_LIBRARIES = ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache"]
SCRATCH = Access.READ | Access.WRITE | Access.LIST | Access.CREATE | Access.REMOVE


def main() -> None:
    grader = socket.socket(fileno=os.dup(sys.stdin.fileno()))
    try:
        calls = kernel.CallFilter()
    except OSError as error:
        sys.exit(f"seccomp cannot be used: {error}")
    account = _restrict_files(*sys.argv[1:])
    del sys.argv[1:], sys.orig_argv[1:]
    inside.settle()
    inside.rehearse()
    gc.freeze()  # or each child's first collection would copy every page
    while pipes := socket.recv_fds(grader, 1, 2)[1]:
        if not (child := os.fork()):
            grader.close()
            _be_child(pipes, calls, account)
        for pipe in pipes:
            os.close(pipe)
        grader.send(b"%d" % child)
        # The child is reaped only on request, so its number is safe for the grader to signal.
        grader.recv(1)
        os.kill(child, signal.SIGKILL)
        grader.send(b"%d" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))


def _restrict_files(account: str, *secrets: str) -> int | None:
    """Use Landlock. If there is none, give the user that each child must become instead."""
    try:
        kernel.restrict_files(_rules([Path(path) for path in secrets]))
    except OSError as error:
        if not account:
            sys.exit(f"Landlock cannot be used: {error}")
        os.chown(Path.cwd(), int(account), int(account))
        return int(account)
    return None


def _be_child(pipes: list[int], calls: kernel.CallFilter, account: int | None) -> NoReturn:
    def confine() -> None:
        if account:
            kernel.become(account)
        kernel.die_with_parent()  # only now, since a change of user cancels it
        calls.enforce()

    try:
        inside.serve(os.fdopen(pipes[0], "rb"), os.fdopen(pipes[1], "wb"), confine)
    finally:
        os._exit(1)


def _rules(secrets: list[Path]) -> Iterator[tuple[Path, Access]]:
    standard = sysconfig.get_path("stdlib")
    packages = [*site.getsitepackages(), site.getusersitepackages(), f"{standard}/site-packages"]
    other_copies = [Path(folder, "arcadelib").resolve() for folder in packages]
    hidden = [*secrets, *library.HIDDEN, *(set(other_copies) - {library.PACKAGE})]
    python = [standard, f"{sys.base_prefix}/lib", *packages, *np.__path__, str(library.PACKAGE)]
    for folder in {Path(folder).resolve() for folder in [*SHARED_LIBRARIES, *python]}:
        yield from _readable(folder, [path for path in hidden if path.exists()])
    yield Path(os.devnull), Access.READ | Access.WRITE
    yield Path.cwd(), SCRATCH


def _readable(path: Path, hidden: list[Path]) -> Iterator[tuple[Path, Access]]:
    """Landlock can only allow, so a folder with a secret in it is allowed piece by piece."""
    if path in hidden or path.is_symlink() or not os.access(path, os.R_OK):
        return
    if within := [secret for secret in hidden if secret.is_relative_to(path)]:
        yield path, Access.LIST  # importing needs it
        for child in path.iterdir():
            yield from _readable(child, within)
    else:
        yield path, Access.READ | Access.LIST if path.is_dir() else Access.READ


if __name__ == "__main__":
    main()
