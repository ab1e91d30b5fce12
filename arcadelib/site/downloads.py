"""What a site needs from npm and PyPI: pinned, and fetched once through their own clients."""

import json
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from pathlib import Path

from arcadelib.site.cache import SiteError, cache_folder, cached, digest

NPM_VERSIONS = {
    "pyodide": "314.0.8",
    "katex": "0.19.16",
    "@fontsource-variable/literata": "6.0.4",
    "@fontsource-variable/inter": "6.0.3",
    "@fontsource-variable/jetbrains-mono": "6.0.3",
}
# There is no lock file, so this also pins everything that CodeMirror depends on.
EDITOR_VERSIONS = {
    "@codemirror/commands": "6.11.2",
    "@codemirror/language": "6.13.2",
    "@codemirror/legacy-modes": "6.5.5",
    "@codemirror/state": "6.7.6",
    "@codemirror/streamparser": "6.0.0",
    "@codemirror/view": "6.45.0",
    "@lezer/common": "1.5.7",
    "@lezer/highlight": "1.2.5",
    "@lezer/lr": "1.4.15",
    "@marijn/find-cluster-break": "1.0.4",
    "crelt": "1.0.7",
    "style-mod": "4.1.5",
    "w3c-keyname": "2.2.8",
}
BUNDLER_VERSIONS = {"esbuild": "0.28.2"}
WHEELS = (
    *("numpy==2.6.0", "pytest==9.2.0", "pluggy==1.7.0"),
    *("iniconfig==2.3.1", "packaging==26.4", "pygments==3.0.0"),
)
PYODIDE_WHEEL_TAGS = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
LINES_QUOTED = 8


def npm_package(name: str) -> Path:
    """The folder of an unpacked npm package. None of its scripts are run."""
    pinned = f"{name}@{NPM_VERSIONS[name]}"

    def fetch(folder: Path) -> None:
        _fetch(pinned, [node_program("npm"), "pack", "--ignore-scripts", pinned], folder)
        [archive] = folder.glob("*.tgz")
        with tarfile.open(archive) as contents:
            contents.extractall(folder, filter="data")
        archive.unlink()

    return cached("npm", pinned.replace("/", "+"), fetch) / "package"


def npm_install(what: str, versions: dict[str, str], folder: Path) -> None:
    """Install packages that import each other into a folder. None of their scripts are run."""
    (folder / "package.json").write_text(json.dumps({"dependencies": versions}), "utf-8")
    # esbuild's program for this kind of computer is an optional dependency.
    options = ["--ignore-scripts", "--include=optional", "--no-audit"]
    _fetch(what, [node_program("npm"), "install", *options], folder)


def wheels() -> Path:
    """A folder of the wheels that Pyodide needs."""
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    command = [*pip, *PYODIDE_WHEEL_TAGS, *WHEELS]
    return cached("wheels", digest(WHEELS), lambda to: _fetch("numpy for Pyodide", command, to))


def node_program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise SiteError(
            f"`{name}` is not on the PATH, and building a site needs it. "
            "Install Node.js 26 or later, which brings both node and npm, and try again."
        )
    return path


def run_tool(command: Sequence[str | Path], folder: Path, failure: str) -> None:
    """Run a program in a folder. If it fails, say `failure` and quote its last words."""
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        raise SiteError("\n    ".join([failure, *done.stderr.splitlines()[-LINES_QUOTED:]]))


def _fetch(what: str, command: Sequence[str], folder: Path) -> None:
    failure = (
        f"{what} could not be downloaded. The first build needs to reach npm and PyPI; "
        f"later ones use the copies in {cache_folder()}."
    )
    run_tool(command, folder, failure)
