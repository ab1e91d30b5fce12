"""The lessons' exercise cells: as the student first sees them, and with the solutions filled in."""

import ast
import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from arcadelib.exercises.course import Lesson
from arcadelib.exercises.exercise import CourseError
from arcadelib.exercises.notebook import source_of, tagged_cells
from arcadelib.exercises.statements import Statement, statements_of

TAG = "exercise"
_DOCSTRING = re.compile(r'"""(?P<words>(?:(?!""").)*?)\s*>>> .*?(?P<indent>\n *)"""', re.DOTALL)
_TYPE_COMMENT = re.compile(r" *# (?:type: ignore|noqa).*")


def exercise_cells(notebook: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """The tagged cells of one of the course's own notebooks, by the name that each ends with."""
    cells = {}
    for cell in tagged_cells(notebook, TAG):
        source = source_of(cell)
        names = [name for last in statements_of(source)[-1:] for name in last.defines]
        if not names:
            raise CourseError(f"an exercise cell must end with a def or a class:\n{source}")
        cells[names[0]] = cell
    return cells


def starter(lesson: Lesson, name: str) -> str:
    """The exercise's cell as the student was given it."""
    cells = exercise_cells(lesson.read_notebook())
    if name not in cells:
        raise CourseError(f"{lesson.notebook} has no cell tagged `{TAG}` that defines `{name}`.")
    return source_of(cells[name])


def solved_notebook(lesson: Lesson) -> dict[str, Any]:
    """The lesson, with only its exercise cells changed."""
    notebook = lesson.read_notebook()
    for name, cell in exercise_cells(notebook).items():
        cell["source"] = solved_cell(lesson, name, source_of(cell)).splitlines(keepends=True)
    return notebook


def solved_cell(lesson: Lesson, name: str, given: str) -> str:
    """The `given` cell with the solution in place of its last definition."""
    *preamble, stub = statements_of(given)
    solution = lesson.solution(name)
    home = Path(inspect.getfile(solution))
    module = statements_of(home.read_text(encoding="utf-8"))
    # The library's other functions are imported; a solution's own helpers are copied.
    library = solution.__module__ if solution.__module__.startswith("arcadelib.") else ""
    # The notebook's own answers are never imported: that would replace them with ours.
    known = {bound for statement in preamble for bound in statement.binds} | set(lesson.names)
    *needs, answer = dict.fromkeys(_with_needs(solution.__name__, module, known, library))
    answer = answer.replace(f" {solution.__name__}(", f" {name}(", 1)
    imports = _merged([source for source in needs if source.startswith(("import ", "from "))])
    helpers = [source for source in needs if not source.startswith(("import ", "from "))]
    top = "\n\n".join(filter(None, [imports, given[: given.rindex(stub.source)].strip()]))
    return "\n\n\n".join(filter(None, [top, *helpers, answer]))


def _with_needs(
    name: str, module: tuple[Statement, ...], known: set[str], library: str
) -> Iterator[str]:
    """The source that defines a name, after whatever it needs that is not `known`."""
    known.add(name)
    definition = [statement for statement in module if name in statement.binds][-1]
    for used in sorted(definition.uses - known):
        binders = [statement for statement in module if used in statement.binds]
        if not binders or used in known:
            continue
        if used == "Vec2":
            yield "from arcadelib import Vec2"
        elif library and not binders[-1].is_import and not used.startswith("_"):
            yield f"from {library} import {used}"
        else:
            yield from _with_needs(used, module, known, library)
    yield for_beginners(definition.source)


def _merged(imports: list[str]) -> str:
    """Import lines in the usual order, with one line for each module."""
    lines: dict[str, list[str]] = {}
    for line in sorted(imports, key=lambda line: ("arcadelib" in line, line[0] == "f", line)):
        head, separator, name = line.partition(" import ")
        lines.setdefault(head + separator, []).append(name)
    text = "\n".join(head + ", ".join(names) for head, names in lines.items())
    return text.replace(
        "\nfrom arcadelib", "\n\nfrom arcadelib", not text.startswith("from arcadelib")
    )


def for_beginners(source: str) -> str:
    """The code without type annotations or doctest examples, but with its comments.

    >>> print(for_beginners("def half(x: float, by: int = 2) -> float:\\n    return x / by  # !"))
    def half(x, by=2):
        return x / by  # !
    """
    data = source.encode()  # the parser counts columns in bytes
    starts = [0, *(found.end() for found in re.finditer(b"\n", data))]

    def start(node: Any) -> int:
        return int(starts[node.lineno - 1] + node.col_offset)

    def end(node: Any) -> int:
        return int(starts[node.end_lineno - 1] + node.end_col_offset)

    edits = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef):
            colon = data.rindex(b":", start(node), _body_start(data, start(node.body[0])))
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            edits.append((start(node), colon, f"def {node.name}({ast.unparse(node.args)})"))
            edits += [
                (end(inner.target), end(inner.annotation), "")
                for inner in ast.walk(node)
                if isinstance(inner, ast.AnnAssign) and inner.value
            ]
    for first, last, text in sorted(set(edits), reverse=True):
        data = data[:first] + text.encode() + data[last:]
    return _TYPE_COMMENT.sub("", _DOCSTRING.sub(_without_examples, data.decode()))


def _without_examples(docstring: re.Match[str]) -> str:
    words = docstring["words"]
    return '"""' + words + (docstring["indent"] if "\n" in words else "") + '"""'


def _body_start(data: bytes, first_statement: int) -> int:
    """Where a function's body begins, counting the comments above its first statement."""
    comments = re.search(rb"(?:\s*#.*)*\s*\Z", data[:first_statement])
    return comments.start() if comments else first_statement
