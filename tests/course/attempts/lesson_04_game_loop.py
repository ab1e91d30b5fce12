from arcadelib import Vec2
from tests.course.proofs import right, wrong


@right("time_to_wait")
def with_a_branch(work, frame_time):
    return frame_time - work if work < frame_time else 0.0


@wrong("time_to_wait", "negative time")
def goes_negative(work, frame_time):
    return frame_time - work


@wrong("time_to_wait", "later still")
def absolute(work, frame_time):
    return abs(frame_time - work)


@right("fixed_steps")
def by_subtraction(saved, elapsed, step, max_steps):
    saved, steps = saved + elapsed, 0
    while saved >= step:
        saved, steps = saved - step, steps + 1
    return [min(steps, max_steps), saved]


@wrong("fixed_steps", "debt only grows")
def keeps_the_debt(saved, elapsed, step, max_steps):
    steps = min(int((saved + elapsed) / step), max_steps)
    return steps, saved + elapsed - steps * step


@wrong("fixed_steps", "spiral of death")
def no_limit(saved, elapsed, step, max_steps):
    return int((saved + elapsed) // step), (saved + elapsed) % step


@wrong("fixed_steps", "`range` refuses")
def float_count(saved, elapsed, step, max_steps):
    return min((saved + elapsed) // step, max_steps), (saved + elapsed) % step


@wrong("fixed_steps", "left out")
def forgets_savings(saved, elapsed, step, max_steps):
    return min(int(elapsed // step), max_steps), elapsed % step


@wrong("fixed_steps", "never spent")
def divides_before_adding(saved, elapsed, step, max_steps):
    return min(int(elapsed // step), max_steps), saved + elapsed % step


@right("lerp")
def weighted(a, b, t):
    return [a.x * (1 - t) + b.x * t, a.y * (1 - t) + b.y * t]


@wrong("lerp", "Add it to `a`")
def only_the_offset(a, b, t):
    return (b - a) * t


@wrong("lerp", "starts from `b`")
def weights_swapped(a, b, t):
    return a * t + b * (1 - t)


@wrong("lerp", "needs brackets")
def no_brackets(a, b, t):
    return a + b - a * t


@right("WarningLamp")
class Toggling:
    def start(self):
        self.left, self.lit = 0.5, True

    def update(self, dt):
        self.left -= dt
        while self.left <= 0:
            self.left, self.lit = self.left + 0.5, not self.lit

    def draw(self):
        return "lit" if self.lit else "dark"


@wrong("WarningLamp", "drifts")
class Resetting:
    def start(self):
        self.left, self.lit = 0.5, True

    def update(self, dt):
        self.left -= dt
        if self.left <= 0:
            self.left, self.lit = 0.5, not self.lit

    def draw(self):
        return "lit" if self.lit else "dark"


@wrong("WarningLamp", "Count seconds")
class CountsSteps:
    def start(self):
        self.count = 0

    def update(self, dt):
        self.count += 1

    def draw(self):
        return "lit" if self.count % 60 < 30 else "dark"


@wrong("WarningLamp", "stays dark")
class BlinksOnce:
    def start(self):
        self.time = 0

    def update(self, dt):
        self.time += dt

    def draw(self):
        return "lit" if self.time < 0.5 else "dark"


@wrong("WarningLamp", "wrong pace")
class TwiceAsFast(BlinksOnce):
    def draw(self):
        return "lit" if self.time % 0.5 < 0.25 else "dark"


@wrong("WarningLamp", "never set")
class NeverStarted(BlinksOnce):
    def start(self):
        self.count = 0


@right("ghost_position")
def adds_up_each_leg(recording, time):
    position = recording[0][1]
    for index in range(1, len(recording)):
        (earlier, a), (later, b) = recording[index - 1], recording[index]
        position += (b - a) * min(max((time - earlier) / (later - earlier), 0), 1)
    return tuple(position)


@wrong("ghost_position", "jumps from record")
def nearest_record(recording, time):
    return min(recording, key=lambda record: abs(record[0] - time))[1]


@wrong("ghost_position", "outside the recording")
def flies_on(recording, time):
    (earlier, a), (later, b) = recording[0], recording[1]
    return a + (b - a) * (time - earlier) / (later - earlier)


@wrong("ghost_position", "`t` is not")
def fraction_of_the_whole_time(recording, time):
    (_, a), (later, b) = recording[0], recording[1]
    return Vec2(*a) + (b - a) * (time / later)


@wrong("ghost_position", "`t` is not")
def seconds_for_a_fraction(recording, time):
    (earlier, a), (_, b) = recording[0], recording[1]
    return a + (b - a) * (time - earlier)


@wrong("ghost_position", "exactly that of a record")
def falls_between_two_legs(recording, time):
    for index in range(1, len(recording)):
        (earlier, a), (later, b) = recording[index - 1], recording[index]
        if earlier < time < later:
            return a + (b - a) * (time - earlier) / (later - earlier)
    return recording[0 if time <= recording[0][0] else -1][1]


@wrong("ghost_position", "a whole record")
def ends_on_the_pair(recording, time):
    return recording[-1] if time > recording[-1][0] else adds_up_each_leg(recording, time)
