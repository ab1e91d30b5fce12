"""What the loop costs, and how it behaves under load. Counts are asserted, never speeds."""

import pytest
from playwright.sync_api import expect

from arcadelib.hosts.notebook.widget import module_address
from tests.browser.notebook import KERNEL
from tests.browser.probe import GREEN, LAMP, PLAY_PROBE
from tests.browser.stage import wait_until

MOST_IN_FLIGHT = 12
SPINNER = """
from arcadelib import Figure, play
class Spinner(Figure):
    size = (200, 60)
    steps = 0
    def update(self, dt, controls):
        Spinner.steps += 1
    def draw(self, screen):
        screen.text(str(self.steps), (20, 20), "white")
play(Spinner)
"""
TICKETS_KEPT = """
import gc, re
def tickets_kept():
    held = gc.get_referents(*gc.get_objects())
    held += [key for table in held if type(table) is dict for key in table]
    return len({item for item in held if type(item) is str and re.fullmatch(r"\\d{6,}-\\d+", item)})
"""
# Runs the pump against a stand-in for Python that takes `work` ms over each request in turn,
# `delay` ms away. Gives the most requests in flight once the pump has settled down.
PUMP_TRIAL = """async ([address, work, delay]) => {
    const { Pump } = await import(address);
    const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const inFlight = [];
    let queue = Promise.resolve(), waiting = 0;
    async function serve() {
        const began = performance.now();
        await sleep(work);
        return { work: (performance.now() - began) / 1000 };
    }
    async function send() {
        inFlight.push(++waiting);
        const status = await (queue = queue.then(serve));
        await sleep(delay);
        waiting--;
        return { status };
    }
    const pump = new Pump({ send, greet: () => [], onStatus() {}, onWaiting() {} });
    pump.run(true);
    while (inFlight.length < 40) await sleep(20);
    pump.stop();
    return Math.max(...inFlight.slice(-10));
}"""
# After a steady spell, this many answers arrive before each repaint. Gives the frames that show.
PACER_TRIAL = """async ([address, arrivals, gap]) => {
    const pacer = new (await import(address)).Pacer(), steady = Array(50).fill(1);
    let frame = -steady.length;
    const shown = [...steady, ...arrivals].map((count, repaint) => {
        while (count--) pacer.waiting.push(frame++);
        return pacer.take(gap * repaint).at(-1) ?? null;
    });
    return shown.slice(steady.length);
}"""
# Each repaint is (ms since the last, answers that arrived). Gives how many each kept in hand.
HEAVY_TRIAL = """async ([address, repaints]) => {
    const pacer = new (await import(address)).Pacer();
    let now = 0;
    return repaints.map(([gap, count]) => {
        while (count--) pacer.waiting.push("frame");
        pacer.take((now += gap));
        return pacer.waiting.length;
    });
}"""


def assert_silent(notebook, stage):
    notebook.value("0")  # Any request already on its way is answered first.
    traffic = notebook.traffic()
    stage.let_frames_pass(20)
    assert traffic()["send"] == 0


def test_each_frame_is_one_request_and_one_message_back(notebook, probe):
    traffic = notebook.traffic()
    probe.play()
    wait_until(lambda: traffic()["recv"] > 30)
    notebook.page.keyboard.press("Escape")
    wait_until(lambda: traffic()["send"] == traffic()["recv"])
    assert_silent(notebook, probe)
    assert traffic()["send"] == traffic()["recv"]


def test_the_window_opens_for_a_slow_network_but_not_for_a_slow_game(notebook):
    def most_in_flight(work, delay):
        return notebook.page.evaluate(PUMP_TRIAL, [module_address("pump.js"), work, delay])

    assert most_in_flight(work=40, delay=0) <= 4 < most_in_flight(work=0, delay=400)
    assert most_in_flight(work=60, delay=100) <= 5


