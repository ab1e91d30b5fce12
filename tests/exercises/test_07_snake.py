"""Checks for lesson 07, Snake."""

from collections import deque

from arcadelib.exercises import Exercise, Mistake, any_order, close
from arcadelib.exercises.drawing import EXPECTED, FAINT, GIVEN, YOURS
from arcadelib.figures.snake_board import NAMES, Board
from arcadelib.grid import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    advance_snake,
    as_cell,
    free_cells,
    queue_turn,
    snake_crashed,
    step_cell,
)

DIRECTIONS = list(NAMES)
RANDOM_CASES = 16
BOARD = (6, 5)
"""Not square, so that mixing up the width and the height shows."""
PICTURED = (7, 7)
"""The board to draw when an exercise has none."""
STRAIGHT = deque([(3, 2), (2, 2), (1, 2)])
RING = deque([(1, 2), (2, 2), (2, 1), (1, 1)])
"""Its head is just below the tip of its tail."""


def backwards(direction):
    dx, dy = direction
    return -dx, -dy


def any_snake(random, board_size=BOARD):
    """A living snake, found by wandering from its tail to its head."""
    width, height = board_size
    body = deque([(random.randrange(width), random.randrange(height))])
    for _ in range(random.randint(2, 14)):
        longer = advance_snake(body, random.choice(DIRECTIONS), True)
        if not snake_crashed(longer, board_size):
            body = longer
    return body


def heading_of(body):
    if len(body) == 1:
        return RIGHT
    (x, y), (neck_x, neck_y) = body[0], body[1]
    return x - neck_x, y - neck_y


def side_by_side(screen, board_size, got, expected):
    """Draw two boards. Give each one with the result that belongs on it, and its colour."""
    columns, rows = board_size
    side = min(160 / columns, 170 / rows, 36)
    halves = [("yours", got, YOURS), ("expected", expected, EXPECTED)]
    for index, (title, result, color) in enumerate(halves):
        middle = screen.width * (0.25 + 0.5 * index)
        board = Board((middle - side * columns / 2, 72), board_size, side)
        screen.text(title, (middle, 24), color, size=14, align="center", bold=True)
        board.draw(screen, numbered=True)
        yield board, result, color


def draw_step(screen, got, expected, cell, direction):
    for board, result, color in side_by_side(screen, PICTURED, got, expected):
        board.fill(screen, [] if result is None else [as_cell(result)], color)
        board.snake(screen, [cell], GIVEN)


@Exercise(
    "step_cell",
    hints=[
        "A direction says how much to add to `x`, and how much to add to `y`.",
        "Unpack both pairs first: `x, y = cell`, and likewise `dx, dy`.",
        "Return a new pair, whose first number is `x + dx`.",
    ],
)
def test_step_cell(answer, random):
    def anywhere():
        return random.randrange(7), random.randrange(7)

    answer.matches(
        step_cell,
        [((4, 2), direction) for direction in (RIGHT, UP, LEFT, DOWN)]
        + [((0, 3), LEFT), ((3, 0), UP)]
        + [(anywhere(), random.choice(DIRECTIONS)) for _ in range(RANDOM_CASES)],
        draw=draw_step,
        mistakes=[
            Mistake(
                "`+` joins two tuples end to end. Add the two `x`s and the two `y`s yourself.",
                when=lambda got, *_: len(got) == 4,
            ),
            Mistake(
                "A plain tuple has no `.x` or `.y`. Unpack it: `x, y = cell`.",
                raises=AttributeError,
            ),
            Mistake(
                "`UP` is `(0, -1)`, so the minus sign is there already. Add both numbers.",
                like=lambda cell, way: (cell[0] + way[0], cell[1] - way[1]),
            ),
            Mistake(
                "This steps backwards. Add the direction to the cell.",
                like=lambda cell, way: step_cell(cell, backwards(way)),
            ),
            Mistake(
                "A cell is `(x, y)`: the column comes first, and then the row.",
                when=lambda got, expected, *_: close(got, expected[::-1]),
            ),
            Mistake(
                "Let the step leave the board. That is how the game will notice a wall.",
                when=lambda got, expected, *_: len(got) == 2 and min(expected) < 0,
            ),
        ],
    )


