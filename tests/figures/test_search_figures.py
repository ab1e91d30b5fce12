"""Painting, dragging and stepping in the search lessons' figures."""

from arcadelib.engine.run import Run
from arcadelib.engine.simulation import drive
from arcadelib.figures.breadth_first import Chase, Frontier, YourSearch
from arcadelib.figures.smarter_search import ThreeSearches
from arcadelib.search import neighbors


def drag(run, *cells, pane=0):
    pixels = run.game.boards[pane].centers(cells).tolist()
    drive(run, len(cells), keys=lambda step: {"mouse_left"}, mouse=lambda step: pixels[step])


def test_a_quick_stroke_in_any_pane_paints_a_wall_with_no_gaps_and_a_second_rubs_it_out():
    run = Run(ThreeSearches)
    drag(run, (2, 0), (2, 14), pane=2)
    assert [steps[-1].path for steps in run.game.runs] == [None, None, None]
    drag(run, (2, 0), pane=1)
    assert all((2, 0) in steps[-1].path for steps in run.game.runs)


def test_a_dragged_marker_paints_nothing_and_stays_out_of_walls():
    run = Run(ThreeSearches)
    tiles = run.game.tiles.copy()
    drag(run, (11, 7), (11, 11), (6, 11), pane=1)
    assert run.game.markers["G"] == (7, 11)
    assert (run.game.tiles == tiles).all()


def test_the_arrows_move_the_goal_and_with_shift_the_start():
    run = Run(ThreeSearches)
    drive(run, 1, keys=lambda step: {"up"})
    drive(run, 2, keys=lambda step: {"shift", "down"} if step else {"shift"})
    assert run.game.ends == ((1, 8), (11, 6))


def test_forward_and_back_move_by_one_cell_and_stop_at_the_ends():
    run = Run(Frontier)
    counts = []
    for name in ["back", "forward", "forward", "back"]:
        run.set_knob(name)
        counts.append(run.game.step_in(0).count)
    assert counts == [1, 2, 3, 2]


def test_play_runs_to_the_end():
    run = Run(Frontier, options={"seconds": 0.1})
    run.set_knob("play_or_pause")
    drive(run, 10)
    assert run.game.step_in(0).frontier == []


def test_a_search_that_never_ends_is_still_shown():
    def bfs(open_cells, start, goal):
        frontier = [start]
        while frontier:
            frontier += neighbors(open_cells, frontier.pop(0))

    run = Run(YourSearch, using=[bfs])
    assert run.game.recordings[0].gave_up
    assert run.frame().batches


def test_only_the_searching_hound_gets_out_of_the_cup():
    run = Run(Chase)
    drive(run, 200)
    assert [trail[-1] for trail in run.game.trails] == [(8, 4), run.game.markers["G"]]
