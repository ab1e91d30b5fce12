"""The Python end of the web host, run in CPython."""

import json

import numpy as np
import pytest

from arcadelib.engine.watchdog import time_limit
from arcadelib.hosts.web import frames, worker

IMPORTS = "from arcadelib import *"
DOT = """
class Dot(Game):
    poster_steps = 10**9
    ship = Sprite.from_text("X.", {"X": "red"})
    def draw(self, screen):
        screen.circle((1, 2), 3, "#0a141e")
        screen.sprite(self.ship, (5, 5))
"""


@pytest.fixture
def call(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    python = worker.Worker(time_limit)

    def call(*message):
        text, block = python.reply(json.dumps(message))
        return (json.loads(text) or {}) | {"block": bytes(block)}

    return call


def test_a_cell_shows_its_prints_and_its_last_value_but_not_those_of_earlier_cells(call):
    reply = call("run", ["x = print('earlier') or 2"], ["print('now')\nx * 21"])
    assert reply["outputs"] == [{"kind": "text", "text": "now\n42\n"}]


@pytest.mark.parametrize(
    ("source", "words"),
    [("x = 1\nx / 0", "line 2"), ("def f(:", "SyntaxError"), ("raise SystemExit", "SystemExit")],
)
def test_an_error_is_reported_rather_than_raised(call, source, words):
    assert words in call("run", [], [source])["error"]


def test_an_endless_loop_is_stopped_and_its_prints_are_bounded(call, monkeypatch):
    monkeypatch.setattr(worker, "CELL_SECONDS", 0.1)
    reply = call("run", [], ["while True: print('again')"])
    assert "loop that never ends" in reply["error"]
    assert len(reply["outputs"][0]["text"]) <= 20_000


def test_a_frame_is_raw_numbers_and_a_sprite_is_sent_once(call):
    [stage] = call("run", [IMPORTS, DOT], ["play(Dot)"])["outputs"]
    first = call("answer", stage["game"], {})
    _, count, circles, colors, _ = first["frame"]["batches"][0]
    assert count == 1
    assert np.frombuffer(first["block"], np.float32)[circles:][:3].tolist() == [1, 2, 3]
    assert first["block"][4 * colors :][:4] == bytes([10, 20, 30, 255])
    again = call("answer", stage["game"], {"commands": [["redraw", True]]})
    assert (len(first["frame"]["sprites"]), again["frame"]["sprites"]) == (1, [])


def test_sprites_are_sent_again_once_too_many_have_been_kept(call, monkeypatch):
    monkeypatch.setattr(frames, "MOST_SPRITES_KEPT", 0)
    [stage] = call("run", [IMPORTS, DOT], ["play(Dot)"])["outputs"]
    for _ in range(2):
        reply = call("answer", stage["game"], {"commands": [["redraw", True]]})
        assert [number for number, *_ in reply["frame"]["sprites"]] == [0]


def test_a_saved_replay_is_offered_for_download_and_plays_back_in_another_cell(call):
    [stage] = call("run", [IMPORTS, DOT], ["play(Dot)"])["outputs"]
    call("answer", stage["game"], {"elapsed": 2 / 60})
    name = call("answer", stage["game"], {"commands": [["save"]]})["download"]["name"]
    [picture] = call("run", [IMPORTS, DOT], [f"simulate(Dot, replay={name!r})"])["outputs"]
    assert picture["description"] == "Dot after 2 steps"
