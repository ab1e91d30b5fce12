"""Worked answers to lesson 05, double buffering."""

import numpy as np

from arcadelib.viewport import scroll_offsets as scroll_offsets


def blank_buffer(width, height, color):
    """A new frame buffer, filled with one colour."""
    buffer = np.zeros((height, width, 3), dtype=np.uint8)
    buffer[:] = color
    return buffer


def paint_rect(buffer, rect, color):
    """Set the pixels of the buffer that lie inside `rect` to `color`."""
    x, y, width, height = rect
    # numpy trims a slice that is too large, but reads a negative end as counting backwards.
    left, right = max(x, 0), max(x + width, 0)
    top, bottom = max(y, 0), max(y + height, 0)
    buffer[top:bottom, left:right] = color


def flip_buffers(front, back, paint):
    """Wipe and paint the back buffer, then return (new front, new back)."""
    back[:] = 0
    paint(back)
    return back, front


def fade_pixels(buffer, background, keep):
    """A new buffer in which every pixel has moved towards the background."""
    return background + (buffer - background) * keep


def spread_fire(field):
    """The field one step later, when the fire has spread by one cell."""
    # `field` is the front buffer, which is only read. `after` is the back one, only written.
    after = field.copy()
    height, width = field.shape
    for y in range(height):
        for x in range(width):
            if field[y, x]:
                paint_rect(after, (x - 1, y, 3, 1), 1)
                paint_rect(after, (x, y - 1, 1, 3), 1)
    return after
