"""The build refuses a link to a heading that is missing. This finds one to the wrong heading."""

import re

import nbformat
from myst_parser.mdit_to_docutils.base import default_slugify

from arcadelib.exercises.course import OUR_FOLDER
from arcadelib.site.book import BOOK

ENTRY = re.compile(r"^(\S.*)\n  .*\]\((\w+)\.md#?(.*)\)$", re.MULTILINE)
LETTERS_OF_A_STEM = 6  # so that "normalising" counts as "normalise"


def sections_of(lesson):
    cells = nbformat.read(OUR_FOLDER / "lessons" / f"{lesson}.ipynb", as_version=4).cells
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    sections = prose.lower().replace("\\", "").split("\n## ")
    return {default_slugify(section.splitlines()[0]): section for section in sections}


def test_every_term_links_to_a_section_that_uses_it():
    entries = ENTRY.findall((BOOK / "glossary.md").read_text("utf-8"))
    lessons = {lesson: sections_of(lesson) for lesson in {entry[1] for entry in entries}}
    strays = [
        term
        for term, lesson, heading in entries
        if term.lower().split()[0][:LETTERS_OF_A_STEM] not in lessons[lesson].get(heading, "")
    ]
    assert entries
    assert strays == []
