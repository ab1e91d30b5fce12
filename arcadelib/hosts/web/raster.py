"""Paints a frame into pixels with the browser's own canvas, since a page has no Pillow."""

import json
from importlib import import_module

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine.frame import Frame
from arcadelib.hosts.web.frames import Block, FrameWriter, plain_number


def paint(frame: Frame, scale: float = 1) -> NDArray[np.uint8]:
    """The frame as a (height, width, 3) array, `scale` times its size."""
    block = Block()
    listing = json.dumps(FrameWriter().write(frame, block), default=plain_number)
    # static/worker.js provides this module.
    image = import_module("page_canvas").paint(listing, block.data, scale)
    pixels = np.frombuffer(image.data.to_bytes(), np.uint8)
    return pixels.reshape(image.height, image.width, 4)[..., :3]
