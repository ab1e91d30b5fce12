"""Still pictures in a notebook."""

from base64 import b64encode

from IPython.display import publish_display_data

from arcadelib.engine.frame import Frame
from arcadelib.hosts.headless import png

DENSITY = 2  # sharp on a high-density screen


def show(frame: Frame, description: str) -> None:
    image = b64encode(png(frame, DENSITY)).decode("ascii")
    publish_display_data(  # type: ignore[no-untyped-call]
        {"image/png": image, "text/plain": description},
        {"image/png": {"width": frame.size[0], "alt": description}},
    )