def draw_advance(screen, got, expected, body, direction, grow):
    for board, result, color in side_by_side(screen, BOARD, got, expected):
        board.fill(screen, body, GIVEN, width=1.5)
        if result:
            board.snake(screen, [as_cell(cell) for cell in result], color)
    screen.text("outlined: the body before", (220, 250), GIVEN, size=13, align="center")


@Exercise(
    "advance_snake",
    hints=[
        "Only the two ends change. Where is the new head, and when does the tail go?",
        "Start with a copy, `moved = deque(body)`. The new head is one step from `body[0]`.",
        "`moved.appendleft(...)` the new head. Unless `grow`, `moved.pop()`. Return `moved`.",
    ],
)
def test_advance_snake(answer, random):
    def any_move():
        body = any_snake(random)
        ways = [way for way in DIRECTIONS if way != backwards(heading_of(body))]
        return body, random.choice(ways), random.random() < 0.5

    alone = deque([(2, 2)])
    answer.matches(
        advance_snake,
        [(STRAIGHT, DOWN, False), (STRAIGHT, DOWN, True), (STRAIGHT, RIGHT, False)]
        + [(alone, UP, False), (alone, LEFT, True), (RING, UP, False), (RING, UP, True)]
        + [any_move() for _ in range(RANDOM_CASES)],
        draw=draw_advance,
        unchanged=True,
        mistakes=[
            Mistake(
                "`+` joined two tuples end to end. Your `step_cell` finds the new head.",
                when=lambda got, *_: len(got[0]) == 4,
            ),
            Mistake(
                "This returns `None`. `appendleft` changes a deque and gives nothing back, so "
                "call it on a line of its own, and end every branch with `return moved`.",
                when=lambda got, *_: got is None,
            ),
            Mistake(
                "This snake grows on every move. Unless `grow` is true, drop the tail.",
                like=lambda body, way, grow: advance_snake(body, way, True),
            ),
            Mistake(
                "This snake never grows. When `grow` is true, the tail stays where it is.",
                like=lambda body, way, grow: advance_snake(body, way, False),
            ),
            Mistake(
                "`grow` is the wrong way round: the tail goes when the snake is not growing.",
                like=lambda body, way, grow: advance_snake(body, way, not grow),
            ),
            Mistake(
                "Every piece stepped the same way, so the snake slides like a plank. "
                "Only the head goes somewhere new.",
                when=lambda got, _, body, way, grow: close(got, [step_cell(c, way) for c in body]),
            ),
            Mistake(
                "The new head went on at the tail end. The front of a deque is `appendleft`.",
                when=lambda got, expected, *_: len(got) > 1 and close(got[-1], expected[0]),
            ),
            Mistake(
                "The head is `body[0]`. This steps from the tail.",
                when=lambda got, _, body, way, grow: step_cell(body[-1], way) in got,
            ),
            Mistake(
                "The snake has not moved. If you add the new head with `appendleft`, "
                "take the tail from the other end, with `pop`.",
                when=lambda got, _, body, *rest: close(got, body),
            ),
            Mistake(
                "A snake one cell long has no head left once its tail has gone. "
                "Find the new head first.",
                raises=IndexError,
                when=lambda got, _, body, *rest: len(body) == 1,
            ),
            Mistake(
                "A deque cannot be sliced, or joined to a list. Use `appendleft` and `pop` on "
                "a copy, and check that the new head is one pair, `(x, y)`.",
                raises=TypeError,
            ),
        ],
    )


def draw_free(screen, got, expected, body, board_size):
    for board, result, color in side_by_side(screen, board_size, got, expected):
        board.snake(screen, body, GIVEN)
        for cell in result or []:
            screen.circle(board.middle(as_cell(cell)), board.side / 5, color)


def same_cells(got, expected, *_):
    if isinstance(got, set):
        return "`random.choice` cannot choose from a set. Return a list."
    return any_order(got, expected)


