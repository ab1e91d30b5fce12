"""Short sounds, synthesised from a few numbers, so that a game needs no audio files."""

import math
import re
from dataclasses import dataclass
from numbers import Real
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from arcadelib.engine.slips import Slip

SAMPLE_RATE = 22_050
LONGEST_SECONDS = 10.0
STEEPEST_SLIDE = 100

Wave = Literal["square", "triangle", "saw", "sine", "noise"]

_CONCERT_A = 440.0
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
# A wave that starts at full height makes the speaker click.
_ATTACK_SECONDS = 0.003
_NOISE: NDArray[np.float64] = np.random.default_rng(0).uniform(-1, 1, 4096)


def note_frequency(note: str) -> float:
    """The pitch, in hertz, of a note such as "C4", "F#5" or "Bb3". A rest, "-", is 0.

    >>> note_frequency("A4"), note_frequency("A5"), round(note_frequency("C4"), 1)
    (440.0, 880.0, 261.6)
    """
    if note == "-":
        return 0.0
    match = re.fullmatch(r"([A-G])([#b]?)([0-8])", note)
    if match is None:
        raise Slip(
            f"{note!r} is not a note. Write a letter from A to G, perhaps # or b, and an octave "
            'from 0 to 8, as in "C4" or "F#5". A rest is "-".'
        )
    letter, accidental, octave = match.groups()
    semitones = _SEMITONES_FROM_A[letter] + _ACCIDENTALS[accidental] + 12 * (int(octave) - 4)
    return _CONCERT_A * math.pow(2, semitones / 12)


@dataclass(frozen=True)
class Sound:
    """A recipe for a sound. Give it to `self.play_sound` in a game.

    `pitch` is a frequency in hertz, or notes to play in turn, which share the `seconds` equally.
    Each note fades out as it goes, while its frequency glides to `slide` times its starting value.

    >>> laser = Sound(900, seconds=0.1, slide=0.25)
    >>> boom = Sound(1200, seconds=0.5, wave="noise", slide=0.1)
    >>> fanfare = Sound("C5 E5 G5 - C6", seconds=0.6, wave="triangle")
    >>> len(laser.samples()) / SAMPLE_RATE
    0.1
    """

    pitch: float | str = 440.0
    seconds: float = 0.1
    wave: Wave = "square"
    slide: float = 1.0
    volume: float = 0.25

    def __post_init__(self) -> None:
        if self.wave not in get_args(Wave):
            raise Slip(f"There is no {self.wave!r} wave. Choose one of {get_args(Wave)}.")
        if not 0 < self.seconds <= LONGEST_SECONDS:
            raise Slip(
                f"seconds must be above 0 and at most {LONGEST_SECONDS:g}, not {self.seconds}."
            )
        if not 0 <= self.volume <= 1:
            raise Slip(f"volume must be from 0 (silent) to 1 (loudest), not {self.volume}.")
        if not 0 < self.slide <= STEEPEST_SLIDE:
            raise Slip(
                f"slide multiplies the pitch, so it must be above 0 and at most {STEEPEST_SLIDE}, "
                f"not {self.slide}. Use 0.5 to fall an octave and 2 to rise one."
            )
        frequencies = self.frequencies() if isinstance(self.pitch, (str, Real)) else []
        if not frequencies or not all(0 <= hertz <= SAMPLE_RATE / 2 for hertz in frequencies):
            raise Slip(
                f"pitch must be from 0 to {SAMPLE_RATE // 2} hertz, or notes such as "
                f'"C4 E4 G4", not {self.pitch!r}.'
            )

    def frequencies(self) -> list[float]:
        """The starting frequency of each note, in hertz."""
        if isinstance(self.pitch, str):
            return [note_frequency(note) for note in self.pitch.split()]
        return [self.pitch]

    def samples(self) -> NDArray[np.float32]:
        """The speaker's position, from -1 to 1, `SAMPLE_RATE` times a second. Always the same."""
        frequencies = self.frequencies()
        count = max(1, round(self.seconds * SAMPLE_RATE / len(frequencies)))
        notes = [self._note(hertz, count) if hertz else np.zeros(count) for hertz in frequencies]
        return np.concatenate(notes).astype(np.float32)

    def _note(self, hertz: float, count: int) -> NDArray[np.float64]:
        progress = np.linspace(0, 1, count)
        # The pitch is the wave's speed, so adding it up gives the distance travelled, in cycles.
        cycles = np.cumsum(hertz * self.slide**progress) / SAMPLE_RATE
        attack = np.minimum(1, np.arange(count) / (_ATTACK_SECONDS * SAMPLE_RATE))
        return np.asarray(self.volume * attack * (1 - progress) * _height(self.wave, cycles))


def _height(wave: Wave, cycles: NDArray[np.float64]) -> NDArray[np.float64]:
    phase = cycles % 1
    match wave:
        case "square":
            return np.where(phase < 0.5, 1.0, -1.0)
        case "triangle":
            return np.interp(phase, [0, 0.5, 1], [1, -1, 1])
        case "saw":
            return 2 * phase - 1
        case "sine":
            return np.sin(math.tau * phase)
        case "noise":
            # A new random height every half cycle: high pitches hiss, low ones rumble.
            return _NOISE.take((2 * cycles).astype(np.intp), mode="wrap")
