import math

import numpy as np
import pytest

from arcadelib.engine.slips import Slip
from arcadelib.engine.sound import SAMPLE_RATE, Sound


def loudest_frequency(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * SAMPLE_RATE / len(samples)


@pytest.mark.parametrize("wave", ["square", "triangle", "saw", "sine"])
def test_a_tone_has_the_pitch_it_was_given(wave):
    assert loudest_frequency(Sound(660, 0.5, wave).samples()) == pytest.approx(660, abs=2)


@pytest.mark.parametrize("wave", ["square", "triangle", "saw", "sine", "noise"])
def test_samples_are_repeatable_within_the_volume_and_start_and_end_silent(wave):
    samples = Sound(5000, 1, wave, volume=0.5).samples()
    assert (samples.dtype, samples.shape) == (np.float32, (SAMPLE_RATE,))
    assert 0.4 < np.abs(samples).max() <= 0.5
    assert samples[0] == samples[-1] == 0
    assert np.array_equal(samples, Sound(5000, 1, wave, volume=0.5).samples())


def test_notes_share_the_time_and_a_rest_is_silent():
    first, rest, last = np.split(Sound("C#5 - Bb3", 1.2, "sine").samples(), 3)
    assert loudest_frequency(first) == pytest.approx(554.4, abs=3)
    assert not rest.any()
    assert loudest_frequency(last) == pytest.approx(233.1, abs=3)


def test_a_slide_glides_to_that_multiple_of_the_pitch():
    pieces = np.split(Sound(1000, 2, "sine", slide=0.5).samples(), 50)
    assert loudest_frequency(pieces[0]) == pytest.approx(1000, abs=30)
    assert loudest_frequency(pieces[-1]) == pytest.approx(500, abs=30)


def test_equal_recipes_are_one_key_in_a_cache():
    assert len({Sound("C4"), Sound("C4"), Sound("D4")}) == 2


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        ({"pitch": "H4"}, "'H4' is not a note"),
        ({"pitch": ""}, "pitch must be"),
        ({"pitch": -1}, "pitch must be"),
        ({"pitch": math.nan}, "pitch must be"),
        ({"pitch": ["C4", "E4"]}, "pitch must be"),
        ({"seconds": 3600}, "at most 10"),
        ({"wave": "sin"}, "no 'sin' wave"),
        ({"volume": 50}, "volume must be from 0"),
        ({"slide": 0}, "slide multiplies the pitch"),
        ({"slide": 1e300}, "slide multiplies the pitch"),
    ],
)
def test_a_bad_recipe_is_refused_when_it_is_made(recipe, message):
    with pytest.raises(Slip, match=message):
        Sound(**recipe)
