"""Which earlier statements a cell needs: too few breaks a figure, and too many leaks or stalls."""

import pytest

from arcadelib.exercises.statements import statements_of
from arcadelib.hosts.web.needs import all_statements, needed


def picked(cells, wanted):
    return [item.source for item in needed(all_statements(cells), statements_of(wanted))]


def value(cells, expression):
    namespace = {}
    for source in picked(cells, expression):
        exec(source, namespace)
    return eval(expression, namespace)


CASES = {
    "augmented": (["x = 1", "x += 2"], "x"),
    "rebound from itself": (["x = 1", "x = x + 2"], "x"),
    "method call": (["xs = []", "xs.append(1)", "xs[0] = 5"], "xs"),
    "method call with a result": (["xs = [1, 2]", "last = xs.pop()"], "xs"),
    "loop": (["total = 0", "for n in range(4):\n    total += n"], "total"),
    "branch not taken": (["x = 1", "if False:\n    x = 2"], "x"),
    "changed as an argument": (["def fill(xs): xs.append(1)", "xs = []", "fill(xs)"], "xs"),
    "changed as a global": (["n = 0", "def bump():\n    global n\n    n += 1", "bump()"], "n"),
    "global defined later": (["def f(): return SPEED", "SPEED = 3"], "f()"),
    "global at two times": (["k = 1", "def f(): return k", "a = f()", "k = 2"], "(a, f())"),
    "default argument": (["k = 1", "def f(x=k): return x", "k = 2"], "f()"),
    "lambda in a table": (["k = 1", "table = {0: lambda: k}", "k = 2"], "table[0]()"),
    "subclass of its namesake": (["class A: x = 1", "class A(A): y = 2"], "(A.x, A.y)"),
    "method added later": (["class A: pass", "def f(self): return 1", "A.f = f"], "A().f()"),
    "seeded": (["import random", "random.seed(4)"], "random.random()"),
    "star import": (["from math import *"], "floor(2.5)"),
    "two submodules": (["import xml.dom", "import xml.sax"], "xml.dom.__name__"),
}


@pytest.mark.parametrize(("cells", "expression"), CASES.values(), ids=CASES)
def test_the_needed_statements_give_what_running_everything_gives(cells, expression):
    namespace = {}
    exec("\n".join(cells), namespace)
    expected = eval(expression, namespace)
    assert value(cells, expression) == expected


def test_earlier_versions_scratch_work_and_other_games_are_left_out():
    cells = [
        "from arcadelib import Game, check, play",
        "SPEED = 1\nsecret = 'diary'",
        "class Mine(Game): version = 1",
        "play(Mine)\ncheck(Mine)",
        "def test(game): ...\ntest(Mine)",
        "SPEED = 2\nprint(SPEED, secret)",
        "class Mine(Game):\n    def start(self): self.speed = SPEED",
    ]
    assert picked(cells, "play(Mine)") == [
        "from arcadelib import Game",
        "from arcadelib import play",
        "SPEED = 2",
        cells[-1],
    ]


def test_a_definition_with_a_syntax_error_is_picked_so_that_the_error_is_seen():
    with pytest.raises(SyntaxError):
        value(["def f(): return 1", "def f(:\n    return 2"], "f()")
