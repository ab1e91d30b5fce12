"""The feedback pages and the class page. Each is one file, with no scripts and nothing to fetch."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple
from unicodedata import normalize

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from arcadelib.exercises.html import prose
from arcadelib.grading.gradebook import Gradebook, Person
from arcadelib.grading.records import replacing
from arcadelib.grading.tables import number

CLASS_PAGE = "class.html"
FEEDBACK = "feedback"
OUR_MARK = b'<meta name="generator" content="arcadelib">'
MISTAKES_SHOWN = 10
URGENCY = ["Not graded", "Unreadable", "Roster", "Code", "To mark", "Versions", "Kept", "Late"]

_templates = Environment(
    loader=PackageLoader("arcadelib.grading"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters |= {"number": number, "prose": lambda text: Markup(prose(text))}


class CommonMistake(NamedTuple):
    exercise: str
    diagnosis: str
    people: list[Person]


def write_pages(folder: Path, book: Gradebook, notes: Sequence[str]) -> None:
    for person in book.people:
        page = folder / FEEDBACK / person.page
        _write(page, "feedback.html", book=book, person=person, record=book.record_of(person))
    _remove_outdated(folder / FEEDBACK, {person.page for person in book.people})
    scores = [person.score for person in book.people if person.score is not None]
    looks = [(heading, person, text) for person in book.people for heading, text in person.concerns]
    _write(
        folder / CLASS_PAGE,
        "class.html",
        book=book,
        notes=notes,
        median=median(scores) if scores else None,
        looks=sorted(looks, key=lambda look: URGENCY.index(look[0])),
        mistakes=_commonest_mistakes(book),
        shares=_shares_earned(book),
    )


def _remove_outdated(folder: Path, current: set[str]) -> None:
    """A student who was missing may since have handed in under another form of their name."""
    kept = {normalize("NFC", name).casefold() for name in current}  # as macOS compares names
    for page in folder.glob("*.html"):
        if normalize("NFC", page.name).casefold() not in kept and OUR_MARK in page.read_bytes():
            page.unlink()


def _write(path: Path, template: str, **values: Any) -> None:
    with replacing(path) as file:
        file.writelines(_templates.get_template(template).generate(values))


def _commonest_mistakes(book: Gradebook) -> list[CommonMistake]:
    makers = defaultdict(list)
    for person in book.people:
        for grade in person.grades:
            for item in grade.items:
                if item.diagnosis:
                    makers[item.name, item.diagnosis].append(person)
    mistakes = [CommonMistake(*mistake, people) for mistake, people in makers.items()]
    return sorted(mistakes, key=lambda mistake: -len(mistake.people))[:MISTAKES_SHOWN]


def _shares_earned(book: Gradebook) -> dict[tuple[str, str], float]:
    """For each lesson's items, the part of the marks won by those who have a score for it."""
    shares = defaultdict(list)
    for person in book.people:
        for grade in person.grades:
            for item in grade.items:
                if item.score is not None and item.max_score:
                    shares[grade.scheme.lesson, item.name].append(item.score / item.max_score)
    return {item: sum(earned) / len(earned) for item, earned in shares.items()}
