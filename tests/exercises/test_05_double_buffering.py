"""Checks for lesson 05, double buffering."""

import numpy as np

from arcadelib.exercises import Exercise, Mistake, close
from arcadelib.exercises.drawing import EXPECTED, GIVEN, YOURS, bars, grids
from arcadelib.viewport import scroll_offsets

RANDOM_CASES = 12


def filled(width, height, color):
    return np.full((height, width, 3), color, np.uint8)


def is_the_buffer(got, expected, *case):
    if close(got, expected) and getattr(got, "dtype", None) != np.uint8:
        return "The numbers are right, but they are not in an array of `np.uint8`."
    return close(got, expected)


def draw_buffers(screen, got, expected, *case):
    for left, name, pixels, color in [
        (20, "yours", got, YOURS),
        (230, "expected", expected, EXPECTED),
    ]:
        if pixels is not None:
            height, width = np.shape(pixels)[:2]
            zoom = 190 / max(width, height, 4)
            box = (left, 60, width * zoom, height * zoom)
            screen.text(f"{name}: {width} wide, {height} high", (left, 36), color, size=12)
            screen.pixels(pixels, box)
            screen.rect(box, color, width=2)


@Exercise(
    "blank_buffer",
    hints=[
        "Make an array of the right shape first, then paint all of it.",
        "Rows come first, so the shape is `(height, width, 3)`. The slice `[:]` is everything.",
        "Start with `np.zeros((height, width, 3), dtype=np.uint8)`, and assign `color` to `[:]`.",
    ],
)
def test_blank_buffer(answer, random):
    def any_case():
        return random.randint(1, 6), random.randint(1, 6), tuple(random.sample(range(256), 3))

    answer.matches(
        filled,
        [(2, 1, (255, 0, 0)), (4, 2, (10, 20, 30))] + [any_case() for _ in range(RANDOM_CASES)],
        judge=is_the_buffer,
        draw=draw_buffers,
        mistakes=[
            Mistake(
                "Give the array `dtype=np.uint8` when you make it.",
                when=lambda got, expected, *case: close(got, expected),
            ),
            Mistake(
                "The picture is on its side. Rows come first: `(height, width, 3)`.",
                like=lambda width, height, color: filled(height, width, color),
            ),
            Mistake(
                "`buffer = color` ties the name to the tuple. `buffer[:] = color` paints.",
                like=lambda width, height, color: color,
            ),
            Mistake(
                "The shape is one argument, in brackets of its own: `(height, width, 3)`.",
                raises=TypeError,
            ),
            Mistake(
                "Each pixel needs room for three numbers, so the shape is `(height, width, 3)`.",
                raises=ValueError,
            ),
            Mistake(
                "The buffer is still black. Assign `color` to all of it.",
                like=lambda width, height, color: filled(width, height, 0),
            ),
        ],
    )


def paint_inside(buffer, rect, color):
    x, y, width, height = rect
    rows, columns = np.indices(buffer.shape[:2])
    buffer[(x <= columns) & (columns < x + width) & (y <= rows) & (rows < y + height)] = color


def painting(paint_rect, shape, rect, color):
    """buffer = np.ones({shape}, dtype=np.uint8)
    paint_rect(buffer, {rect}, {color})
    buffer"""
    buffer = np.ones(shape, dtype=np.uint8)
    paint_rect(buffer, rect, color)
    return buffer


def draw_painted(screen, got, expected, shape, rect, color):
    def cells(buffer):
        return [] if buffer is None else np.argwhere(buffer != 1)[:, 1::-1]

    grids(screen, np.ones(shape[:2], bool), cells(got), cells(expected), joined=False)


def paint_moved(move):
    """A wrong answer that paints the rectangle `move(x, y, width, height)` instead."""
    return lambda buffer, rect, color: paint_inside(buffer, move(*rect), color)


