"""A Jupyter server extension that sends a kernel's messages to the browser without delay.

By default the operating system holds small messages back to send several together, which puts
most of a frame between a key and its effect.
"""

from typing import Any


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    settings = server.web_app.settings
    configured: Any = settings["kernel_websocket_connection_class"]

    class PromptConnection(configured):  # type: ignore[misc]
        def connect(self) -> Any:
            self.websocket_handler.set_nodelay(True)
            return super().connect()

    settings["kernel_websocket_connection_class"] = PromptConnection