def test_one_late_frame_is_felt_but_not_the_next_and_no_lag_stays(notebook):
    def shown(*arrivals, gap=1000 / 60):
        return notebook.page.evaluate(PACER_TRIAL, [module_address("pacer.js"), arrivals, gap])

    assert shown(1, 0, 2, 0, 2) == [0, None, 1, 2, 3]
    assert shown(0, 0, 0, 4, 1) == [None, None, None, 2, 3]
    assert shown(0, 2, *[1] * 300)[-1] == 301
    assert shown(0, 2, gap=30) == [None, 1]


def test_a_page_that_cannot_keep_up_holds_nothing_back(notebook):
    repaints = [*[(19, 1)] * 5, (19, 0), (2, 2)] * 20
    held = notebook.page.evaluate(HEAVY_TRIAL, [module_address("pacer.js"), repaints])
    assert not any(held[len(held) // 2 :])


@pytest.mark.parametrize("overloaded", ["python", "browser"])
def test_requests_never_pile_up_under_load(notebook, overloaded):
    burden = {
        "python": "time.sleep(0.06)",
        "browser": "screen.circles([(300, 60)] * 3000, 50, 'blue', alpha=0.1)",
    }[overloaded]
    [stage] = notebook.show(f"""
        import time
        from arcadelib import play
        from tests.browser.probe import Probe
        class Heavy(Probe):
            def draw(self, screen):
                super().draw(screen)
                {burden}
        play(Heavy)
    """)
    traffic = notebook.traffic()
    stage.play()
    wait_until(lambda: traffic()["recv"] > 15)
    notebook.page.keyboard.down("w")
    answered = traffic()["recv"]
    stage.wait_for_pixel(*LAMP, GREEN)
    notebook.page.keyboard.up("w")
    assert traffic()["recv"] > answered
    assert traffic()["most_unanswered"] <= MOST_IN_FLIGHT


def test_other_cells_run_while_a_figure_plays(notebook):
    figure, game = notebook.show(SPINNER, "print('six times seven is', 6 * 7)", PLAY_PROBE)
    game.play()
    notebook.run(1)
    expect(notebook.cells.nth(1)).to_contain_text("six times seven is 42")
    steps = notebook.value("Spinner.steps")
    wait_until(lambda: notebook.value("Spinner.steps") > steps)
    assert figure.state == "running"


def test_a_figure_off_screen_and_an_unclicked_game_cost_nothing(notebook):
    figure, game = notebook.show(SPINNER, "pass" + "\n#" * 80, PLAY_PROBE)
    game.screen.scroll_into_view_if_needed()
    figure.wait_for("paused")
    assert_silent(notebook, game)
    steps = notebook.value("Spinner.steps")
    figure.screen.scroll_into_view_if_needed()
    wait_until(lambda: notebook.value("Spinner.steps") > steps)


def test_frames_never_show_the_kernel_as_busy_and_leave_no_requests_behind(notebook, probe):
    statuses = notebook.page.evaluate_handle(
        f"""() => {{
            const statuses = [];
            {KERNEL}.statusChanged.connect((_, status) => statuses.push(status));
            return statuses;
        }}"""
    )
    traffic = notebook.traffic()
    awaited = notebook.page.evaluate(f"{KERNEL}._futures.size")
    probe.play()
    wait_until(lambda: traffic()["recv"] > 30)
    assert "busy" not in statuses.json_value()
    assert notebook.page.evaluate(f"{KERNEL}._futures.size") <= awaited
    notebook.value("0")
    assert statuses.json_value()[-2:] == ["busy", "idle"]


def test_the_kernel_keeps_nothing_for_each_request(notebook):
    [stage] = notebook.show(TICKETS_KEPT, PLAY_PROBE)
    traffic = notebook.traffic()
    stage.play()
    wait_until(lambda: traffic()["recv"] > 60)
    assert notebook.value("tickets_kept()") < MOST_IN_FLIGHT
