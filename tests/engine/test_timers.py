import pytest

from arcadelib.engine.parts import Parts
from arcadelib.engine.slips import Slip
from arcadelib.engine.timers import Countdown, Timer


@pytest.mark.parametrize("rate", [1, 30, 60, 144])
def test_a_timer_fires_as_often_at_any_frame_rate(rate):
    timer = Timer(0.35)
    assert sum(timer.tick(1 / rate) for _ in range(60 * rate)) == 171


def test_a_delay_of_zero_fires_at_once():
    timer = Timer(10, delay=0)
    assert [timer.tick(1), timer.tick(1)] == [1, 0]
    assert timer.progress == pytest.approx(0.2)


def test_a_timer_runs_on_the_students_part():
    assert Timer(1, parts=Parts({"tick_timer": lambda *_: (7, 1.0)})).tick(0) == 7


def test_a_period_of_zero_is_refused():
    with pytest.raises(Slip, match="more than 0 seconds"):
        Timer(0)


def test_a_countdown_is_over_until_it_is_started_and_stops_at_zero():
    countdown = Countdown()
    assert (countdown.running, countdown.fraction_left) == (False, 0)
    countdown.start(1)
    assert (countdown.running, countdown.fraction_left) == (True, 1)
    countdown.tick(5)
    assert (countdown.running, countdown.remaining) == (False, 0)
