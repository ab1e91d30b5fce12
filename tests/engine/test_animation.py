import pytest

from arcadelib.engine.animation import Animation
from arcadelib.engine.parts import Parts
from arcadelib.engine.screen import Screen
from arcadelib.engine.slips import Slip
from arcadelib.engine.sprites import Sprite

A, B, C = FRAMES = [Sprite.from_text("X", {"X": color}) for color in ("red", "lime", "blue")]


def drawn(animation):
    screen = Screen((10, 10))
    animation.draw(screen, (5, 5))
    return [sprite for batch in screen.frame().batches for sprite in batch.sprites]


@pytest.mark.parametrize(("loop", "expected"), [(False, [A, B, C]), (True, [A, B, C, A, B])])
def test_it_shows_each_frame_in_turn_however_often_it_is_drawn(loop, expected):
    animation, seen = Animation(FRAMES, 0.25, loop), []
    for _ in range(5):
        assert drawn(animation) == drawn(animation)
        seen += drawn(animation)
        animation.update(0.25)
    assert (seen, animation.finished) == (expected, not loop)


@pytest.mark.parametrize("loop", [False, True])
def test_it_runs_on_the_students_part(loop):
    assert Animation(FRAMES, 1, loop, Parts({"animation_frame": lambda *_: 2})).sprite is C


@pytest.mark.parametrize("index", [-1, 3])
def test_a_frame_that_does_not_exist_is_explained(index):
    with pytest.raises(Slip, match="numbered 0 to 2"):
        drawn(Animation(FRAMES, 1, parts=Parts({"animation_frame": lambda *_: index})))


@pytest.mark.parametrize(("frames", "frame_time"), [([], 1), (FRAMES, 0)])
def test_an_animation_with_no_length_is_refused(frames, frame_time):
    with pytest.raises(Slip, match="frame"):
        Animation(frames, frame_time)
