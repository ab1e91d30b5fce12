"""A slow network between a browser and a server on this machine."""

import asyncio
import threading
import time
from contextlib import suppress

HOST = "127.0.0.1"
CHUNK_BYTES = 2**20


def background_loop():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


class DelayingProxy:
    """Passes everything between `url` and the server's port, `round_trip` seconds late in all."""

    def __init__(self, port):
        self.round_trip = 0
        self._port = port
        listening = asyncio.start_server(self._join, HOST, 0)
        self._server = asyncio.run_coroutine_threadsafe(listening, background_loop()).result()
        self.url = f"http://{HOST}:{self._server.sockets[0].getsockname()[1]}"

    async def _join(self, from_browser, to_browser):
        with suppress(ConnectionError):
            from_server, to_server = await asyncio.open_connection(HOST, self._port)
            await asyncio.gather(
                self._carry(from_browser, to_server), self._carry(from_server, to_browser)
            )

    async def _carry(self, source, sink):
        travelling = asyncio.Queue()

        async def deliver():
            while parcel := await travelling.get():
                due, data = parcel
                await asyncio.sleep(due - time.monotonic())
                sink.write(data)
            sink.close()

        delivering = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while data := await source.read(CHUNK_BYTES):
                travelling.put_nowait((time.monotonic() + self.round_trip / 2, data))
        travelling.put_nowait(None)
        await delivering
