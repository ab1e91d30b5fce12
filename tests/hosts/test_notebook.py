"""The notebook host, without a browser."""

from types import SimpleNamespace
from unittest.mock import Mock

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

from arcadelib import Game, Screen, Sprite, play
from arcadelib.hosts.notebook import painter as painter_module
from arcadelib.hosts.notebook import server
from arcadelib.hosts.notebook.painter import Painter


def test_outside_a_notebook_play_says_what_to_do(capsys):
    play(Game)
    assert "simulate(Game" in capsys.readouterr().out


def test_a_saved_notebook_holds_each_games_picture_and_any_error():
    source = """
from arcadelib import Game, play
class Fine(Game):
    description = 'A "<b>" picture'
class Broken(Game):
    def start(self):
        raise ValueError("<oops>")
play(Fine)
play(Broken)
"""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
    fine, _, broken, _ = NotebookClient(notebook).execute().cells[0].outputs
    assert fine.data["image/png"] and fine.metadata["arcadelib"]["error"] is None
    assert 'alt="A &quot;&lt;b&gt;&quot; picture"' in fine.data["text/html"]
    assert "ValueError: <oops>" in broken.metadata["arcadelib"]["error"]
    assert "error" in broken.data["text/plain"] and "<oops>" not in broken.data["text/html"]


@pytest.fixture
def painter():
    painter = Painter(on_request=print)
    painter.manager.send = Mock()
    yield painter
    painter.close()


def uploads(painter, *shades):
    """The canvases that are filled for a frame with a sprite of each shade."""
    screen = Screen((50, 50))
    for shade in shades:
        screen.sprite(Sprite(np.full((2, 2), shade)), (0, 0))
    painter.send(screen.frame(), 1, {})
    return painter.manager.send.call_args.args[0]["pictures"]


def test_a_sprite_is_sent_once_to_each_page(painter):
    first = uploads(painter, 1, 2, 1)
    assert len(first) == 2 and uploads(painter, 2, 1) == []
    painter.forget_pictures()
    assert set(uploads(painter, 1, 2)) == set(first)


def test_ever_new_sprites_reuse_canvases_but_never_within_a_frame(painter, monkeypatch):
    monkeypatch.setattr(painter_module, "MAX_IDLE_SPRITES", 3)
    assert len({canvas for shade in range(20) for canvas in uploads(painter, shade)}) == 3
    assert len(uploads(painter, *range(100, 110))) == 10


def test_the_server_extension_turns_off_the_delay_on_each_kernel_socket():
    class Connection:
        websocket_handler = Mock()

        def connect(self):
            return "connected"

    settings = {"kernel_websocket_connection_class": Connection}
    server._load_jupyter_server_extension(
        SimpleNamespace(web_app=SimpleNamespace(settings=settings))
    )
    assert settings["kernel_websocket_connection_class"]().connect() == "connected"
    Connection.websocket_handler.set_nodelay.assert_called_once_with(True)