@Exercise(
    "free_cells",
    hints=[
        "Visit every cell of the board, and keep the ones that the snake is not on.",
        "That takes one loop over `range(width)` and, inside it, one over `range(height)`.",
        "Start with an empty list. In the inner loop, append `(x, y)` if it is `not in body`.",
    ],
)
def test_free_cells(answer, random):
    def any_board():
        board_size = random.randint(2, 5), random.randint(2, 4)
        return any_snake(random, board_size), board_size

    answer.matches(
        free_cells,
        [
            (deque([(1, 0), (0, 0)]), (3, 2)),
            (deque([(0, 2)]), (2, 3)),
            (deque([(0, 1), (1, 1), (1, 0), (0, 0)]), (2, 2)),
        ]
        + [any_board() for _ in range(RANDOM_CASES)],
        judge=same_cells,
        draw=draw_free,
        unchanged=True,
        mistakes=[
            Mistake(
                "The width and the height are swapped. `board_size` is `(width, height)`, "
                "and a cell is `(x, y)`.",
                when=lambda got, _, body, size: (
                    size[0] != size[1]
                    and (
                        any_order(got, free_cells(body, size[::-1]))
                        or any_order(got, [cell[::-1] for cell in free_cells(body, size)])
                    )
                ),
            ),
            Mistake(
                "This is the lesson's 20 by 20 `BOARD`. Use the `board_size` that you are given.",
                when=lambda got, _, body, size: any_order(got, free_cells(body, (20, 20))),
            ),
            Mistake(
                "Some of these are off the board. A board 3 wide has columns 0, 1 and 2.",
                when=lambda got, _, body, size: any(snake_crashed([cell], size) for cell in got),
            ),
            Mistake(
                "Some cells are listed more than once. Ask `not in body` once for each cell, "
                "with no loop over the body.",
                when=lambda got, *_: len(set(map(as_cell, got))) < len(got),
            ),
            Mistake(
                "This avoids only the head. Food must miss the whole body.",
                when=lambda got, _, body, size: any_order(got, free_cells([body[0]], size)),
            ),
            Mistake(
                "Nothing was left out. The body holds tuples, so look for `(x, y)`, not `[x, y]`.",
                when=lambda got, _, body, size: any_order(got, free_cells([], size)),
            ),
            Mistake(
                "These are the cells that the snake is on. Keep the others.",
                when=lambda got, _, body, size: any_order(got, body),
            ),
            Mistake(
                "A full board gives an empty list, `[]`.",
                when=lambda got, expected, *_: not expected,
            ),
        ],
    )


def draw_crash(screen, got, expected, body, board_size):
    for board, result, color in side_by_side(screen, board_size, got, expected):
        board.snake(screen, body, GIVEN)
        if result is not None:
            place = (board.corner.x + board.side * board_size[0] / 2, 262)
            screen.text("crashed" if result else "alive", place, color, size=14, align="center")


def off_board(body, board_size):
    return snake_crashed([body[0]], board_size)


