"""A static site, as a reader sees and uses it."""

import re
import threading
from contextlib import contextmanager

from playwright.sync_api import expect

from arcadelib.site.folder import SiteServer
from tests.browser.stage import PATIENCE_MS, Stage

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}


@contextmanager
def served(folder):
    with SiteServer(folder) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()


class Reader:
    """A fresh browser profile that can reach nothing outside `address`."""

    def __init__(self, browser, address, **options):
        self.address, self.problems = address, []
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.route(re.compile(f"^(?!{re.escape(address)})"), self._refuse)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.problems.append(error.stack))
        self.page.on("response", lambda reply: reply.ok or self._note(reply))

    def open(self, name):
        self.page.goto(self.address + name)
        return self.page

    def live_stage(self, cell):
        """The cell's stage, once it has been scrolled to and Python has taken over its poster."""
        cell.scroll_into_view_if_needed()
        return Stage(cell.locator(".arcade-stage:not(.arcade-poster)")).wait_until_loaded()

    def cell_with(self, code):
        """The first cell whose listing has this code."""
        listing = self.page.locator(".cell-source").filter(has_text=code)
        return self.page.locator(
            f"#{self.page.locator('.cell', has=listing).first.get_attribute('id')}"
        )

    def write(self, cell, text):
        """Replace the code in a cell's open editor."""
        cell.locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+A")
        self.page.keyboard.insert_text(text)
        expect(cell.locator(".cm-content")).to_contain_text(text.splitlines()[-1].strip())

    def run(self, cell, text):
        """Write in a cell and run it. The result is its output."""
        self.write(cell, text)
        self.page.keyboard.press("Shift+Enter")
        expect(cell).not_to_have_attribute("aria-busy", "true")
        return cell.locator(".cell-output")

    def _refuse(self, route):
        self.problems.append(f"asked for {route.request.url}")
        route.abort()

    def _note(self, reply):
        if reply.status >= 400:
            self.problems.append(f"{reply.status} for {reply.url}")
