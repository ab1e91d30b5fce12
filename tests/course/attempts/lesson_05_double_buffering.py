import numpy as np

from tests.course.proofs import right, wrong


@right("blank_buffer")
def from_lists(width, height, color):
    return np.array([[color] * width] * height, dtype=np.uint8)


@wrong("blank_buffer", "on its side")
def width_first(width, height, color):
    return np.full((width, height, 3), color, np.uint8)


@wrong("blank_buffer", "dtype=np.uint8")
def floats(width, height, color):
    return np.zeros((height, width, 3)) + color


@wrong("blank_buffer", "room for three numbers")
def grey(width, height, color):
    buffer = np.zeros((height, width), dtype=np.uint8)
    buffer[:] = color
    return buffer


@wrong("blank_buffer", "brackets of its own")
def loose_shape(width, height, color):
    return np.zeros(height, width, 3) + color


@right("paint_rect")
def pixel_by_pixel(buffer, rect, color):
    x, y, width, height = rect
    for row in range(len(buffer)):
        for column in range(len(buffer[0])):
            if x <= column < x + width and y <= row < y + height:
                buffer[row, column] = color
    return buffer


@wrong("paint_rect", "Start no lower than 0")
def unclipped(buffer, rect, color):
    x, y, width, height = rect
    buffer[y : y + height, x : x + width] = color


@wrong("paint_rect", "all four edges")
def half_clipped(buffer, rect, color):
    x, y, width, height = rect
    buffer[max(y, 0) : y + height, max(x, 0) : x + width] = color


@wrong("paint_rect", "slid into view")
def slid(buffer, rect, color):
    x, y = max(rect[0], 0), max(rect[1], 0)
    buffer[y : y + rect[3], x : x + rect[2]] = color


@wrong("paint_rect", "changed places")
def columns_first(buffer, rect, color):
    x, y, width, height = rect
    buffer[x : x + width, y : y + height] = color


@wrong("paint_rect", "shape has three numbers")
def grey_only(buffer, rect, color):
    x, y, width, height = rect
    rows, columns = buffer.shape
    top, bottom = np.clip([y, y + height], 0, rows)
    left, right_edge = np.clip([x, x + width], 0, columns)
    buffer[top:bottom, left:right_edge] = color


@right("flip_buffers")
def by_a_third_name(front, back, paint):
    back *= 0
    paint(back)
    spare = front
    front = back
    return [front, spare]


@wrong("flip_buffers", "new array every frame")
def swap_mended(front, back, paint):
    back = np.zeros_like(front)
    paint(back)
    return back, front


@wrong("flip_buffers", "tied to one array")
def wipe_mended(front, back, paint):
    back[:] = 0
    paint(back)
    front = back
    return front, back


@wrong("flip_buffers", "Wipe, then paint")
def never_wipes(front, back, paint):
    paint(back)
    return back, front


@wrong("flip_buffers", "ties the name to a number")
def wipes_the_name(front, back, paint):
    back = 0
    paint(back)
    return back, front


@wrong("flip_buffers", "which is `None`")
def keeps_what_paint_returns(front, back, paint):
    back[:] = 0
    return paint(back), front


@right("fade_pixels")
def by_rows(buffer, background, keep):
    return [[pixel - (pixel - background) * (1 - keep) for pixel in row] for row in buffer]


@wrong("fade_pixels", "fades to black")
def only_scales(buffer, background, keep):
    return buffer * keep


@wrong("fade_pixels", "leaves a stain")
def rounds(buffer, background, keep):
    return np.round(background + (buffer - background) * keep)


@wrong("fade_pixels", "Subtract it first")
def brightens(buffer, background, keep):
    return background + buffer * keep


@right("scroll_offsets")
def by_whole_heights(distance, image_height):
    jumps = distance // image_height
    return [distance - (jumps + 1) * image_height, distance - jumps * image_height]


@wrong("scroll_offsets", "slid away")
def wraps_once(distance, image_height):
    if distance >= image_height:
        distance -= image_height
    return distance - image_height, distance


@wrong("scroll_offsets", "gap at the top")
def second_copy_below(distance, image_height):
    return distance % image_height, distance % image_height + image_height


@right("spread_fire")
def by_distance(field):
    fires = np.argwhere(field).tolist()
    height, width = field.shape
    return [
        [
            int(any(abs(y - row) + abs(x - column) <= 1 for row, column in fires))
            for x in range(width)
        ]
        for y in range(height)
    ]


@wrong("spread_fire", "lit in this same step")
def reads_what_it_wrote(field):
    after = field.copy()
    for y, x in np.ndindex(field.shape):
        if after[y, x]:
            after[max(y - 1, 0) : y + 2, x] = after[y, max(x - 1, 0) : x + 2] = 1
    return after


@wrong("spread_fire", "opposite edge")
def negative_index(field):
    after = field.copy()
    for y, x in np.argwhere(field):
        after[y - 1, x] = after[y, x - 1] = after[y + 1, x] = after[y, x + 1] = 1
    return after
