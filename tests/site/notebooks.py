"""Small notebooks for tests."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook


def code(source, *tags):
    return new_code_cell(source, metadata={"tags": list(tags)})


def prose(source, *tags):
    return new_markdown_cell(source, metadata={"tags": list(tags)})


def write_notebook(path, *cells):
    """A cell that is just text is code."""
    path.parent.mkdir(parents=True, exist_ok=True)
    cells = [code(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(new_notebook(cells=cells), path)
    return path
