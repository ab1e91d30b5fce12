"""What must be true of the lessons taken together."""

import re

import nbformat
import pytest

from arcadelib import games, my_work, simulate
from arcadelib.exercises.workspace import write_key
from tests.course.lessons import COURSE

EXERCISES, LIVE_FIGURES = 90, 60
LESSONS = list(COURSE.lessons.values())


def cells(lesson):
    return nbformat.read(lesson.notebook, as_version=4).cells


def test_the_course_has_enough_exercises_and_live_figures():
    figures = {
        (lesson.name, figure)
        for lesson in LESSONS
        for cell in cells(lesson)
        for figure in re.findall(r"^play\(\s*figures\.(\w+)", cell.source, re.MULTILINE)
    }
    assert len(COURSE.names) >= EXERCISES
    assert len(figures) >= LIVE_FIGURES


def test_each_lesson_ends_with_links_to_its_neighbours():
    for index, lesson in enumerate(LESSONS):
        last = cells(lesson)[-1]
        assert last.metadata.get("tags") == ["navigation"], lesson.name
        neighbours = LESSONS[max(index - 1, 0) : index] + LESSONS[index + 1 : index + 2]
        assert {each.name for each in neighbours} <= set(re.findall(r"(\w+)\.ipynb", last.source))


@pytest.fixture(scope="module")
def key_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("key")
    write_key(folder, COURSE)
    return folder


@pytest.mark.parametrize("name", games.__all__)
def test_the_answer_key_plays_each_game_with_no_part_of_ours(name, key_folder, monkeypatch):
    monkeypatch.chdir(key_folder)
    game = getattr(games, name)
    theirs = simulate(game, 400, seed=1, autopilot=True, using=my_work())
    ours = simulate(game, 400, seed=1, autopilot=True)
    assert theirs.frame(overlay=True) == ours.frame(overlay=True)
    assert theirs.game.rules.score > 0

    parts = theirs.game.parts
    assert parts.summary().startswith(f"{len(game.uses)} of {len(game.uses)} parts are yours")
    called = [part for key, part in vars(parts).items() if not key.startswith("_")]
    assert called
    assert not any(part.__module__.startswith("arcadelib.") for part in called)