@Exercise(
    "snake_crashed",
    hints=[
        "There are two ways to crash, and either is enough. Work out each on a line of its own.",
        "On the board means `0 <= x < width`, and the same for `y`. For the bite, remember that "
        "the head is always in `body` once.",
        "`head, *rest = body` splits off the head. The snake has bitten itself if `head in rest`.",
    ],
)
def test_snake_crashed(answer, random):
    def after_any_move():
        return advance_snake(any_snake(random), random.choice(DIRECTIONS), False), BOARD

    def arriving(x, y, direction):
        return deque([(x, y), step_cell((x, y), backwards(direction))]), BOARD

    inside = [(5, 2, RIGHT), (0, 2, LEFT), (2, 0, UP), (2, 4, DOWN)]
    outside = [(6, 2, RIGHT), (-1, 2, LEFT), (2, -1, UP), (2, 5, DOWN)]
    bitten = deque([(1, 1), *RING, (0, 1)])
    answer.matches(
        snake_crashed,
        [(STRAIGHT, BOARD), (deque([(2, 2)]), BOARD)]
        + [arriving(*place) for place in inside + outside]
        + [(bitten, BOARD), (deque([(1, 1), *RING]), BOARD), (RING, BOARD)]
        + [(deque([(6, 6)]), (7, 7)), (deque([(3, 1)]), (3, 3))]
        + [after_any_move() for _ in range(RANDOM_CASES)],
        draw=draw_crash,
        unchanged=True,
        mistakes=[
            Mistake(
                "True and False are swapped: return `True` for a crash.",
                like=lambda body, size: not snake_crashed(body, size),
            ),
            Mistake(
                "The head is always in the body, because it is part of it. "
                "Look for it among the other cells.",
                like=lambda body, size: True,
            ),
            Mistake(
                "The width and the height are swapped. `board_size` is `(width, height)`.",
                like=lambda body, size: snake_crashed(body, size[::-1]),
            ),
            Mistake(
                "A board 6 wide has columns 0 to 5, so column 6 is already outside. "
                "The same goes for rows.",
                when=lambda got, _, body, size: (
                    not got and (body[0][0] == size[0] or body[0][1] == size[1])
                ),
            ),
            Mistake(
                "There are walls on the left and at the top too: below 0 is outside.",
                when=lambda got, _, body, size: not got and min(body[0]) < 0,
            ),
            Mistake(
                "The cells along the edge are part of the board, from 0 to `width - 1`.",
                when=lambda got, _, body, size: (
                    got is True
                    and any(off_board([step_cell(body[0], way)], size) for way in DIRECTIONS)
                ),
            ),
            Mistake(
                "The move has been made, so the tip of the tail counts like any other cell.",
                when=lambda got, _, body, size: not got and len(body) > 1 and body[0] == body[-1],
            ),
            Mistake(
                "The head shares a cell with another part of the body, and that is a crash too.",
                when=lambda got, expected, body, size: not got and expected,
            ),
            Mistake(
                "If this line slices `body`: a deque cannot be sliced. "
                "`head, *rest = body` gives the head and a list of the others.",
                raises=TypeError,
            ),
        ],
    )


def judged_against_heading(turns, heading, turn, limit=2):
    dx, dy = heading
    if len(turns) >= limit or turn in [(dx, dy), (-dx, -dy)]:
        return list(turns)
    return [*turns, turn]


def draw_turns(screen, got, expected, turns, heading, turn, limit=2):
    for board, result, color in side_by_side(screen, PICTURED, got, expected):
        cell = (3, 3)
        board.snake(screen, [cell, step_cell(cell, backwards(heading))], GIVEN)
        for number, direction in enumerate(result or []):
            board.arrow(screen, cell, direction, color)
            cell = step_cell(cell, direction)
            place = (board.corner.x + 80, 244 + 14 * number)
            screen.text(f"then {NAMES[direction]}", place, FAINT, size=12, align="center")


@Exercise(
    "queue_turn",
    hints=[
        "The snake heads right, and `UP` is waiting. Which way will it be going when the next "
        "turn is made?",
        "Only the first line is wrong. It is right when no turns are waiting.",
        "If `turns` has anything in it, take `dx, dy` from `turns[-1]`; otherwise from `heading`.",
    ],
    starter=judged_against_heading,
)
def test_queue_turn(answer, random):
    def any_moment():
        heading, turns, limit = random.choice(DIRECTIONS), [], random.randint(1, 3)
        for _ in range(random.randint(0, 4)):
            turns = queue_turn(turns, heading, random.choice(DIRECTIONS), limit)
        return turns, heading, random.choice(DIRECTIONS), limit

    def is_a_repeat(got, expected, turns, heading, turn, limit=2):
        return close(got, [*turns, turn]) and turn == [heading, *turns][-1]

    answer.matches(
        queue_turn,
        [([], RIGHT, turn) for turn in (UP, LEFT, RIGHT)]
        + [([UP], RIGHT, turn) for turn in (DOWN, LEFT, UP, RIGHT)]
        + [([UP, LEFT], RIGHT, DOWN), ([UP, LEFT], RIGHT, DOWN, 3), ([UP], RIGHT, LEFT, 1)]
        + [any_moment() for _ in range(RANDOM_CASES)],
        draw=draw_turns,
        unchanged=True,
        mistakes=[
            Mistake(
                "With no turns waiting there is no `turns[-1]`. Use `heading` then.",
                raises=IndexError,
            ),
            Mistake(
                "This judges the turn against `heading`. By the time it is made, the snake "
                "will be going the way of the last turn waiting.",
                like=judged_against_heading,
            ),
            Mistake(
                "The queue is full: it may hold `limit` turns and no more.",
                when=lambda got, _, turns, heading, turn, limit=2: len(got) > limit,
            ),
            Mistake(
                "The snake will be going that way already, so this would waste a place.",
                when=is_a_repeat,
            ),
            Mistake(
                "This lets the snake turn straight back into its own neck.",
                when=lambda got, expected, turns, heading, turn, limit=2: (
                    len(got) > len(expected) and turn == backwards([heading, *turns][-1])
                ),
            ),
            Mistake(
                "There is room for this turn, and it is a real one. Judge it against the last "
                "turn waiting, and nothing else.",
                when=lambda got, expected, turns, *_: len(turns) > 0 and close(got, turns),
            ),
        ],
    )


