"""Stops the kernel from announcing that it is busy, and then idle, around each frame.

The two announcements would be half of a game's messages, and JupyterLab redraws its indicators and
the tab's icon for each. A request opts out in its metadata, so every other still gets them.
"""

from functools import cache
from typing import Any

QUIET = "arcadelib_quiet"


@cache
def allow_quiet_requests(kernel: Any) -> None:
    publish = kernel._publish_status

    def publish_unless_quiet(status: str, channel: str, parent: Any = None) -> None:
        request = parent or kernel.get_parent(channel)
        if not request.get("metadata", {}).get(QUIET):
            publish(status, channel, parent)

    kernel._publish_status = publish_unless_quiet
