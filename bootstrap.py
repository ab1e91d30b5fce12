"""Sets the project up in .venv, using nothing but Python, and then runs it.

python bootstrap.py start [DIR]      open the course in JupyterLab
python bootstrap.py test [ARGS]      run the tests
python bootstrap.py COMMAND [ARGS]   any other arcadelib command
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 15)


def install(extra: str) -> None:
    """Install the project with this extra, unless that was done since pyproject.toml changed."""
    stamp = VENV / f"installed-{extra or 'course'}"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    # An environment that another release of Python made would go on running that release.
    afresh = ["--clear"] if made_by_another_release() else []
    if not afresh and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV}. This takes a minute or two, once.", flush=True)
    target = f".[{extra}]" if extra else "."
    for command in (
        [sys.executable, "-m", "venv", *afresh, str(VENV)],
        [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", target],
    ):
        if subprocess.call(command, cwd=ROOT):
            sys.exit("Setting up failed; the message above says why. It is safe to run this again.")
    stamp.write_text(wanted)


def made_by_another_release() -> bool:
    settings = VENV / "pyvenv.cfg"
    release = f"{sys.version_info.major}.{sys.version_info.minor}"
    return settings.exists() and f" = {release}." not in settings.read_text(encoding="utf-8")


def run(arguments: list[str], folder: Path) -> int:
    # Jupyter finds its kernel and its own commands on the PATH.
    path = os.pathsep.join([str(PYTHON.parent), os.environ.get("PATH", "")])
    child = subprocess.Popen(
        [str(PYTHON), *arguments], cwd=folder, env={**os.environ, "PATH": path}
    )
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:
            continue  # the child got the Ctrl-C too, and decides when to stop


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"arcadelib needs Python 3.15 or newer, and this is {sys.version.split()[0]}.")
    if not arguments:
        sys.exit(__doc__)
    if arguments[0] == "test":
        install("test")
        return run(["-m", "pytest", "-n", "auto", "--maxprocesses", "4", *arguments[1:]], ROOT)
    install("book" if arguments[0] in ("book", "publish") else "")
    return run(["-m", "arcadelib", *arguments], Path.cwd())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
