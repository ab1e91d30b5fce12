"""CSV files, as spreadsheets write and read them."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from arcadelib.exercises.exercise import CourseError
from arcadelib.grading.records import replacing

ENCODING = "utf-8-sig"  # without the byte-order mark, Excel garbles accented names
FORMULA_STARTS = ("=", "+", "-", "@")
DECIMALS = 2

Cell = str | float | None


class Row(NamedTuple):
    place: str
    """The file and line, for messages."""
    cells: dict[str, str]


def fold(text: str) -> str:
    """The letters and digits alone, without case or accents.

    >>> fold("Zoë O'Neil-2")
    'zoeoneil2'
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def number(value: float | None) -> str:
    """
    >>> number(3.0), number(2 / 3), number(None)
    ('3', '0.67', '')
    """
    return "" if value is None else f"{round(value, DECIMALS) + 0:.10g}"


def write_table(path: Path, rows: Iterable[Iterable[Cell]]) -> None:
    with replacing(path, ENCODING) as file:
        csv.writer(file).writerows(map(_as_text, row) for row in rows)


def _as_text(cell: Cell) -> str:
    if not isinstance(cell, str):
        return number(cell)
    return "'" + cell if cell.lstrip().startswith(FORMULA_STARTS) else cell


def read_table(
    path: Path, headings: Mapping[str, str], needed: Collection[str], *, strict: bool = False
) -> list[Row]:
    """The rows under the first line that has one of the `needed` columns.

    `headings` gives the column for each folded heading. Every row has every column.
    If `strict`, a file that has no heading for a column is refused.
    """
    try:
        text = path.read_text(encoding=ENCODING)
        readings = [_lines(text, delimiter) for delimiter in ",;\t"]
    except (UnicodeError, csv.Error) as error:
        raise CourseError(f"{path} cannot be read ({error}). Save it as CSV UTF-8.") from error
    headers = [
        (lines, index, columns)
        for lines in readings
        for index, (_, cells) in enumerate(lines)
        if set(columns := [headings.get(fold(cell), "") for cell in cells]) & set(needed)
    ]
    if not headers:
        raise CourseError(f"{path} needs a line of headings, with a `{next(iter(needed))}` column.")
    lines, index, columns = max(headers, key=lambda header: len(set(header[2]) - {""}))
    if strict and (absent := sorted(set(headings.values()) - set(columns))):
        raise CourseError(f"{path} has no `{absent[0]}` column. Put its heading back.")
    rows = []
    for line, cells in lines[index + 1 :]:
        if any(cells[len(columns) :]):
            raise CourseError(
                f"{path}, line {line} has more cells than headings. Put quotes round any comma."
            )
        named = dict.fromkeys(headings.values(), "")
        for column, cell in zip(columns, cells, strict=False):
            if column and not named[column]:
                named[column] = cell
        if any(named.values()) and cells != lines[index][1]:
            rows.append(Row(f"{path}, line {line}", named))
    return rows


def _lines(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    return [
        (reader.line_num, [re.sub(r"[^\S\n]+", " ", cell).strip() for cell in cells])
        for cells in reader
    ]