@Exercise(
    "paint_rect",
    hints=[
        "Work out the four edges: left, right, top and bottom. Rows go first in the slice.",
        "numpy copes with an edge that is too large. Any of the four may be negative, though.",
        "Use `max(x, 0)` and `max(x + width, 0)` for the columns, and the same for the rows.",
    ],
)
def test_paint_rect(answer, random):
    def any_rect():
        return (*(random.randint(-5, 6) for _ in "xy"), *(random.randint(0, 6) for _ in "wh"))

    inside = [(2, 1, 3, 2), (4, 2, 5, 5), (1, 1, 0, 2)]
    outside = [(-1, 1, 3, 2), (1, -1, 2, 3), (-4, 1, 2, 2), (1, -3, 2, 2), (7, 1, 2, 2)]
    answer.matches(
        paint_inside,
        [((4, 6), rect, 9) for rect in inside + outside]
        + [((2, 3, 3), (1, 0, 2, 1), (9, 8, 7))]
        + [((5, 7), any_rect(), random.randint(2, 9)) for _ in range(RANDOM_CASES)],
        driver=painting,
        draw=draw_painted,
        mistakes=[
            Mistake(
                "`x` and `y` have changed places. Rows come first: `buffer[y, x]`.",
                when=lambda got, _, shape, rect, color: (
                    rect == inside[0] and close(got, painting(paint_inside, shape, (1, 2, 2, 3), 9))
                ),
            ),
            Mistake(
                "A slice ends at the far edge, `x + width`, and not at `width`.",
                when=lambda got, _, shape, rect, color: (
                    rect == inside[0] and close(got, painting(paint_inside, shape, (2, 1, 1, 1), 9))
                ),
            ),
            Mistake(
                "The rectangle has been slid into view instead of cut. "
                "Work out its far edges before you change `x` and `y`.",
                like=paint_moved(lambda x, y, *size: (max(x, 0), max(y, 0), *size)),
            ),
            Mistake(
                "The rectangle is wholly outside, so its far edge is negative too, "
                "and counts from the other end. Clip all four edges.",
                when=lambda got, _, shape, rect, color: (
                    min(rect[0] + rect[2], rect[1] + rect[3]) < 0
                ),
            ),
            Mistake(
                "A negative index counts from the far end. Start no lower than 0.",
                when=lambda got, _, shape, rect, color: min(rect) < 0,
            ),
            Mistake(
                "The buffer has not changed. Paint the one that you were given, not a copy.",
                when=lambda got, *rest: (got == 1).all(),
            ),
            Mistake(
                "A colour buffer's shape has three numbers. The first two are `buffer.shape[:2]`.",
                raises=ValueError,
                when=lambda got, _, shape, rect, color: len(shape) > 2,
            ),
            Mistake(
                "Part of the rectangle is outside the buffer. Leave those pixels out.",
                raises=IndexError,
            ),
        ],
    )


def wasteful_flip(front, back, paint):
    back = np.zeros(front.shape, dtype=np.uint8)
    paint(back)
    front = back
    back = front
    return front, back


def flip(front, back, paint):
    back.fill(0)
    paint(back)
    return back, front


def one_frame(flip_buffers, shown, stale):
    """front = np.array([{shown}], dtype=np.uint8)
    back = np.array([{stale}], dtype=np.uint8)
    flip_buffers(front, back, paint)  # paint sets the first pixel to 255"""
    front, back = np.array([shown], dtype=np.uint8), np.array([stale], dtype=np.uint8)
    painted = []

    def name(array):
        return "front" if array is front else "back" if array is back else "another array"

    def paint(buffer):
        painted.append(name(buffer))
        buffer[0, 0] = 255

    result = flip_buffers(front, back, paint)
    return {
        "painted": painted,
        "returned": [name(array) for array in result or []],
        "front": front[0].tolist(),
        "back": back[0].tolist(),
    }


