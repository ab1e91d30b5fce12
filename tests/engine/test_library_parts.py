"""The parts that a game can call are the functions that the manual lists."""

import re
from importlib import import_module
from inspect import isfunction
from pathlib import Path

import pytest

from arcadelib.engine.parts import Parts, library

MANUAL = Path(__file__).parents[2] / "docs" / "library.md"


def documented_functions():
    table = MANUAL.read_text(encoding="utf-8").split("## Modules")[1].split("##")[0]
    rows = [re.findall(r"`(\w+)`", row) for row in table.splitlines() if re.match(r"\| `\w+`", row)]
    return {
        name: item
        for module, *names in rows
        for name in names
        if isfunction(item := getattr(import_module(f"arcadelib.{module}"), name, None))
    }


def test_the_parts_are_the_documented_functions():
    assert library() == documented_functions()


@pytest.mark.parametrize(("name", "result"), [("sweep_circle", 0.5), ("watch_search", iter([]))])
def test_parts_that_are_not_exercises_can_be_replaced_too(name, result):
    assert getattr(Parts({name: lambda: result}), name)() == result
