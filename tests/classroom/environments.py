"""Python environments and programs that differ from the developer's, built once and cached."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

from arcadelib.site.cache import cached, digest
from arcadelib.site.downloads import node_program

CHECKOUT = Path(__file__).resolve().parents[2]
PROXY = "configurable-http-proxy"
PROXY_VERSION = "5.4.0"


def python_with(*requirements):
    """The interpreter of an environment that holds this checkout and these packages."""

    def build(folder):
        uv = [sys.executable, "-m", "uv", "--quiet"]
        create = [*uv, "venv", "--relocatable", "--python", sys.executable, folder]
        subprocess.run(create, check=True)
        install = [*uv, "pip", "install", "--python", folder, "--editable", CHECKOUT]
        subprocess.run([*install, *requirements], check=True)

    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    key = digest(
        [str(CHECKOUT), sys.executable, sys.version, *project["dependencies"], *requirements]
    )
    return cached("classroom", key, build) / ("Scripts" if os.name == "nt" else "bin") / "python"


def proxy_command():
    """The command that starts JupyterHub's proxy."""

    def install(folder):
        npm = [node_program("npm"), "install", "--silent", "--ignore-scripts", "--no-audit"]
        subprocess.run([*npm, "--prefix", folder, f"{PROXY}@{PROXY_VERSION}"], check=True)

    folder = cached("classroom", f"{PROXY}@{PROXY_VERSION}", install)
    return [node_program("node"), str(folder / "node_modules" / PROXY / "bin" / PROXY)]
