import sys
import time
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest

from arcadelib.engine import watchdog
from arcadelib.engine.watchdog import TookTooLong, time_limit

SHORT = 0.02


@pytest.fixture(params=["threads", "no threads"])
def platform(request, monkeypatch):
    monkeypatch.setattr(watchdog, "HAS_THREADS", request.param == "threads")


def spin():
    count = 0
    while True:
        count += 1


def shrug_off(work):
    while True:
        try:
            work()
        except:  # noqa: E722
            continue


def give_up_quietly():
    try:
        spin()
    except:  # noqa: E722
        return


def stopped(work):
    with pytest.raises(TookTooLong) as caught, time_limit(SHORT):
        work()
    return caught.value


def test_stops_at_the_line_that_loops(platform):
    assert "spin" in [frame.name for frame in traceback.extract_tb(stopped(spin).__traceback__)]


@pytest.mark.parametrize(
    "work",
    [lambda: shrug_off(spin), lambda: shrug_off(lambda: shrug_off(spin)), give_up_quietly],
    ids=["bare except", "nested", "returns"],
)
def test_a_bare_except_does_not_help(platform, work):
    trace = sys.gettrace()
    assert "never ends" in str(stopped(work))
    assert sys.gettrace() is trace


def test_works_on_any_thread():
    with ThreadPoolExecutor() as pool:
        assert isinstance(pool.submit(stopped, spin).result(), TookTooLong)


def test_a_loop_that_sleeps_is_stopped_too():
    def doze():
        while True:
            time.sleep(0.01)

    assert isinstance(stopped(doze), TookTooLong)


def test_waiting_for_the_processor_does_not_count():
    limit = time_limit(0.2)
    with limit:
        time.sleep(0.4)
    assert not limit.expired


def test_an_outer_limit_outlives_an_inner_one(platform):
    outer = time_limit(30)
    with outer:
        stopped(spin)
        time.sleep(2 * watchdog.TICK_SECONDS)
    assert not outer.expired
