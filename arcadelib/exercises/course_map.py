"""The map of the course: every lesson, with a link and the student's marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import quote

from arcadelib.exercises.course import Course
from arcadelib.exercises.feedback import Status
from arcadelib.exercises.html import COLORS, HINT_COLOR, SHADE, SIGNS, card
from arcadelib.exercises.work import saved_lessons


@dataclass(frozen=True)
class Stop:
    """One lesson on the map."""

    title: str
    link: str
    statuses: dict[str, Status]

    @property
    def solved(self) -> int:
        return list(self.statuses.values()).count(Status.PASSED)


def course_map(folder: Path, course: Course, also_solved: Sequence[str] = ()) -> list[Stop]:
    saved = {copy.lesson.name: copy for copy in saved_lessons(folder, course)}
    stops = []
    for name, lesson in course.lessons_with_notebooks.items():
        statuses = dict.fromkeys(lesson.names, Status.NOT_STARTED)
        if copy := saved.get(name):
            written = [name for name, program in copy.programs.items() if program.written]
            statuses |= {name: copy.result(name).status for name in written}
        statuses |= {name: Status.PASSED for name in also_solved if name in statuses}
        stops.append(Stop(lesson.title, (copy.path if copy else lesson.notebook).name, statuses))
    return stops


def map_text(stops: Sequence[Stop]) -> str:
    rows = [f"{stop.solved} of {len(stop.statuses)}  {stop.title}" for stop in stops]
    return "\n".join([_total(stops), *rows])


def map_html(stops: Sequence[Stop]) -> str:
    tiles = "".join(map(_tile, stops))
    body = (
        f'<div style="font-weight:600">{_total(stops)}</div><div style="display:grid;gap:8px;'
        f'grid-template-columns:repeat(auto-fill,minmax(15em,1fr));margin-top:8px">{tiles}</div>'
    )
    return card(body, HINT_COLOR, "map")


def _total(stops: Sequence[Stop]) -> str:
    solved, count = sum(stop.solved for stop in stops), sum(len(stop.statuses) for stop in stops)
    return f"You have solved {solved} of {count} exercises."


def _tile(stop: Stop) -> str:
    marks = "".join(
        f'<span title="{escape(name)}: {status}" style="color:{COLORS[status]};'
        f'font-weight:700;margin-right:4px">{SIGNS[status]}</span>'
        for name, status in stop.statuses.items()
    )
    count = f'<span style="opacity:0.75">{stop.solved} of {len(stop.statuses)}</span>'
    return (
        f'<div style="{SHADE};padding:6px 10px"><a href="{quote(stop.link)}">'
        f"{escape(stop.title)}</a>"
        f'<div style="display:flex;justify-content:space-between"><span>{marks}</span>{count}</div>'
        "</div>"
    )
