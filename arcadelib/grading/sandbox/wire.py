"""Messages between the grader and an answer: a line of JSON each, holding rows of plain data."""

import json
from collections.abc import Iterable
from typing import IO, Any

from arcadelib.exercises import plain

Rows = list[list[Any]]


def send(stream: IO[bytes], rows: Iterable[Iterable[Any]]) -> None:
    # Value by value, since the limits on plain data are for one value and not for a whole batch.
    message = json.dumps([[plain.encode(value) for value in row] for row in rows])
    stream.write(message.encode("ascii") + b"\n")
    stream.flush()


def parse(line: bytes) -> Rows:
    return [[plain.decode(value) for value in row] for row in json.loads(line)]