@Exercise(
    "flip_buffers",
    hints=[
        "Follow the names on paper. How many arrays are there, and which is each name tied to?",
        "The first line makes an array instead of wiping one. Later, the old front is lost.",
        "Wipe with `back[:] = 0`. After painting, return the two in the opposite order.",
    ],
    starter=wasteful_flip,
)
def test_flip_buffers(answer, random):
    answer.matches(
        flip,
        [([1, 2], [3, 4]), (random.sample(range(1, 99), 3), random.sample(range(1, 99), 3))],
        driver=one_frame,
        mistakes=[
            Mistake(
                "Is `back` still an array? `back = 0` ties the name to a number, "
                "whereas `back[:] = 0` wipes the array.",
                raises=TypeError,
            ),
            Mistake(
                "It still paints a new array every frame. Wipe the old one, with `back[:] = 0`.",
                when=lambda got, *rest: "another array" in got["painted"],
            ),
            Mistake(
                "`front` was changed while the display was reading it. Change only `back`.",
                when=lambda got, expected, *case: got["front"] != expected["front"],
            ),
            Mistake(
                "Call `paint(back)` exactly once.",
                when=lambda got, *rest: got["painted"] != ["back"],
            ),
            Mistake(
                "Both names are tied to one array, so the next frame would be painted in full "
                "view. After `front = back`, the old front is lost.",
                when=lambda got, *rest: got["returned"] in (["back"] * 2, ["front"] * 2),
            ),
            Mistake(
                "One of these is not an array that you were given. Return no copies, and "
                "do not keep the result of `paint(back)`, which is `None`.",
                when=lambda got, *rest: "another array" in got["returned"],
            ),
            Mistake(
                "Return the two arrays themselves, with the freshly painted one first.",
                when=lambda got, expected, *case: got["returned"] != expected["returned"],
            ),
            Mistake(
                "The back buffer should hold the new picture and nothing else. Wipe, then paint.",
                when=lambda got, expected, *case: got["back"] != expected["back"],
            ),
        ],
    )


def blend(buffer, background, keep):
    return buffer * keep + background * (1 - keep)


@Exercise(
    "fade_pixels",
    hints=[
        "Work it out for one pixel first. The same line then works on the whole array.",
        "Find the difference from the background, shrink it, and put the background back.",
        "`(buffer - background) * keep` is the difference that is left. Add `background` to it.",
    ],
)
def test_fade_pixels(answer, random):
    def any_case():
        pixels = np.array([random.sample(range(256), 3) for _ in range(2)], float)
        return pixels, random.randint(0, 99), random.randint(1, 99) / 100

    row = np.array([[120.0, 20.0, 0.0]])
    answer.matches(
        blend,
        [(row, 20, keep) for keep in (0.8, 0, 1, 0.98)] + [any_case() for _ in range(RANDOM_CASES)],
        unchanged=True,
        draw=lambda screen, got, expected, *case: bars(screen, got, expected),
        mistakes=[
            Mistake(
                "This fades to black. A pixel that is already the background should not change.",
                like=lambda buffer, background, keep: buffer * keep,
            ),
            Mistake(
                "`keep` is the share that stays, and this treats it as the share that goes.",
                like=lambda buffer, background, keep: blend(buffer, background, 1 - keep),
            ),
            Mistake(
                "This is only the difference from the background. Add the background back.",
                like=lambda buffer, background, keep: (buffer - background) * keep,
            ),
            Mistake(
                "Only the difference from the background should shrink. Subtract it first.",
                like=lambda buffer, background, keep: background + buffer * keep,
            ),
            Mistake(
                "The fractions have been rounded away, which leaves a stain. Keep the floats.",
                when=lambda got, expected, *case: (abs(got - expected) < 1).all(),
            ),
        ],
    )


def draw_copies(screen, got, expected, distance, image_height):
    zoom, top = 70 / image_height, 110
    for x, name, offsets, color in [
        (40, "yours", got, YOURS),
        (250, "expected", expected, EXPECTED),
    ]:
        screen.text(name, (x, 16), color, size=14)
        for y in offsets or ():
            box = (x, top + y * zoom, 90, image_height * zoom)
            screen.rect(box, color, alpha=0.25)
            screen.rect(box, color, width=2)
            screen.text(f"{y:g}", (x + 102, box[1]), color, size=14)
        screen.rect((x - 6, top, 102, image_height * zoom), GIVEN, width=2)
        screen.text("window", (x + 45, top + 35), GIVEN, size=12, align="center")


