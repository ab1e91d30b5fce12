"""What `publish` takes from a notebook. tests/browser/book plays the result."""

import pytest

from arcadelib.hosts.web.needs import all_statements
from arcadelib.site.cache import SiteError
from arcadelib.site.publish import game_program, publish
from tests.site.notebooks import write_notebook

IMPORTS = "from arcadelib import Game, my_work, play"
GAME = "class Mine(Game):\n    def start(self): self.parts.length((3, 4))"


def test_my_work_brings_only_the_solved_answers_that_the_game_calls(tmp_path):
    write_notebook(
        tmp_path / "01_vectors.ipynb",
        "import math\ndiary = 'private'",
        "def length(vector): return math.hypot(*vector)",
        "def dot(a, b): return a.x * b.x + a.y * b.y",
        "def cross(a, b): return 'wrong'",
    )
    cells = [IMPORTS, GAME + "; self.parts.cross", "play(Mine, using=my_work())"]
    program = game_program(all_statements(cells), "Mine", tmp_path)
    assert "math.hypot" in program
    assert not any(secret in program for secret in ["private", "def dot", "wrong"])


def test_a_game_that_is_never_played_can_be_named(tmp_path):
    assert game_program(all_statements([IMPORTS, GAME]), "Mine", tmp_path).endswith("play(Mine)")


def test_a_play_call_inside_other_code_is_not_mistaken_for_the_game(tmp_path):
    cells = [IMPORTS, GAME, "play(Mine, seed=3)", "sound = 1\nspeaker.play(sound)"]
    assert game_program(all_statements(cells), "Mine", tmp_path).endswith("play(Mine, seed=3)")


@pytest.mark.parametrize(
    ("cells", "game", "words"),
    [
        ([GAME], None, "plays no game"),
        ([GAME], "Mien", "classes are: Mine"),
        (["import pandas", GAME + "; pandas", "play(Mine)"], None, "imports `pandas`"),
        ([GAME + "; import math, PIL", "play(Mine)"], None, "imports `PIL`"),
        (["class Mine(Game:\n    pass", "play(Mine)"], None, "syntax error"),
        ([GAME + "; 1 / 0", "play(Mine)"], None, "ZeroDivisionError"),
        ([GAME + "; open('level.txt')", "play(Mine)"], None, "level.txt"),
        ([GAME + "; frozendict()", "play(Mine)"], None, "`frozendict`, which is too new"),
        ([GAME + "; [*row for row in [[1]]]", "play(Mine)"], None, r"for row in .* too new"),
    ],
)
def test_a_game_that_could_not_run_is_refused_with_the_reason(tmp_path, cells, game, words):
    notebook = write_notebook(tmp_path / "mine.ipynb", IMPORTS, *cells)
    with pytest.raises(SiteError, match=words):
        publish(notebook, tmp_path / "out", game)
    assert not (tmp_path / "out").exists()


def test_a_file_that_is_not_a_notebook_is_refused(tmp_path):
    (tmp_path / "mine.ipynb").write_text("<html>")
    with pytest.raises(SiteError, match="not a notebook"):
        publish(tmp_path / "mine.ipynb", tmp_path / "out")
