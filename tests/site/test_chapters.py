"""A lesson's cells, as they appear in its chapter."""

import pytest

from arcadelib.exercises.course import Course, Lesson
from arcadelib.site.cache import SiteError
from arcadelib.site.chapters import Chapter
from arcadelib.site.outputs import record
from tests.site.notebooks import code, prose, write_notebook


@pytest.fixture
def chapter_of(tmp_path):
    def chapter_of(*cells):
        write_notebook(tmp_path / "lessons" / "20_more.ipynb", prose("# 20. More"), *cells)
        return Chapter(Lesson("20_more", (tmp_path,)))

    return chapter_of


def test_navigation_is_dropped_and_links_lead_to_chapters(chapter_of):
    chapter = chapter_of(prose("See [one](01_vectors.ipynb)."), prose("Next!", "navigation"))
    text = chapter.markdown([], solutions=True)
    assert "[one](01_vectors.md)" in text
    assert "Next!" not in text


def test_only_cells_that_just_show_our_figures_are_folded(chapter_of):
    chapter = chapter_of(
        "from arcadelib.figures import vectors as figures\nplay(figures.Museum)",
        "show(figures.Race, using=[normalize])",
        "play(Snake, difficulty=3)",
        "size = 3\nplay(figures.Add)",
        "import math",
    )
    assert [cell.folded for cell in chapter.cells] == [True, True, False, False, False]


def test_a_cell_keeps_its_id_when_others_change_and_twins_differ(chapter_of):
    before = [cell.id for cell in chapter_of("a = 1", "a = 1").cells]
    after = [cell.id for cell in chapter_of("new = 0", "a = 1", "a = 1").cells]
    assert after[1:] == before
    assert len(set(after)) == 3


def test_code_and_prints_stay_text(chapter_of):
    chapter = chapter_of("print('</script><b>')")
    chapter.record()
    assert "<b>" not in chapter.markdown([], solutions=True)


def test_solutions_are_folded_or_left_out():
    chapter = Chapter(Course().lesson("01"))
    folded = chapter.markdown([], solutions=True).count('<details class="cell-solution">')
    assert folded == len(chapter.lesson.names)
    assert "cell-solution" not in chapter.markdown([], solutions=False)


def test_a_cell_that_uses_ipycanvas_gets_its_picture_and_a_note(chapter_of):
    drawing = (
        "from ipycanvas import Canvas, hold_canvas\ncanvas = Canvas(width=40, height=20)\n"
        "display(canvas)"
    )
    later = "with hold_canvas():\n    canvas.fill_style = 'red'\n    canvas.fill_rect(0, 0, 9, 9)"
    chapter = chapter_of(code(f"{drawing}\n{later}", "notebook-only"))
    chapter.record()
    assert chapter.cover["size"] == [40, 20]
    assert "only in the notebook" in chapter.markdown([], solutions=True)


def test_a_recording_is_kept_until_its_cells_change():
    cells = ["import uuid; uuid.uuid4()"]
    first = record("lesson", cells).outputs
    assert record("lesson", cells).outputs == first
    assert record("lesson", [*cells, "pass"]).outputs[:1] != first


def test_a_lesson_that_raises_stops_the_build_and_is_named(chapter_of):
    with pytest.raises(SiteError, match=r"(?s)20_more.ipynb.*ZeroDivisionError.*1 / 0"):
        chapter_of("1 / 0").record()
