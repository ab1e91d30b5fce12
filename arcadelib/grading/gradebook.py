"""The whole class: every student's grades, without their code or drawings."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from arcadelib.engine.slips import did_you_mean
from arcadelib.exercises.course import Course
from arcadelib.grading.grades import NOT_GRADED, LessonGrade, concerns, grade_lesson, lessons_in
from arcadelib.grading.hand_marks import HandMark
from arcadelib.grading.intake import Student
from arcadelib.grading.records import Record, Settings, Store, digest
from arcadelib.grading.roster import Entry, match
from arcadelib.grading.scheme import Scheme, schemes_for
from arcadelib.grading.tables import fold

LONGEST_FILE_NAME = 50
WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)
NO_LESSON = Scheme("", "Your submission", {})
"""Stands in when nothing that anyone handed in can be recognised."""


@dataclass
class Person:
    student: Student
    entry: Entry | None
    handed_in: bool = True
    label: str = ""
    """What the `student` column says. No two are alike."""
    page: str = ""
    by_hand: dict[tuple[str, str], HandMark] = field(default_factory=dict)
    grades: list[LessonGrade] = field(default_factory=list)
    concerns: list[tuple[str, str]] = field(default_factory=list)
    """Each is a heading and a sentence."""

    @property
    def name(self) -> str:
        return self.entry.name if self.entry else self.label

    @property
    def score(self) -> float | None:
        """The total so far, if any lesson has a score."""
        scores = [grade.score for grade in self.grades if grade.score is not None]
        return sum(scores) if scores else None


class Gradebook:
    def __init__(
        self,
        store: Store,
        course: Course,
        settings: Settings,
        roster: Sequence[Entry],
        marks: Sequence[HandMark],
    ) -> None:
        self._store = store
        self.seed = settings.seed
        students, lessons = [], set()
        for record in store:
            students.append(record.student)
            lessons |= lessons_in(record)
        schemes = schemes_for(lessons, course, settings, marks)
        self.schemes = list(schemes.values()) or [NO_LESSON]
        self.people = _people(students, roster)
        _hand_out([mark for mark in marks if mark.student], self.people)
        for person in self.people:
            record = self.record_of(person)
            person.grades = [grade_lesson(record, it, person.by_hand) for it in self.schemes]
            person.concerns = list(concerns(record, person.grades))
            if roster and not person.entry:
                advice = "No one line of the roster is clearly theirs. Make the names agree."
                person.concerns.append(("Roster", advice))

    @property
    def max_score(self) -> float:
        return sum(scheme.max_score for scheme in self.schemes)

    @property
    def statuses(self) -> Counter[str]:
        return Counter(grade.status for person in self.people for grade in person.grades)

    @property
    def has_faults(self) -> bool:
        """Whether the grader or a check failed on anything that has not been marked by hand."""
        return any(heading == NOT_GRADED for it in self.people for heading, _ in it.concerns)

    def record_of(self, person: Person) -> Record:
        record = self._store.load(person.student.key) if person.handed_in else None
        return record or Record(person.student)


def _people(students: list[Student], roster: Sequence[Entry]) -> list[Person]:
    entries = match(students, roster)
    present = set(entries.values())
    people = [Person(student, entries.get(student)) for student in students]
    people += [Person(Student(it.student), it, False) for it in roster if it not in present]
    namesakes = Counter(person.student.name for person in people)
    labels: Counter[str] = Counter()
    pages: Counter[str] = Counter()
    for person in people:
        label = person.student.name
        if namesakes[label] > 1:
            entry = None if person.handed_in else person.entry
            account = entry and (entry.id or entry.number or entry.username or entry.email)
            label = f"{label}_{account}" if account else person.student.key
        labels[label] += 1
        person.label = label if labels[label] == 1 else f"{label} ({labels[label]})"
        pages[_file_name(person.label).casefold()] += 1
    for person in people:
        stem = _file_name(person.label)
        if pages[stem.casefold()] > 1 or not stem or WINDOWS_DEVICES.fullmatch(stem):
            stem += "-" + digest(person.label.encode())
        person.page = stem + ".html"
    return sorted(people, key=lambda person: (fold(person.name), person.label))


def _file_name(label: str) -> str:
    return re.sub(r"[^\w-]+", "_", label).strip("_-")[:LONGEST_FILE_NAME]


def _hand_out(marks: Sequence[HandMark], people: list[Person]) -> None:
    labelled = {person.label: person for person in people}
    known_as: dict[str, list[Person]] = defaultdict(list)
    for person in people:
        names = {fold(person.label), fold(person.student.name), fold(person.student.key)}
        for name in names | (person.entry.aliases if person.entry else set()):
            known_as[name].append(person)
    for mark in marks:
        fits = (
            [labelled[mark.student]] if mark.student in labelled else known_as[fold(mark.student)]
        )
        if not fits:
            guess = did_you_mean(mark.student, labelled)
            raise mark.error(f"there is no student {mark.student!r} in grades.csv.{guess}")
        if len(fits) > 1:
            choices = " or ".join(person.label for person in fits)
            raise mark.error(f"{mark.student!r} could be {choices}. Write one of those.")
        earlier = fits[0].by_hand.setdefault((mark.lesson, mark.item), mark)
        if earlier is not mark:
            raise mark.error(f"this is marked already, at {earlier.place}. Keep one of them.")
