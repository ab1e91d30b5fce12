from collections import deque
from itertools import product

from arcadelib import Vec2
from tests.course.proofs import right, wrong

WAYS = [(0, -1), (0, 1), (-1, 0), (1, 0)]


def ahead(body, direction):
    return body[0][0] + direction[0], body[0][1] + direction[1]


def inside(cell, board_size):
    return cell[0] in range(board_size[0]) and cell[1] in range(board_size[1])


@right("step_cell")
def with_a_vector(cell, direction):
    return Vec2(*cell) + direction


@wrong("step_cell", "end to end")
def adds_tuples(cell, direction):
    return cell + direction


@wrong("step_cell", "minus sign")
def y_up(cell, direction):
    return cell[0] + direction[0], cell[1] - direction[1]


@wrong("step_cell", "leave the board")
def stops_at_the_wall(cell, direction):
    return max(cell[0] + direction[0], 0), max(cell[1] + direction[1], 0)


@wrong("step_cell", "Unpack it")
def reads_components(cell, direction):
    return cell.x + direction.x, cell.y + direction.y


@right("advance_snake")
def with_lists(body, direction, grow):
    return [ahead(body, direction), *body][: len(body) + grow]


@wrong("advance_snake", "grows on every move")
def keeps_the_tail(body, direction, grow):
    return deque([ahead(body, direction), *body])


@wrong("advance_snake", "plank")
def moves_every_piece(body, direction, grow):
    return deque(ahead([cell], direction) for cell in body)


@wrong("advance_snake", "tail end")
def appends(body, direction, grow):
    return deque([*body, ahead(body, direction)], maxlen=len(body) + grow)


@wrong("advance_snake", "cannot be sliced")
def slices(body, direction, grow):
    return [ahead(body, direction), *(body if grow else body[:-1])]


@wrong("advance_snake", "changed what it was given")
def in_place(body, direction, grow):
    body.appendleft(ahead(body, direction))
    if not grow:
        body.pop()
    return body


@wrong("advance_snake", "gives nothing back")
def returns_the_appendleft(body, direction, grow):
    return body.appendleft(ahead(body, direction))


@wrong("advance_snake", "end to end")
def joins_the_head(body, direction, grow):
    return deque([body[0] + direction, *body][: len(body) + grow])


@right("free_cells")
def by_subtracting_sets(body, board_size):
    return list(set(product(*map(range, board_size))) - set(body))


@wrong("free_cells", "swapped")
def rows_first(body, board_size):
    return [cell for cell in product(*map(range, board_size[::-1])) if cell not in body]


@wrong("free_cells", "only the head")
def misses_only_the_head(body, board_size):
    return [cell for cell in product(*map(range, board_size)) if cell != body[0]]


@wrong("free_cells", "cannot choose from a set")
def leaves_a_set(body, board_size):
    return set(product(*map(range, board_size))) - set(body)


@wrong("free_cells", "20 by 20")
def ignores_the_size(body, board_size):
    return [cell for cell in product(range(20), repeat=2) if cell not in body]


@wrong("free_cells", "more than once")
def once_for_each_piece(body, board_size):
    return [cell for cell in product(*map(range, board_size)) for piece in body if cell != piece]


@right("snake_crashed")
def by_counting(body, board_size):
    return body.count(body[0]) > 1 or not inside(body[0], board_size)


@wrong("snake_crashed", "always in the body")
def finds_its_own_head(body, board_size):
    return body[0] in body or not inside(body[0], board_size)


@wrong("snake_crashed", "already outside")
def one_too_far(body, board_size):
    (x, y), (width, height) = body[0], board_size
    return x < 0 or y < 0 or x > width or y > height or body.count(body[0]) > 1


@wrong("snake_crashed", "shares a cell")
def walls_only(body, board_size):
    return not inside(body[0], board_size)


@right("queue_turn")
def by_dot_product(turns, heading, turn, limit=2):
    last = [heading, *turns][-1]
    square_on = last[0] * turn[0] + last[1] * turn[1] == 0
    return [*turns, turn][: min(len(turns) + square_on, limit)]


@wrong("queue_turn", "no turns waiting")
def always_the_last_turn(turns, heading, turn, limit=2):
    return by_dot_product(turns, turns[-1], turn, limit)


@wrong("queue_turn", "and nothing else")
def against_both(turns, heading, turn, limit=2):
    if turn == (-heading[0], -heading[1]):
        return list(turns)
    return by_dot_product(turns, heading, turn, limit)


@wrong("queue_turn", "queue is full")
def no_limit(turns, heading, turn, limit=2):
    return by_dot_product(turns, heading, turn, 99)


def forwards(heading):
    return [(dx, dy) for dx, dy in WAYS if (-dx, -dy) != heading]


def clear_of(obstacles, body, ways, board_size):
    return [
        way
        for way in ways
        if inside(ahead(body, way), board_size) and ahead(body, way) not in obstacles
    ]


@right("safe_directions")
def without_moving(body, heading, board_size):
    return set(clear_of(list(body)[:-1], body, forwards(heading), board_size))


@wrong("safe_directions", "tail moves away")
def afraid_of_its_tail(body, heading, board_size):
    return clear_of(body, body, forwards(heading), board_size)


@wrong("safe_directions", "never reverse")
def reverses(body, heading, board_size):
    return clear_of(list(body)[:-1], body, WAYS, board_size)


@wrong("safe_directions", "into a wall")
def forgets_the_walls(body, heading, board_size):
    return [way for way in forwards(heading) if ahead(body, way) not in list(body)[:-1]]


@wrong("safe_directions", "a number at a time")
def negates_a_tuple(body, heading, board_size):
    return [way for way in WAYS if way != -heading]


@wrong("safe_directions", "same verdict")
def only_tries_straight_on(body, heading, board_size):
    turns = [way for way in WAYS if way != (-heading[0], -heading[1])]
    return [way for way in turns if inside(ahead(body, heading), board_size)]
