"""A game's stage on a page, as a player sees and uses it."""

import time

from playwright.sync_api import expect

PATIENCE_SECONDS = 60
PATIENCE_MS = PATIENCE_SECONDS * 1000
expect.set_options(timeout=PATIENCE_MS)


def wait_until(condition, pause=time.sleep):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited too long"
        pause(0.05)
    return value


class Stage:
    """`node` is a locator for one `.arcade-stage`."""

    def __init__(self, node):
        self.node, self.page = node, node.page
        self.screen = node.locator(".arcade-screen")
        self.canvas = node.locator("canvas")
        self.error = node.locator(".arcade-error")
        self.prints = node.locator(".arcade-prints")
        self.notice = node.locator(".arcade-notice")
        self.parts = node.locator(".arcade-parts")
        self.scrubber = node.get_by_label("Rewind")

    @property
    def state(self):
        return self.node.get_attribute("data-state")

    @property
    def step(self):
        """The step that the debugger's slider is at. It moves once a second during play."""
        return int(self.scrubber.input_value())

    def wait_for(self, state):
        expect(self.node).to_have_attribute("data-state", state)

    def wait_until_loaded(self):
        expect(self.node).to_be_attached()
        expect(self.node).not_to_have_attribute("data-state", "loading")
        return self

    def play(self):
        self.screen.click()
        self.wait_for("running")

    def press(self, label):
        """Click a button of the debugger or a figure."""
        self.node.get_by_role("button", name=label, exact=True).click()

    def point(self, x, y):
        """Where a pixel of the game is in the window, for `page.mouse`."""
        box = self.screen.bounding_box()
        zoom = box["width"] / self._width()
        return box["x"] + x * zoom, box["y"] + y * zoom

    def pixel(self, x, y):
        """The (red, green, blue) that the player sees at a pixel of the game."""
        read = """(canvas, [x, y, width]) => {
            const zoom = canvas.width / width;
            return [...canvas.getContext("2d").getImageData(x * zoom, y * zoom, 1, 1).data];
        }"""
        return tuple(self.canvas.evaluate(read, [x, y, self._width()])[:3])

    def wait_for_pixel(self, x, y, color):
        wait_until(lambda: self.pixel(x, y) == color)

    def let_frames_pass(self, count):
        """Wait for the browser to show this many frames, whether or not the game draws in them."""
        self.page.evaluate(
            "async (count) => { while (count--) await new Promise(requestAnimationFrame); }", count
        )

    def _width(self):
        return self.node.evaluate("node => parseInt(node.style.getPropertyValue('--arcade-width'))")
