"""Runs a notebook's code with no kernel, and collects what it shows."""

import ast
import io
import linecache
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from typing import Any

from arcadelib.engine.frame import Frame
from arcadelib.engine.run import Recipe
from arcadelib.hosts import choice
from arcadelib.hosts.headless import Simulation
from arcadelib.hosts.reporting import MAX_CHARACTERS


@dataclass
class Printed:
    text: str


@dataclass(frozen=True)
class Markup:
    html: str


@dataclass(frozen=True)
class Picture:
    frame: Frame
    description: str


type Output = Printed | Markup | Picture | Recipe


class Outputs(io.TextIOBase):
    """What a cell has shown, in order. `picture_address` is for drawings inside its markup."""

    def __init__(self, picture_address: Callable[[Frame], str], repeatable: bool = False) -> None:
        self.items: list[Output] = []
        self.picture_address, self.repeatable = picture_address, repeatable

    def play(self, recipe: Recipe) -> None:
        self.items.append(recipe)

    def show(self, frame: Frame, description: str) -> None:
        self.items.append(Picture(frame, description))

    def show_html(self, html: str) -> None:
        self.items.append(Markup(html))

    def write(self, text: str) -> int:
        if not self.items or not isinstance(last := self.items[-1], Printed):
            self.items.append(last := Printed(""))
        last.text += text[: MAX_CHARACTERS - len(last.text)]
        return len(text)

    def display(self, *values: object) -> None:
        for value in values:
            if isinstance(value, Simulation):
                self.show(value.frame(), repr(value).strip("<>"))
            elif hasattr(value, "_repr_html_"):
                self.show_html(value._repr_html_())
            elif value is not None:
                self.write(f"{value!r}\n")

    @contextmanager
    def collecting(self) -> Iterator[None]:
        stream: Any = self
        with choice.shown_on(self), redirect_stdout(stream), redirect_stderr(stream):
            yield


def run_cell(source: str, namespace: dict[str, Any], outputs: Outputs) -> None:
    """Run code as a notebook does: the value of its last line is shown too."""
    filename = f"<cell {zlib.crc32(source.encode(errors='replace')):x}>"
    # With its lines on record, an error can be shown at the reader's line.
    linecache.cache[filename] = (0, None, source.splitlines(keepends=True), filename)
    namespace.update(__name__="__main__", display=outputs.display)
    module = ast.parse(source, filename)
    last = module.body[-1] if module.body else None
    if isinstance(last, ast.Expr):
        module.body.pop()
    with outputs.collecting():
        exec(compile(module, filename, "exec"), namespace)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), filename, "eval"), namespace)
            outputs.display(None if source.rstrip().endswith(";") else value)
