"""What an author declares: an exercise, and the mistakes that students make in it."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

type Function = Callable[..., Any]


class CourseError(Exception):
    """Something is wrong with the course or with a request made of it, not with an answer."""


@dataclass(frozen=True)
class Exercise:
    """Decorates the pytest tests that check the function or class called `name`.

    `library` lists what else in the library would do the job; the library's own `name` is always
    out of bounds. `starter` is a copy of the code that the lesson gives, if that is not a stub.
    """

    name: str
    _: KW_ONLY
    hints: Sequence[str] = ()
    points: float = 1
    library: Sequence[str] = ()
    starter: Function | None = None

    def __call__[Check: Function](self, check: Check) -> Check:
        vars(check)["exercise"] = self
        return check


@dataclass(frozen=True)
class Mistake:
    """A way of getting an exercise wrong, and what to tell the student who does.

    It is recognised by all the signs that are given: the answer behaves `like` a wrong
    implementation, it `raises` this error, or `when(got, expected, *arguments)` is true.
    """

    diagnosis: str
    _: KW_ONLY
    like: Function | None = None
    raises: type[BaseException] | None = None
    when: Function | None = None

    def __post_init__(self) -> None:
        if not (self.like or self.raises or self.when):
            raise CourseError(f"give like=, raises= or when= to recognise {self.diagnosis!r}.")
