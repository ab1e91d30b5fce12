"""Every figure runs, with no browser, at both ends of each of its knobs."""

import inspect
import pkgutil
from importlib import import_module

import numpy as np
import pytest

import arcadelib.figures
from arcadelib import Choice, Figure, Handle, Slider, Toggle
from arcadelib.engine.knobs import knobs_of
from arcadelib.engine.run import Run
from arcadelib.engine.simulation import drive
from tests.course.lessons import COURSE

STEPS = 20
TEXTS = {
    name: lesson.notebook.read_text(encoding="utf-8")
    for name, lesson in COURSE.lessons_with_notebooks.items()
}


def each_module():
    """Each module of figures, named after the lessons that use it so that `-k` finds it."""
    for found in pkgutil.walk_packages(arcadelib.figures.__path__, "arcadelib.figures."):
        short = found.name.rpartition(".")[2]
        imports = [found.name, f"figures import {short}"]
        users = [name for name, text in TEXTS.items() if any(line in text for line in imports)]
        yield pytest.param(found.name, id="-".join([*users, short]))


def figures_in(module):
    """The figures that the module defines, but for bases that only exist to be built on."""
    classes = [item for _, item in inspect.getmembers(module, inspect.isclass)]
    return [
        figure
        for figure in classes
        if issubclass(figure, Figure) and figure.__module__ == module.__name__
        if not figure.__name__.startswith("_") and not inspect.isabstract(figure)
        if not figure.__subclasses__() or any(f".{figure.__name__}" in t for t in TEXTS.values())
    ]


def ends(knob, run):
    if isinstance(knob, Slider):
        return [knob.low, knob.high]
    if isinstance(knob, Toggle):
        return [True, False]
    if isinstance(knob, Choice):
        return knob.options
    if isinstance(knob, Handle):
        view = np.eye(3) if run.game.view is None else run.game.view
        corners = [np.linalg.solve(view, (*pixel, 1))[:2] for pixel in [(0, 0), run.size]]
        # On the origin or on another handle, some vector is bound to be zero.
        handles = [k.name for k in knobs_of(type(run.game)).values() if isinstance(k, Handle)]
        return [*corners, (0, 0), *(getattr(run.game, name) for name in handles)]
    return [None, None]  # a button is clicked twice


def play_briefly(run):
    run.frame()
    drive(run, 1 if run.game.still else STEPS, autopilot=True)
    assert run.frame(overlay=True).batches, "it draws nothing"


@pytest.mark.parametrize("module", list(each_module()))
def test_figures_run_at_both_ends_of_each_knob(module):
    for figure in figures_in(import_module(module)):
        for name, knob in {"": None, **knobs_of(figure)}.items():
            value = None
            try:
                run = Run(figure)
                for value in ends(knob, run) if knob else []:
                    run.set_knob(name, value)
                    play_briefly(run)
                play_briefly(run)
            except Exception as error:
                error.add_note(f"In {figure.__name__}, with the knob {name!r} at {value}.")
                raise
