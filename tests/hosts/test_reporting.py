import pytest

from arcadelib import Controls, Game, Screen
from arcadelib.hosts.reporting import explain

SCREEN = Screen((10, 10))


@pytest.mark.parametrize(
    ("slip", "advice"),
    [
        (lambda: SCREEN.circle(1, 2, 3, "red"), "screen.circle(center, radius, color)"),
        (lambda: SCREEN.rect((0, 0, 1, 1), colour="red"), "screen.rect(rect, color)"),
        (lambda: SCREEN.cirlce, "'circle'"),
        (lambda: SCREEN.fill, "'clear'"),
        (lambda: Controls().is_pressed, "'pressed'"),
        (lambda: Game().lives, "Give `self.lives` a value in `start`"),
    ],
)
def test_pythons_own_errors_come_with_the_fix_and_the_line(slip, advice):
    with pytest.raises((TypeError, AttributeError)) as caught:
        slip()
    assert advice in explain(caught.value)
    assert "(lambda: " in explain(caught.value)
