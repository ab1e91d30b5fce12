"""Decorators that mark the attempts in attempts/, which prove that the checks are fair."""


def right(exercise):
    """A right answer, written differently from the solution."""
    return _marker(exercise, None)


def wrong(exercise, fragment):
    """A typical wrong answer. Its diagnosis, or its judge's sentence, must contain `fragment`."""
    return _marker(exercise, fragment)


def _marker(exercise, fragment):
    def mark(attempt):
        attempt.proves = (exercise, fragment)
        return attempt

    return mark
