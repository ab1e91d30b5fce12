"""The class list, and which submission belongs to whom on it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from arcadelib.exercises.exercise import CourseError
from arcadelib.grading.intake import Student
from arcadelib.grading.tables import fold, read_table

_COLUMNS = {
    "student": "student",
    "name": "name fullname studentname",
    "first": "firstname givenname",
    "last": "lastname surname familyname",
    "id": "id",
    "number": "idnumber studentid sisuserid",
    "username": "username login sisloginid",
    "email": "email emailaddress",
    "section": "section",
    "participant": "identifier",
}
HEADINGS = {heading: column for column, names in _COLUMNS.items() for heading in names.split()}
NAMING = ("student", "name", "first", "last", "username", "email")
NOT_PEOPLE = ("", "pointspossible", "studenttest", "total")  # Canvas and spreadsheets add these
NUMBERED = ("id", "number", "participant")
ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    student: str
    """What the roster calls them first."""
    name: str
    id: str = ""
    number: str = ""
    username: str = ""
    email: str = ""
    section: str = ""
    participant: str = ""

    @property
    def aliases(self) -> set[str]:
        """What a folder or file of theirs might be called, folded."""
        names = [self.student, self.name]
        turned = [name.partition(",")[2] + name.partition(",")[0] for name in names]
        turned += [name.rpartition(" ")[2] + name.rpartition(" ")[0] for name in names]
        accounts = [self.id, self.number, self.username, self.email, self.email.partition("@")[0]]
        return set(map(fold, names + turned + accounts)) - {""}


def read_roster(path: Path) -> list[Entry]:
    entries = []
    for place, cells in read_table(path, HEADINGS, NAMING):
        cells |= {column: _identifier(cells[column], place) for column in NUMBERED}
        name = cells.pop("name") or f"{cells['first']} {cells['last']}".strip()
        student = cells.pop("student") or name or cells["username"] or cells["email"]
        del cells["first"], cells["last"]
        cells["participant"] = re.sub(r"\D", "", cells["participant"])
        if fold(student) not in NOT_PEOPLE:
            entries.append(Entry(student, name or student, **cells))
    if not entries:
        raise CourseError(f"{path} lists no students.")
    return list(dict.fromkeys(entries))


def _identifier(text: str, place: str) -> str:
    """A spreadsheet takes an ID for a number, and may write 1201.0 or 1.23457E+11."""
    if ROUNDED.fullmatch(text):
        raise CourseError(
            f"{place}: a spreadsheet has rounded the ID {text}. "
            "Export the list again, and keep that column as text."
        )
    return re.sub(r"^(\d+)[.,]00?$", r"\1", text)


def match(students: Iterable[Student], roster: Sequence[Entry]) -> dict[Student, Entry]:
    """Only where there is no doubt: a guess could give one student another's marks."""
    index: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in roster:
        keys = [("canvas", entry.id), ("moodle", entry.participant), ("exact", entry.student)]
        for key in [*keys, *(("alias", alias) for alias in entry.aliases)]:
            if key[1]:
                index[key].append(entry)
    found = {}
    for student in students:
        by_number = index["canvas", student.canvas_id] or index["moodle", student.moodle_id]
        by_name = index["exact", student.name] or index["alias", fold(student.name)]
        fits = by_number or [entry for entry in by_name if not _is_another(student, entry)]
        if len(fits) == 1:
            found[student] = fits[0]
    claims = Counter(found.values())
    return {student: entry for student, entry in found.items() if claims[entry] == 1}


def _is_another(student: Student, entry: Entry) -> bool:
    """Is this a namesake, with a different number in the same system?"""
    from_canvas = student.canvas_id and entry.id and entry.section
    return bool(from_canvas or (student.moodle_id and entry.participant))