def survivable(body, heading, board_size):
    return [
        way
        for way in DIRECTIONS
        if way != backwards(heading)
        if not snake_crashed(advance_snake(body, way, False), board_size)
    ]


def draw_safe(screen, got, expected, body, heading, board_size):
    for board, result, color in side_by_side(screen, board_size, got, expected):
        board.snake(screen, body, GIVEN)
        for direction in result or []:
            board.arrow(screen, body[0], as_cell(direction), color)


@Exercise(
    "safe_directions",
    hints=[
        "You have one function that makes a move without changing the snake, and another that "
        "says whether a move went badly.",
        "Loop over `[UP, DOWN, LEFT, RIGHT]`, skipping the opposite of `heading`. "
        "Try each move out.",
        "Keep a direction unless "
        "`snake_crashed(advance_snake(body, direction, False), board_size)`.",
    ],
)
def test_safe_directions(answer, random):
    trapped = deque([(0, 0), (1, 0), (1, 1), (0, 1), (0, 2)])
    bodies = [STRAIGHT, deque([(5, 0), (4, 0), (3, 0)]), deque([*RING, (0, 1)]), RING, trapped]
    bodies += [deque([(2, 2)]), deque([(2, 2), (2, 3)])]
    bodies += [any_snake(random) for _ in range(RANDOM_CASES)]
    answer.matches(
        survivable,
        [(body, heading_of(body), BOARD) for body in bodies] + [(deque([(2, 2)]), DOWN, (3, 3))],
        judge=any_order,
        draw=draw_safe,
        unchanged=True,
        mistakes=[
            Mistake(
                "If this line negates a tuple, do it a number at a time: `(-dx, -dy)`.",
                raises=TypeError,
            ),
            Mistake(
                "These are the cells that the head could reach. Return the directions.",
                when=lambda got, expected, body, *_: (
                    expected and any_order(got, [step_cell(body[0], way) for way in expected])
                ),
            ),
            Mistake(
                "A snake may never reverse, even one too short to bite itself. "
                "Leave out the opposite of `heading`.",
                when=lambda got, expected, _, heading, size: any_order(
                    got, [*expected, backwards(heading)]
                ),
            ),
            Mistake(
                "Every direction gets the same verdict. Move the snake in the direction that you "
                "are trying, and look for a crash in the body that comes back.",
                when=lambda got, expected, *_: expected and not got,
            ),
            Mistake(
                "One of these leads into a wall.",
                when=lambda got, _, body, heading, size: any(
                    off_board([step_cell(body[0], way)], size) for way in got
                ),
            ),
            Mistake(
                "One of these leads into the snake's own body. Is the new head a tuple? "
                "A list is never equal to one.",
                when=lambda got, expected, body, *_: any(
                    step_cell(body[0], way) in body for way in got if way not in expected
                ),
            ),
            Mistake(
                "The tip of the tail moves away as the head arrives, so that cell is safe. "
                "Make the move first, and then look for a crash.",
                when=lambda got, expected, body, *_: any(
                    step_cell(body[0], way) == body[-1] for way in expected if way not in got
                ),
            ),
        ],
    )
