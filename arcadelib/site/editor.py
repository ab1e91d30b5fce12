"""Bundles CodeMirror, which is published as many packages, into one script for the book."""

import shutil
import tempfile
from pathlib import Path

from arcadelib.site.cache import cached, digest
from arcadelib.site.downloads import (
    BUNDLER_VERSIONS,
    EDITOR_VERSIONS,
    node_program,
    npm_install,
    run_tool,
)

ENTRY = Path(__file__).with_name("codemirror.mjs")
VERSIONS = EDITOR_VERSIONS | BUNDLER_VERSIONS
OPTIONS = ("--bundle", "--minify", "--format=esm")


def editor_bundle() -> Path:
    """A folder with codemirror.js, and the licences of what is in it."""
    return cached("editor", digest([str(VERSIONS), *OPTIONS, ENTRY.read_bytes()]), _bundle)


def _bundle(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        project, packages = Path(scratch), Path(scratch, "node_modules")
        npm_install("CodeMirror", VERSIONS, project)
        shutil.copy(ENTRY, project)
        esbuild = [node_program("node"), str(packages / "esbuild" / "bin" / "esbuild")]
        out = f"--outfile={folder.resolve() / 'codemirror.js'}"
        run_tool([*esbuild, ENTRY.name, *OPTIONS, out], project, "CodeMirror could not be bundled.")
        licenses = [
            f"{name} {version}\n\n{(packages / name / 'LICENSE').read_text('utf-8')}"
            for name, version in EDITOR_VERSIONS.items()
        ]
    (folder / "LICENSES.txt").write_text("\n\n".join(licenses), "utf-8")
