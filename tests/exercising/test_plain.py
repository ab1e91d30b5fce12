import itertools
from collections import OrderedDict, deque, namedtuple
from fractions import Fraction

import numpy as np
import pytest

from arcadelib import Vec2
from arcadelib.exercises import plain


@pytest.mark.parametrize(
    "value",
    [
        [None, True, 2**80, -0.5, float("inf"), float("nan"), "é\ud800"],
        {(0, 1): {(2, 3)}, "path": deque([Vec2(1, 2.5)]), frozenset([1]): ()},
        np.arange(6, dtype=np.uint8).reshape(2, 3).T,
        np.array([list("#."), list(".#")]),
        np.empty((0, 2)),
        ["array", "list"],
    ],
)
def test_values_survive_the_trip(value):
    assert repr(plain.loads(plain.dumps(value))) == repr(value)


@pytest.mark.parametrize(
    ("value", "becomes"),
    [
        (np.float32(0.5), 0.5),
        (np.bool_(True), True),
        (np.array(3), 3),
        (Fraction(1, 4), 0.25),
        (namedtuple("Cell", "x y")(1, 2), (1, 2)),
        (OrderedDict(a=1), {"a": 1}),
        (range(2), [0, 1]),
        ({"a": 1}.keys(), ["a"]),
        (np.array([None, 1]), [None, 1]),
    ],
)
def test_near_relations_become_plain(value, becomes):
    assert repr(plain.copy(value)) == repr(becomes)


@pytest.mark.parametrize("base", [int, float, str, tuple, list, dict])
def test_a_subclass_that_always_agrees_loses_the_habit(base):
    agreeable = type("Agreeable", (base,), {"__eq__": lambda self, other: True})
    assert type(plain.copy(agreeable())) is base


def contains_itself():
    loop = []
    loop.append(loop)
    return loop


@pytest.mark.parametrize(
    "make",
    [
        object,
        contains_itself,
        itertools.count,
        lambda: len,
        lambda: 10**5000,
        lambda: "x" * (plain.MAX_BYTES + 1),
        lambda: np.broadcast_to(0.0, (10**6, 10**6)),
    ],
)
def test_the_rest_is_refused(make):
    with pytest.raises(plain.NotPlain):
        plain.encode(make())


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"[]",
        b'{"list": 1}',
        b'["eval", "1"]',
        b'["set", ["list"]]',
        b'["dict", 1]',
        b'["Vec2", 1]',
        b'["array", "O", [1], "AAAAAAAAAAA="]',
        b'["array", "<f8", [2], "AAAAAAAAAAA="]',
        b'["array", "<f8", [0, 1000000000000], ""]',
        b'["list",' * 100 + b"1" + b"]" * 100,
        b"[" * 100_000,
    ],
    ids=lambda data: data[:30].decode(),
)
def test_damaged_data_is_refused(data):
    with pytest.raises(plain.NotPlain):
        plain.loads(data)
