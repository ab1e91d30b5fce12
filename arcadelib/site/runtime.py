"""Puts the web host into a site: Pyodide, the Python that it runs, and the page's scripts."""

import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from arcadelib.site import packing
from arcadelib.site.cache import PACKAGE, cached, digest, source_files
from arcadelib.site.downloads import (
    NPM_VERSIONS,
    WHEELS,
    node_program,
    npm_package,
    run_tool,
    wheels,
)

FOLDER = "runtime"
GAME_ARCHIVES = ("numpy.zip", "arcadelib.zip")
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
NOT_FOR_A_PAGE = (
    *("cli.py", "course/", "grading/", "site/"),
    *("hosts/notebook/", "hosts/static/", "hosts/web/static/"),
)


def install_runtime(site: Path, archives: Iterable[str] = GAME_ARCHIVES) -> Path:
    """Copy the runtime into a site, and say where."""
    folder, packed = site / FOLDER, packed_python()
    # The scripts import each other by the same relative paths as in the package.
    for scripts in ("static", "web/static"):
        shutil.copytree(PACKAGE / "hosts" / scripts, folder / scripts)
    copy_files(npm_package("pyodide"), PYODIDE_FILES, folder / "pyodide")
    copy_files(packed, ["python_stdlib.zip"], folder / "pyodide")
    copy_files(packed, archives, folder)
    shutil.copy(PACKAGE / "site" / "templates" / "NOTICES.txt", folder)
    return folder


def copy_files(source: Path, patterns: Iterable[str], target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for pattern in patterns:
        for path in source.glob(pattern):
            shutil.copyfile(path, target / path.name)


def packed_python() -> Path:
    """A folder of the archives that packing.py makes."""
    named = {path.relative_to(PACKAGE).as_posix(): path for path in source_files(PACKAGE)}
    library = {
        f"arcadelib/{name}": path.read_bytes()
        for name, path in named.items()
        if not name.startswith(NOT_FOR_A_PAGE)
    }
    script = Path(packing.__file__)

    def pack(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            job = Path(scratch)
            packing.write(job / "library.zip", library)
            shutil.copytree(wheels(), job / "wheels")
            shutil.copy(script, job)
            node = [node_program("node"), script.with_name("pack.mjs")]
            run_tool([*node, npm_package("pyodide"), job], job, "Pyodide could not load arcadelib.")
            (job / "library.zip").unlink()
            copy_files(job, ["*.zip"], folder)

    versions = [NPM_VERSIONS["pyodide"], *WHEELS, script.read_bytes()]
    return cached("packed", digest([*versions, *library, *library.values()]), pack)
