"""Packs Python for a web page. It runs inside Pyodide, since only that can make its bytecode.

Most of Pyodide's starting time goes on compiling modules. So the modules that a page imports
are stored compiled, and the rest stay as source, which is smaller.
"""

import builtins
import importlib.util
import marshal
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

JOB = Path("/job")
PACKAGES = Path("/packages")
ALSO_IMPORTED = ("numpy.random", "pytest", "encodings.cp437", "importlib.readers", "_ast_unparse")
NEVER_NEEDED = re.compile(
    r"/(tests|f2py|include|_examples|_pyinstaller)/|_tests\.|/_simd\.|/RECORD$|\.(pyi|pxd|a|ini)$"
)
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""Starts a .pyc file that Python trusts without looking at its source."""

type Files = dict[str, bytes]


def pack_library() -> None:
    """Our own source stays beside its bytecode, since errors and checks quote it."""
    files = read(JOB / "arcadelib.zip")
    for name in [name for name in files if name.endswith(".py")]:
        files[importlib.util.cache_from_source(name)] = bytecode(name, files[name])
    write(JOB / "arcadelib.zip", files)


def pack_dependencies(*standard_modules: str) -> None:
    [stdlib] = [Path(entry) for entry in sys.path if entry.endswith(".zip")]
    wheels = {path.name.split("-")[0]: read(path) for path in JOB.glob("*.whl")}
    for files in wheels.values():
        for name, data in files.items():
            (PACKAGES / name).parent.mkdir(parents=True, exist_ok=True)
            (PACKAGES / name).write_bytes(data)
    sys.path.append(str(PACKAGES))
    for module in [*standard_modules, *ALSO_IMPORTED]:
        importlib.import_module(module)

    numpy = wheels.pop("numpy")
    # pytest imports Pygments, but has no use for its hundreds of other languages.
    pytest = {
        name: data
        for files in wheels.values()
        for name, data in files.items()
        if not name.startswith("pygments/") or is_imported(name)
    }
    for archive, files in [("python_stdlib", read(stdlib)), ("numpy", numpy), ("pytest", pytest)]:
        write(JOB / f"{archive}.zip", dict(compiled_where_imported(files)))


def try_program(*builtin_names: str) -> None:
    """Say what a program uses that this Python lacks, since it may be older than the student's."""
    lacking = [name for name in builtin_names if not hasattr(builtins, name)]
    try:
        compile((JOB / "program.py").read_bytes(), "program", "exec")
    except SyntaxError as error:
        lacking.append((error.text or error.msg).strip())
    (JOB / "lacking.txt").write_text("\n".join(lacking), "utf-8")


def read(archive: Path) -> Files:
    with ZipFile(archive) as contents:
        names = [name for name in contents.namelist() if not name.endswith("/")]
        return {name: contents.read(name) for name in names if not NEVER_NEEDED.search(name)}


def write(archive: Path, files: Files) -> None:
    """The same files always give the same archive."""
    with ZipFile(archive, "w") as contents:
        for name, data in sorted(files.items()):
            contents.writestr(ZipInfo(name), data, ZIP_DEFLATED)


def is_imported(name: str) -> bool:
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    return name.endswith(".py") and module in sys.modules


def bytecode(name: str, source: bytes) -> bytes:
    return UNCHECKED_HEADER + marshal.dumps(compile(source, name, "exec", dont_inherit=True))


def compiled_where_imported(files: Files) -> Iterator[tuple[str, bytes]]:
    for name, data in files.items():
        yield (f"{name}c", bytecode(name, data)) if is_imported(name) else (name, data)
