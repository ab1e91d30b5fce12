from tests.course.proofs import right, wrong


@right("position_after")
def in_two_steps(position, speed, dt):
    position += dt * speed
    return position


@wrong("position_after", "how far it moved")
def only_the_distance(position, speed, dt):
    return speed * dt


@wrong("position_after", "whole second")
def ignores_time(position, speed, dt):
    return position + speed


@right("is_caught")
def by_distance(star_x, basket_x, width):
    return 2 * abs(basket_x - star_x) <= width


@wrong("is_caught", "half its width")
def whole_width(star_x, basket_x, width):
    return basket_x - width <= star_x <= basket_x + width


@wrong("is_caught", "exactly on an edge")
def open_edges(star_x, basket_x, width):
    return basket_x - width / 2 < star_x < basket_x + width / 2


@wrong("is_caught", "right edge only")
def one_side(star_x, basket_x, width):
    return star_x - basket_x <= width / 2


@wrong("position_after", "not always 1/60")
def always_one_step(position, speed, dt):
    return position + speed / 60


@wrong("position_after", "example's answer")
def copies_the_example(position, speed, dt):
    return 80


@wrong("position_after", "leave out `self`")
def as_in_a_method(position, speed, dt):
    return self.position + speed * dt  # noqa: F821


@wrong("is_caught", "example's basket")
def fixed_edges(star_x, basket_x, width):
    return 160 <= star_x <= 240


@wrong("is_caught", "80 wide")
def fixed_width(star_x, basket_x, width):
    return abs(star_x - basket_x) <= 40


@wrong("is_caught", "rounds down")
def floor_division(star_x, basket_x, width):
    return basket_x - width // 2 <= star_x <= basket_x + width // 2


@wrong("is_caught", "capital letters")
def lower_case(star_x, basket_x, width):
    return true if abs(star_x - basket_x) <= width / 2 else false  # noqa: F821
