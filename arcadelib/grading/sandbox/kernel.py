"""Linux's own confinement, which needs no privileges: Landlock for files, seccomp for the rest."""

import ctypes
import errno
import fcntl
import mmap
import os
import signal
import struct
import tempfile
import termios
from collections.abc import Iterable
from enum import IntFlag
from pathlib import Path

_libc = ctypes.CDLL(None, use_errno=True)

# From <linux/landlock.h> and <linux/prctl.h>.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_PATH_BENEATH = 1
_EVERY_ACCESS = (1 << 13) - 1  # all that the first Landlock knew; seccomp covers later additions
_SET_PARENT_DEATH_SIGNAL, _SET_NO_NEW_PRIVILEGES = 1, 38
# From <seccomp.h> and <linux/seccomp.h>.
_ALLOW, _REFUSE = 0x7FFF0000, 0x00050000 | errno.EACCES
_SET_FILTER, _ALL_THREADS, _MASKED_EQUAL = 1, 1, 7
_BPF_STEP = 8  # bytes in an instruction
_WHOLE = 2**64 - 1


class Access(IntFlag):
    WRITE = 1 << 1
    READ = 1 << 2
    LIST = 1 << 3
    REMOVE = 1 << 5
    CREATE = 1 << 8


# What computing and using files takes. Nothing here makes a process, a thread or a socket,
# signals another process, raises a limit, or changes a file without opening it.
_HARMLESS = """
    read readv pread64 write writev lseek close dup dup2 dup3 ftruncate getdents64 getcwd
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat
    unlink unlinkat rename renameat brk munmap mremap mprotect madvise futex sched_yield
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall alarm setitimer
    clock_gettime clock_getres gettimeofday time times getrusage nanosleep clock_nanosleep
    select pselect6 poll ppoll getpid gettid getuid geteuid getgid getegid getrandom
    sched_getaffinity uname sysinfo exit exit_group
"""
_FILE_FLAGS = (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC)
# A call, and the argument that must have this value under this mask.
_HARMLESS_IF = [
    # Before Linux 6.2, Landlock lets a file that is opened only to read be emptied by O_TRUNC.
    ("openat", 2, os.O_TRUNC, 0),
    ("openat", 2, os.O_ACCMODE, os.O_WRONLY),
    ("openat", 2, os.O_ACCMODE, os.O_RDWR),
    ("mmap", 3, mmap.MAP_SHARED, 0),  # writes through a shared map would go uncounted
    ("ioctl", 1, _WHOLE, termios.FIOCLEX),
    ("prlimit64", 2, _WHOLE, 0),  # reading a limit
    *[("fcntl", 1, _WHOLE, command) for command in _FILE_FLAGS],
]


def restrict_files(rules: Iterable[tuple[Path, Access]]) -> None:
    """From now on, this process and its children can open only what lies under these paths."""
    handled = struct.pack("=Q", _EVERY_ACCESS)
    ruleset = _call("syscall", _CREATE_RULESET, handled, len(handled), 0)
    for path, access in rules:
        opened = os.open(path, os.O_PATH)
        _call("syscall", _ADD_RULE, ruleset, _PATH_BENEATH, struct.pack("=Qi", access, opened), 0)
        os.close(opened)
    _call("prctl", _SET_NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    _call("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def become(account: int) -> None:
    """Root's way to restrict files where there is no Landlock: be another user from now on."""
    os.setgroups([])
    os.setgid(account)
    os.setuid(account)
    _call("prctl", _SET_NO_NEW_PRIVILEGES, 1, 0, 0, 0)  # seccomp is refused without it


def die_with_parent() -> None:
    _call("prctl", _SET_PARENT_DEATH_SIGNAL, signal.SIGKILL, 0, 0, 0)


class CallFilter:
    """Makes every system call but the harmless ones fail with `PermissionError`.

    It is compiled once, and enforced in each forked child.
    """

    def __init__(self) -> None:
        library = ctypes.CDLL("libseccomp.so.2")
        library.seccomp_init.restype = ctypes.c_void_p
        context = ctypes.c_void_p(library.seccomp_init(_REFUSE))
        rules = [(name, b"") for name in _HARMLESS.split()] + [
            (name, struct.pack("=IIQQ", argument, _MASKED_EQUAL, mask, value))
            for name, argument, mask, value in _HARMLESS_IF
        ]
        for name, condition in rules:
            number = library.seccomp_syscall_resolve_name(name.encode())
            if number >= 0:  # not every processor has every call
                count = 1 if condition else 0
                _succeed(library.seccomp_rule_add_array(context, _ALLOW, number, count, condition))
        with tempfile.TemporaryFile(dir=Path.cwd()) as file:
            _succeed(library.seccomp_export_bpf(context, file.fileno()))
            file.seek(0)
            code = file.read()
        self._code = ctypes.create_string_buffer(code)
        self._program = struct.pack("HP", len(code) // _BPF_STEP, ctypes.addressof(self._code))
        self._seccomp = library.seccomp_syscall_resolve_name(b"seccomp")

    def enforce(self) -> None:
        if _call("syscall", self._seccomp, _SET_FILTER, _ALL_THREADS, self._program):
            raise OSError("a thread could not be confined")


def _call(function: str, *arguments: int | bytes) -> int:
    words = [ctypes.c_long(item) if isinstance(item, int) else item for item in arguments]
    result: int = getattr(_libc, function)(*words)
    _succeed(-ctypes.get_errno() if result < 0 else 0)
    return result


def _succeed(status: int) -> None:
    if status < 0:
        raise OSError(-status, os.strerror(-status))
