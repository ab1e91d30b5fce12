"""Drawings and the HTML that shows them."""

import numpy as np
import pytest

from arcadelib import Screen
from arcadelib.engine.colors import rgba
from arcadelib.engine.frame import Text
from arcadelib.exercises import Exercise, drawing
from arcadelib.exercises.drawing import EXPECTED, GIVEN, PICTURE_SIZE, YOURS
from arcadelib.exercises.feedback import Failure, Result, Status
from arcadelib.exercises.html import hints_html, result_html
from arcadelib.hosts.headless import render

OPEN = np.ones((3, 4), bool)
TRIANGLE = np.array([(0, 0), (2, 1), (1, 2)])


def plotting(shape):
    return lambda screen, got, expected: drawing.plot(
        screen, shape(got, YOURS, "label"), shape(expected, EXPECTED)
    )


DRAWINGS = {
    "arrow": (plotting(drawing.arrow), (1, 2)),
    "point": (plotting(drawing.point), (1, 2)),
    "points": (plotting(drawing.points), TRIANGLE),
    "line": (plotting(drawing.line), TRIANGLE),
    "polygon": (plotting(drawing.polygon), TRIANGLE),
    "rect": (plotting(drawing.rect), (0, 0, 2, 1)),
    "circle": (plotting(lambda radius, *style: drawing.circle((0, 0), radius, *style)), 2),
    "bars": (drawing.bars, [1, -2]),
    "grids": (lambda screen, *paths: drawing.grids(screen, OPEN, *paths, goal=(3, 2)), TRIANGLE),
}


def shows(color, draw, *values):
    screen = Screen(PICTURE_SIZE)
    draw(screen, *values)
    frame = screen.frame()
    shapes = tuple(batch for batch in frame.batches if not isinstance(batch, Text))
    return (render(type(frame)(frame.size, shapes)) == rgba(color)[:3]).all(axis=2).any()


@pytest.mark.parametrize("name", DRAWINGS)
def test_both_results_are_drawn_and_an_odd_one_is_left_out(name):
    draw, expected = DRAWINGS[name]
    assert shows(YOURS, draw, np.array(expected) + 1, expected)
    for odd in [None, "text", [], [1, [2]], (float("nan"), 0), 10**400, {"a": 1}]:
        assert shows(EXPECTED, draw, odd, expected)


@pytest.mark.parametrize("scale", [1e-300, 1e-4, 1e6])
def test_a_plot_zooms_to_fit(scale):
    assert shows(YOURS, plotting(drawing.polygon), TRIANGLE * scale, -TRIANGLE * scale)


def test_labels_of_one_place_do_not_overlap():
    screen = Screen(PICTURE_SIZE)
    drawing.plot(screen, *(drawing.point((1, 1), GIVEN, label) for label in ("here", "there")))
    heights = {batch.text: batch.y for batch in screen.frame().batches if isinstance(batch, Text)}
    assert abs(heights["here"] - heights["there"]) > drawing.TEXT_SIZE


def test_everything_in_html_stays_text():
    markup = '<b>"&`<b>`'
    failure = Failure(markup, ((markup, markup),), markup, Screen(PICTURE_SIZE).frame())
    result = Result(Exercise(markup, hints=[markup]), Status.FAILED, 0, failure)
    assert "<b>" not in result_html(result, lambda frame: markup)


def test_hints_are_folded_one_inside_another():
    page = hints_html(Exercise("double", hints=["one", "two", "three"]), opened=2)
    assert page.count("<details open") == 2
    assert page.count("</details>" * 3) == 1
