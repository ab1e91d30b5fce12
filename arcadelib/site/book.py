"""Builds the book: the lessons, book/ and some of docs/, through Sphinx."""

import importlib.util
import json
import os
import shutil
import sys
import tempfile
import tomllib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from arcadelib.exercises.course import OUR_FOLDER, Course
from arcadelib.site import guides, packing
from arcadelib.site.cache import SiteError
from arcadelib.site.chapters import Cell, Chapter, raw_html, record_cells
from arcadelib.site.downloads import node_program, npm_package, run_tool
from arcadelib.site.editor import editor_bundle
from arcadelib.site.folder import new_site
from arcadelib.site.runtime import GAME_ARCHIVES, copy_files, install_runtime

BOOK = OUR_FOLDER / "book"
COURSE_ARCHIVE = "course.zip"
CHAPTER_ARCHIVES = [*GAME_ARCHIVES, "pytest.zip", COURSE_ARCHIVE]
TYPEFACES = ("literata", "inter", "jetbrains-mono")


def build_book(out: Path, *, solutions: bool = True, say: Callable[[str], None] = print) -> None:
    """Write the book into `out`. A warning or broken link stops it, leaving `out` alone."""
    if not all(map(importlib.util.find_spec, ["sphinx", "myst_parser"])):
        raise SiteError(
            "building the book needs Sphinx. In the project's folder, run: pip install '.[book]'"
        )
    node_program("node")
    chapters = [Chapter(lesson) for lesson in Course().lessons_with_notebooks.values()]
    with new_site(out) as site, tempfile.TemporaryDirectory() as scratch:
        say(f"Running {len(chapters)} lessons, and packing Python for the page")
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            assets = pool.submit(_install_assets, site, chapters)
            arcade = pool.submit(_arcade, site)
            for recording in pool.map(Chapter.record, chapters):
                recording.copy_pictures(site)
            assets.result()
        say("Writing the pages")
        source = Path(scratch, "source")
        _write_source(source, chapters, arcade.result(), solutions)
        sphinx = [sys.executable, "-m", "sphinx", "--quiet", "--fail-on-warning"]
        options = ["--doctree-dir", "doctrees", *(["--tag", "solutions"] if solutions else [])]
        options += ["--define", f"katex_folder={npm_package('katex')}"]
        run_tool([*sphinx, *options, source, site], Path(scratch), "Sphinx could not build it.")


def _install_assets(site: Path, chapters: list[Chapter]) -> None:
    runtime = install_runtime(site, CHAPTER_ARCHIVES)
    lessons = [chapter.lesson for chapter in chapters]
    # Checks and titles come from here. The solutions are never sent.
    course = {
        f"arcadelib/course/{path.relative_to(OUR_FOLDER).as_posix()}": path.read_bytes()
        for lesson in lessons
        for path in [lesson.notebook, *lesson.check_files]
    }
    packing.write(runtime / COURSE_ARCHIVE, course)
    copy_files(editor_bundle(), ["*"], runtime / "codemirror")

    static = site / "_static"
    copy_files(npm_package("katex"), ["dist/katex.min.css", "LICENSE"], static / "katex")
    copy_files(npm_package("katex"), ["dist/fonts/*.woff2"], static / "katex" / "fonts")
    for name in TYPEFACES:
        files = [f"files/{name}-latin-wght-*.woff2", "LICENSE"]
        copy_files(npm_package(f"@fontsource-variable/{name}"), files, static / "fonts" / name)

    (site / "notebooks").mkdir()
    for chapter in chapters:
        text = json.dumps(chapter.notebook, indent=1, ensure_ascii=False)
        (site / "notebooks" / chapter.lesson.notebook.name).write_text(text, "utf-8")


def _arcade(site: Path) -> list[Cell]:
    """The front page's cells, one for each game."""
    imports = "from arcadelib import play\nfrom arcadelib.games import"
    cells = [
        Cell(name.lower(), f"{imports} {name}\nplay({name})") for name in _contents()["arcade"]
    ]
    record_cells("The arcade", cells).copy_pictures(site)
    return cells


def _contents() -> dict[str, Any]:
    return tomllib.loads((BOOK / "contents.toml").read_text("utf-8"))


def _parts(chapters: list[Chapter]) -> list[dict[str, Any]]:
    """Each part has the chapters from its `first` up to the next part's."""
    parts = [part | {"chapters": []} for part in _contents()["parts"]]
    for chapter in chapters:
        home = [part for part in parts if part["first"] <= chapter.lesson.name][-1]
        home["chapters"].append(chapter)
    return [part for part in parts if part["chapters"]]


def _write_source(
    source: Path, chapters: list[Chapter], arcade: list[Cell], solutions: bool
) -> None:
    shutil.copytree(BOOK, source)
    for chapter in chapters:
        text = chapter.markdown(CHAPTER_ARCHIVES, solutions)
        (source / f"{chapter.lesson.name}.md").write_text(text, "utf-8")
    contents, parts = _contents(), _parts(chapters)
    sections = {part["title"]: [item.lesson.name for item in part["chapters"]] for part in parts}
    sections |= {item["title"]: item["pages"] for item in contents["back_matter"]}
    pages = [Path(page) for listed in sections.values() for page in listed]
    guides.copy_docs([page.name for page in pages if page.parent.name == "docs"], source)
    guides.write_reference(contents["reference"], source)

    front = (BOOK / "index.md").read_text("utf-8")
    front = front.replace("% arcade", raw_html("arcade.html", cells=arcade, archives=GAME_ARCHIVES))
    front = front.replace("% chapters", raw_html("contents.html", parts=parts))
    for title, listed in sections.items():
        front += "\n".join(["\n```{toctree}", ":hidden:", f":caption: {title}", *listed, "```\n"])
    (source / "index.md").write_text(front, "utf-8")
    exercises = {item.lesson.name: [cell.id for cell in item.exercises] for item in chapters}
    (source / "chapters.json").write_text(json.dumps(exercises), "utf-8")
