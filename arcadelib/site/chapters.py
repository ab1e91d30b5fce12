"""A lesson as a chapter: its prose stays Markdown, and each code cell becomes a block of HTML."""

import ast
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from arcadelib.exercises import html
from arcadelib.exercises.course import Lesson
from arcadelib.exercises.key import exercise_cells, solved_cell
from arcadelib.exercises.notebook import source_of
from arcadelib.exercises.statements import statements_of
from arcadelib.site.cache import digest
from arcadelib.site.outputs import Recording, record, templates

ID_LENGTH = 8
_EXERCISE_HEADING = re.compile(r"^#+ +Exercise\b:? *(.*)\n?", re.MULTILINE)
_LESSON_LINK = re.compile(r"(\]\(\w+)\.ipynb(?=[#)])")
_FENCE = "`" * 12
"""Longer than any run of backticks in a lesson's code."""


@dataclass
class Cell:
    """A code cell. Its id outlasts changes to other cells, since readers' edits are filed by it."""

    id: str
    source: str
    exercise: str = ""
    notebook_only: bool = False
    folded: bool = False
    outputs: list[dict[str, Any]] = field(default_factory=list)

    @property
    def live(self) -> bool:
        """Should the page run it unasked? It should if it moves, or shows the reader's work."""
        has_stage = any(output["kind"] == "stage" for output in self.outputs)
        personal = re.search(r"\busing=|\b(my_work|progress)\(", self.source)
        return not self.notebook_only and (has_stage or bool(personal and self.outputs))


def record_cells(name: str, cells: list[Cell], also_uses: Iterable[Path] = ()) -> Recording:
    """Give each cell the outputs that it has when they are all run in order."""
    recording = record(name, [cell.source for cell in cells], also_uses)
    for cell, outputs in zip(cells, recording.outputs, strict=True):
        cell.outputs = outputs
    return recording


class Chapter:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.notebook = lesson.read_notebook()
        self._name_cells()
        self.items = self._items()
        self.cells = [item for item in self.items if isinstance(item, Cell)]
        self.exercises = [cell for cell in self.cells if cell.exercise]
        number, _, rest = lesson.title.partition(". ")
        self.number, self.title = (number, rest) if number.isdigit() else ("", lesson.title)

    def record(self) -> Recording:
        return record_cells(self.lesson.notebook.name, self.cells, self.lesson.check_files)

    @property
    def cover(self) -> dict[str, Any] | None:
        """The chapter's first picture."""
        return next((out for cell in self.cells for out in cell.outputs if "file" in out), None)

    def markdown(self, archives: list[str], solutions: bool) -> str:
        parts: list[str] = []
        for item in self.items:
            if isinstance(item, str):
                parts.append(_LESSON_LINK.sub(r"\1.md", item))
            elif item.exercise:
                parts += self._exercise(item, parts.pop(), solutions)
            else:
                parts.append(raw_html("cell.html", cell=item))
        runnable = [cell for cell in self.cells if not cell.notebook_only]
        return "\n\n".join([*parts, raw_html("page_data.html", archives=archives, cells=runnable)])

    def _name_cells(self) -> None:
        exercises = {id(cell): name for name, cell in exercise_cells(self.notebook).items()}
        seen: Counter[str] = Counter()
        for cell in self.notebook["cells"]:
            source = source_of(cell)
            seen[source] += 1
            by_content = f"cell-{digest([source, str(seen[source])])[:ID_LENGTH]}"
            cell["id"] = f"answer-{exercises[id(cell)]}" if id(cell) in exercises else by_content

    def _items(self) -> list[str | Cell]:
        items: list[str | Cell] = []
        figures: set[str] = set()
        for cell in self.notebook["cells"]:
            source, tags = source_of(cell), cell["metadata"].get("tags", [])
            above = items[-1] if items else None
            if "navigation" in tags or not source.strip():
                continue
            if cell["cell_type"] != "code":
                items.append(f"{items.pop()}\n\n{source}" if isinstance(above, str) else source)
            elif not (isinstance(above, Cell) and source.strip() == f"check({above.exercise})"):
                figures |= _figures_imported(source)
                exercise = cell["id"].removeprefix("answer-") if "exercise" in tags else ""
                folded = _only_shows_figures(source, figures)
                items.append(Cell(cell["id"], source, exercise, "notebook-only" in tags, folded))
        return items

    def _exercise(self, cell: Cell, above: str, solutions: bool) -> list[str]:
        """A box around the heading, the contract and the editor, and what came before it."""
        last_section = above[max(0, above.rfind("\n#")) :]
        heading = _EXERCISE_HEADING.search(last_section)
        contract = last_section[heading.end() :] if heading else ""
        before = above.removesuffix(last_section[heading.start() :]) if heading else above
        solution = solved_cell(self.lesson, cell.exercise, cell.source) if solutions else ""
        hints = self.lesson.exercises[cell.exercise].hints
        title = Markup(html.prose(heading[1] if heading else cell.exercise))
        return [
            before,
            raw_html("exercise_start.html", cell=cell, title=title),
            contract,
            raw_html(
                "exercise_end.html",
                cell=cell,
                hints=[Markup(html.prose(hint)) for hint in hints],
                solution=solution,
            ),
        ]


def raw_html(template: str, **values: Any) -> str:
    """A template's HTML, as a block that MyST passes through."""
    text = templates.get_template(template).render(listing=_listing, **values)
    return f"{_FENCE}{{raw}} html\n{text}\n{_FENCE}"


def _listing(source: str) -> Markup:
    return Markup(highlight(source, PythonLexer(), HtmlFormatter()))


def _figures_imported(source: str) -> set[str]:
    return {
        name
        for statement in statements_of(source)
        if statement.is_import and "arcadelib.figures" in statement.source
        for name in statement.binds
    }


def _only_shows_figures(source: str, figures: set[str]) -> bool:
    """Such a cell is an illustration. Its code teaches nothing, so it is folded away."""
    statements = [statement for statement in statements_of(source) if not statement.is_import]
    return bool(statements) and all(_subject(item.node) in figures for item in statements)


def _subject(node: ast.stmt | None) -> str:
    """The `a` of `play(a)` or `show(a.b)`."""
    match node:
        case ast.Expr(ast.Call(ast.Name("play" | "show"), [subject])):
            return ast.unparse(subject).partition(".")[0]
    return ""
