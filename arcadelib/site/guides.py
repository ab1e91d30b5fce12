"""The book's pages that come from elsewhere: the project's docs, and the library's reference."""

import re
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from arcadelib.exercises.course import OUR_FOLDER
from arcadelib.site.outputs import templates

DOCS = OUR_FOLDER / "docs"
_LINK = re.compile(r"(?<!\w)!?\[([^\]\n]*)\]\((?!\w+:|#)([^)#\s]+)(#[^)]*)?\)")


def copy_docs(names: Iterable[str], source: Path) -> None:
    """Copy pages of docs/ into the book's source, and any others that they link to."""
    listed = [DOCS / f"{name}.md" for name in names]
    pages = list(listed)
    (source / DOCS.name).mkdir()

    def relink(link: re.Match[str]) -> str:
        path = (DOCS / link[2]).resolve()
        if path not in DOCS.glob("*.md"):
            return link[1]  # a file of the repository, which the book does not carry
        if path not in pages:
            pages.append(path)
        return link[0]

    for page in pages:  # it grows as links are found
        unlisted = "" if page in listed else "---\norphan: true\n---\n"
        text = unlisted + _LINK.sub(relink, page.read_text("utf-8"))
        (source / DOCS.name / page.name).write_text(text, "utf-8")


def write_reference(groups: dict[str, list[str]], source: Path) -> None:
    """A page for each module, from its docstrings, and an index of them by group."""
    folder = source / "reference"
    folder.mkdir()
    summaries = {title: {name: _summary(name) for name in names} for title, names in groups.items()}
    index = templates.get_template("reference.md").render(groups=summaries)
    (folder / "index.md").write_text(index, "utf-8")
    for module in (module for modules in groups.values() for module in modules):
        page = f"{module}\n{'=' * len(module)}\n\n.. automodule:: arcadelib.{module}\n"
        (folder / f"{module}.rst").write_text(page, "utf-8")


def _summary(module: str) -> str:
    docstring = import_module(f"arcadelib.{module}").__doc__ or ""
    return " ".join(docstring.split("\n\n")[0].split())
