"""Sends frames to ipycanvas, one message each. The only module that uses its private manager.

ipycanvas draws every canvas on a page through one shared manager, which one failure stops for
good. So each game has a manager of its own, and the stage's requests and replies share its comm.
"""

import io
import json
from collections.abc import Callable
from typing import Any

import numpy as np
from ipycanvas import Canvas
from ipycanvas.canvas import _CanvasManager
from ipywidgets import Layout
from PIL import Image

from arcadelib.engine.frame import Bytes, Frame
from arcadelib.engine.sprites import Sprite
from arcadelib.hosts.notebook.commands import Commands

MAX_IDLE_SPRITES = 256
MAX_CANVAS_SIDE = 4096


class Painter:
    """A game's canvas, and the off-screen ones that hold its sprites and pixel buffers."""

    def __init__(self, on_request: Callable[[dict[str, Any]], None]) -> None:
        self.manager = _CanvasManager()
        self.manager.on_msg(lambda _manager, request, _buffers: on_request(request))
        self.layout = Layout()
        self._canvases: list[Canvas] = []
        self.canvas = self._new_canvas()
        self._frame_number = 0
        self._uploads: dict[str, bytes] = {}
        self.forget_pictures()

    def forget_pictures(self) -> None:
        """A reloaded page has its off-screen canvases again, but they are blank."""
        self._spare = [canvas.model_id for canvas in self._canvases[1:]]
        # Each sprite's canvas and the last frame to use it, the least recently used first.
        self._sprites: dict[Sprite, tuple[str, int]] = {}
        self._buffers: dict[int, tuple[str, Bytes]] = {}

    def send(self, frame: Frame | None, scale: float, reply: dict[str, Any]) -> None:
        """Send the reply, with the frame if there is one, at `scale` canvas pixels to a pixel."""
        if frame is None:
            self.manager.send(reply)
            return
        self._frame_number += 1
        scale = min(scale, max(1, MAX_CANVAS_SIDE / max(frame.size)))
        width, height = (max(1, round(side * scale)) for side in frame.size)
        commands = Commands(self.canvas.model_id, self._sprite_canvas, self._pixels_canvas)
        commands.draw(frame, width, height)
        listing = json.dumps(commands.listing, separators=(",", ":")).encode()
        uploads, self._uploads = self._uploads, {}
        # The kernel and the server do work for each buffer, so these travel joined into one.
        buffers = [listing, *commands.buffers, *uploads.values()]
        contents = {"size": [width, height], "pictures": list(uploads)}
        lengths = [len(buffer) for buffer in buffers]
        self.manager.send(reply | contents | {"lengths": lengths}, [b"".join(buffers)])

    def close(self) -> None:
        for widget in [*self._canvases, self.manager, self.layout]:
            widget.close()

    def _new_canvas(self) -> Canvas:
        canvas = Canvas(
            width=1,  # The page sizes each canvas to what it is given to hold.
            height=1,
            layout=self.layout,
            _canvas_manager=self.manager,
            _send_client_ready_event=False,
        )
        self._canvases.append(canvas)
        return canvas

    def _upload(self, pixels: Bytes, canvas_id: str | None = None) -> str:
        canvas_id = canvas_id or (self._spare.pop() if self._spare else self._new_canvas().model_id)
        file = io.BytesIO()
        Image.fromarray(pixels).save(file, "PNG", compress_level=1)
        self._uploads[canvas_id] = file.getvalue()
        return canvas_id

    def _sprite_canvas(self, sprite: Sprite) -> str:
        if sprite in self._sprites:
            canvas_id, _ = self._sprites.pop(sprite)
        else:
            self._free_idle_sprite()
            canvas_id = self._upload(sprite.pixels)
        self._sprites[sprite] = canvas_id, self._frame_number
        return canvas_id

    def _free_idle_sprite(self) -> None:
        if len(self._sprites) >= MAX_IDLE_SPRITES:
            oldest, (canvas_id, last_used) = next(iter(self._sprites.items()))
            if last_used < self._frame_number:
                del self._sprites[oldest]
                self._spare.append(canvas_id)

    def _pixels_canvas(self, index: int, pixels: Bytes) -> str:
        """The canvas for a frame's `index`th pixel buffer, sent again only if it has changed."""
        canvas_id, before = self._buffers.get(index, (None, None))
        if canvas_id is None or before is None or not np.array_equal(before, pixels):
            canvas_id = self._upload(pixels, canvas_id)
        self._buffers[index] = canvas_id, pixels
        return canvas_id
