"""Chromium as a student has it: driven by Playwright, but with its network left unobserved.

Playwright has every websocket message copied to it. That costs about 5 ms for each large frame,
and only the contenders that use a kernel would pay it.
"""

import asyncio
import re
from contextlib import contextmanager

from tornado import httpserver, netutil, web, websocket

from benchmarks.proxy import HOST, background_loop
from tests.browser.lab import serving
from tests.browser.stage import wait_until

OPTIONS = ("--headless", "--no-sandbox", "--remote-debugging-port=0", "--mute-audio")
OFFLINE = ("--disable-background-networking", "--disable-component-update", "--no-first-run")


class Relay(websocket.WebSocketHandler):
    """Passes on everything between Playwright and Chromium, but for one command."""

    def initialize(self, address):
        self.address = address

    async def open(self):
        self.set_nodelay(True)
        self.chromium = await websocket.websocket_connect(
            self.address, on_message_callback=self.reply
        )

    def on_message(self, message):
        self.chromium.write_message(message.replace('"Network.enable"', '"Network.disable"'))

    def reply(self, message):
        if message and self.ws_connection:
            self.write_message(message)


async def relay_to(address):
    [socket] = netutil.bind_sockets(0, HOST)
    server = httpserver.HTTPServer(web.Application([("/", Relay, {"address": address})]))
    server.add_socket(socket)
    return f"ws://{HOST}:{socket.getsockname()[1]}/"


@contextmanager
def unobserved_chromium(playwright, program, folder):
    log = folder / "chromium.log"
    command = [program, *OPTIONS, *OFFLINE, f"--user-data-dir={folder / 'profile'}", "about:blank"]
    with serving(command, {}, folder, log):
        found = wait_until(lambda: re.search(r"listening on (ws://\S+)\n", log.read_text("utf-8")))
        relay = asyncio.run_coroutine_threadsafe(relay_to(found[1]), background_loop()).result()
        yield playwright.chromium.connect_over_cdp(relay)
