"""Reading a notebook file, whichever editor saved it."""

import json
from pathlib import Path
from typing import Any

MAX_NOTEBOOK_BYTES = 50_000_000
MAX_CODE_LETTERS = 1_000_000
HAND_IN = "Hand in the .ipynb file itself"


class UnreadableNotebook(ValueError):
    """The message gives the cause and the fix."""


def read_notebook(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            return parse_notebook(file.read(MAX_NOTEBOOK_BYTES + 1))
    except OSError as error:
        raise UnreadableNotebook(f"it cannot be opened: {error.strerror}.") from error


def read_code(path: Path) -> list[str]:
    return code_cells(read_notebook(path))


def parse_notebook(data: bytes) -> dict[str, Any]:
    """Only its cells are checked. Metadata, outputs and the kernel's name play no part."""
    if len(data) > MAX_NOTEBOOK_BYTES:
        raise UnreadableNotebook(
            f"it is larger than {MAX_NOTEBOOK_BYTES // 1_000_000} MB. Clear its outputs and save."
        )
    try:
        notebook: dict[str, Any] = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise UnreadableNotebook(_why_not_json(data, error)) from error
    try:
        letters = sum(map(len, code_cells(notebook)))
    except (LookupError, TypeError, AttributeError) as error:
        raise UnreadableNotebook("it is JSON, but has no list of notebook cells.") from error
    if letters > MAX_CODE_LETTERS:
        raise UnreadableNotebook(f"it has more than {MAX_CODE_LETTERS:,} characters of code.")
    return notebook


def code_cells(notebook: dict[str, Any]) -> list[str]:
    """The source of each code cell."""
    return [source_of(cell) for cell in notebook["cells"] if cell["cell_type"] == "code"]


def source_of(cell: dict[str, Any]) -> str:
    return "".join(cell.get("source") or "").replace("\r\n", "\n").replace("\r", "\n")


def tagged_cells(notebook: dict[str, Any], tag: str) -> list[dict[str, Any]]:
    return [cell for cell in notebook["cells"] if tag in cell.get("metadata", {}).get("tags", [])]


def _why_not_json(data: bytes, error: Exception) -> str:
    if not data.strip():
        return "the file is empty."
    if data.startswith(b"%PDF"):
        return f"it is a PDF, not a notebook. {HAND_IN}."
    if data.lstrip().startswith(b"<"):
        return f"it is a web page, not a notebook. {HAND_IN}, not an HTML export."
    if b'"cells"' in data:
        return f"the file is cut short or damaged ({error}). Save the notebook again."
    return f"it is not a notebook. {HAND_IN}."
