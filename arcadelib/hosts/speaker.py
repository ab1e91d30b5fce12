"""Sounds on their way to a page, which is sent each one's samples only once."""

import hashlib
from base64 import b64encode
from collections.abc import Iterable
from typing import Any

from arcadelib.engine.sound import SAMPLE_RATE, Sound

MAX_REMEMBERED = 256


class Speaker:
    def __init__(self) -> None:
        self._ids: dict[Sound, str] = {}
        self._waiting: list[dict[str, Any]] = []

    def play(self, sounds: Iterable[Sound]) -> None:
        for sound in dict.fromkeys(sounds):  # Two at once would only be louder.
            known = sound in self._ids
            self._waiting.append({"id": self._ids[sound]} if known else self._introduce(sound))

    def take(self) -> list[dict[str, Any]]:
        """The sounds played since the last call, as plain data."""
        waiting, self._waiting = self._waiting, []
        return waiting

    def _introduce(self, sound: Sound) -> dict[str, Any]:
        if len(self._ids) >= MAX_REMEMBERED:
            self._ids.clear()
        samples = sound.samples().tobytes()
        # Named by content, because every game on a page shares one store of sounds.
        self._ids[sound] = hashlib.sha256(samples).hexdigest()[:16]
        encoded = b64encode(samples).decode("ascii")
        return {"id": self._ids[sound], "samples": encoded, "rate": SAMPLE_RATE}
