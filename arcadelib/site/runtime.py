"""Puts the web host into a site: Pyodide, the Python that it runs, and the page's scripts."""

import re
import shutil
import sys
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
PACKING = Path(packing.__file__)
_IMPORT = re.compile(r"^(?:import|from) (\w+)", re.MULTILINE)


def install_runtime(site: Path, archives: Iterable[str] = GAME_ARCHIVES) -> Path:
    """Copy the runtime into a site, and say where."""
    folder, library = site / FOLDER, _library()
    packed = _packed_dependencies(library)
    # The scripts import each other by the same relative paths as in the package.
    for scripts in ("static", "web/static"):
        shutil.copytree(PACKAGE / "hosts" / scripts, folder / scripts)
    copy_files(npm_package("pyodide"), PYODIDE_FILES, folder / "pyodide")
    copy_files(packed, ["python_stdlib.zip"], folder / "pyodide")
    copy_files(packed, archives, folder)
    copy_files(_packed_library(library), archives, folder)
    shutil.copy(PACKAGE / "site" / "templates" / "NOTICES.txt", folder)
    return folder


def lacking_in_a_page(program: str, builtin_names: Iterable[str]) -> list[str]:
    """The built-in names, and the first line of code, that are too new for Pyodide's Python."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "program.py").write_text(program, "utf-8")
        _in_pyodide(Path(folder), "try_program", *builtin_names)
        return Path(folder, "lacking.txt").read_text("utf-8").splitlines()


def copy_files(source: Path, patterns: Iterable[str], target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for pattern in patterns:
        for path in source.glob(pattern):
            shutil.copyfile(path, target / path.name)


def _library() -> packing.Files:
    named = {path.relative_to(PACKAGE).as_posix(): path for path in source_files(PACKAGE)}
    return {
        f"arcadelib/{name}": path.read_bytes()
        for name, path in named.items()
        if not name.startswith(NOT_FOR_A_PAGE)
    }


def _packed_library(library: packing.Files) -> Path:
    def pack(folder: Path) -> None:
        packing.write(folder / "arcadelib.zip", library)
        _in_pyodide(folder, "pack_library")

    return cached("library", _key(*library, *library.values()), pack)


def _packed_dependencies(library: packing.Files) -> Path:
    code = b"\n".join(data for name, data in library.items() if name.endswith(".py"))
    imported = set(_IMPORT.findall(code.decode()))
    standard = sorted(imported & sys.stdlib_module_names)

    def pack(folder: Path) -> None:
        copy_files(wheels(), ["*.whl"], folder)
        _in_pyodide(folder, "pack_dependencies", *standard)

    return cached("dependencies", _key(*WHEELS, *standard), pack)


def _key(*parts: bytes | str) -> str:
    return digest([NPM_VERSIONS["pyodide"], PACKING.read_bytes(), *parts])


def _in_pyodide(folder: Path, *call: str) -> None:
    shutil.copy(PACKING, folder)
    paths = [PACKING.with_name("pack.mjs"), npm_package("pyodide"), folder]
    run_tool(
        [node_program("node"), *paths, *call], folder, "Python could not be packed for the page."
    )