@Exercise(
    "scroll_offsets",
    hints=[
        "Find the lower copy first. It goes back to 0 each time it reaches `image_height`.",
        "That is a remainder, and Python's `%` gets negative distances right by itself.",
        "`lower = distance % image_height`. The upper copy is one `image_height` above that.",
    ],
)
def test_scroll_offsets(answer, random):
    answer.matches(
        scroll_offsets,
        [(distance, 100) for distance in (30, 130, 230, 0, 100, -10, 12.5)]
        + [(random.randint(-999, 9999) / 2, random.randint(50, 700)) for _ in range(RANDOM_CASES)],
        draw=draw_copies,
        mistakes=[
            Mistake(
                "The positions are right, but the upper copy, with the smaller y, comes first.",
                when=lambda got, expected, *case: close(got[::-1], expected),
            ),
            Mistake(
                "The second copy is below the first, leaving a gap at the top. Put it above.",
                like=lambda distance, height: (distance % height, distance % height + height),
            ),
            Mistake(
                "This scrolls upwards. The copies should move down as the distance grows.",
                like=lambda distance, height: scroll_offsets(-distance, height),
            ),
            Mistake(
                "The copies have slid away. Wrap with `%`, which works at any distance.",
                when=lambda got, _, distance, height: not 0 <= got[1] < height,
            ),
            Mistake(
                "The copies must be exactly `image_height` apart, or there will be a seam.",
                when=lambda got, _, distance, height: not close(got[1] - got[0], height),
            ),
        ],
    )


def spread(field):
    edged = np.pad(field, 1)
    return field | edged[:-2, 1:-1] | edged[2:, 1:-1] | edged[1:-1, :-2] | edged[1:-1, 2:]


def burning(shape, *cells):
    field = np.zeros(shape, int)
    for x, y in cells:
        field[y, x] = 1
    return field


def draw_fire(screen, got, expected, field):
    def cells(after):
        return [] if after is None else np.argwhere(after)[:, ::-1]

    grids(screen, field == 0, cells(got), cells(expected), joined=False)


@Exercise(
    "spread_fire",
    hints=[
        "A cell that has only just caught fire must not light its neighbours until the next step.",
        "Use two arrays. Make every decision by looking at `field`, and write only to a copy.",
        "For each burning cell of `field`, light its four neighbours in the copy. "
        "Skip any whose `x` or `y` is below 0 or past the edge.",
    ],
)
def test_spread_fire(answer, random):
    def any_field():
        return burning((4, 5), *((random.randrange(5), random.randrange(4)) for _ in range(2)))

    middle, corner = burning((5, 5), (2, 2)), burning((3, 4), (0, 0))
    answer.matches(
        spread,
        [middle, corner, burning((3, 4), (3, 2)), burning((2, 2)), burning((1, 1), (0, 0))]
        + [any_field() for _ in range(RANDOM_CASES)],
        unchanged=True,
        draw=draw_fire,
        mistakes=[
            Mistake(
                "It looks past the edge of the field. Test `x` and `y` before you use them.",
                raises=IndexError,
            ),
            Mistake(
                "A cell that was burning has gone out. It should keep burning.",
                when=lambda got, _, field: (np.array(got) < field).any(),
            ),
            Mistake(
                "The fire ran on through cells lit in this same step. "
                "Read only `field`, and write only to a copy.",
                when=lambda got, _, field: close(field, middle) and (got[2][4] or got[4][2]),
            ),
            Mistake(
                "The fire spread diagonally. Only the four cells that share a side catch.",
                when=lambda got, _, field: close(field, middle) and got[1][1],
            ),
            Mistake(
                "The fire crossed to the opposite edge. An index of -1 means the far end.",
                when=lambda got, _, field: close(field, corner) and (got[0][-1] or got[-1][0]),
            ),
            Mistake(
                "Some grass next to the fire did not catch. Check all four sides, and the edges.",
                when=lambda got, expected, _: (np.array(got) < expected).any(),
            ),
        ],
    )
