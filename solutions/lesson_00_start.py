"""Worked answers to lesson 00, the start."""


def position_after(position, speed, dt):
    """Where something will be after dt seconds at this speed."""
    # Pixels a second, times seconds, is pixels.
    return position + speed * dt


def is_caught(star_x, basket_x, width):
    """Is the star over the basket? basket_x is the basket's middle."""
    left = basket_x - width / 2
    right = basket_x + width / 2
    return left <= star_x <= right
