"""Worked answers to lesson 08, motion."""

from arcadelib.motion import accelerate as accelerate
from arcadelib.motion import apply_friction as apply_friction
from arcadelib.motion import cap_speed as cap_speed
from arcadelib.motion import decay as decay


def ease_camera(camera, target, half_life, dt):
    """The camera's position after `dt`. Its gap to the target halves every `half_life` seconds."""
    # It is the gap that decays. Decaying the position would drag the camera towards (0, 0).
    gap = camera - target
    return target + gap * decay(1, 0.5, dt, half_life)
