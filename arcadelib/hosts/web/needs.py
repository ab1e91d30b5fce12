"""Finds the statements of a notebook that some later code depends on, without running any."""

import ast
import re
from collections.abc import Iterator, Sequence

from arcadelib.exercises.statements import Statement, statements_of

ONLY_LOOK = {"play", "show", "simulate", "check", "hint", "print", "display"}
"""Calling one of these for its effect leaves its arguments as they were."""


def needed(earlier: Sequence[Statement], wanted: Sequence[Statement]) -> list[Statement]:
    """The `earlier` statements that must run, in order, for the `wanted` ones to work.

    >>> cells = ["a = 1", "b = 2; a = 3", "print(a)"]
    >>> [line.source for line in needed(all_statements(cells), statements_of("a + 1"))]
    ['a = 3']
    """
    search = _Search([*earlier, *wanted])
    for index, statement in enumerate(search.statements):
        # Nobody can tell what `from module import *` provides, so it always comes along.
        if index >= len(earlier) or "*" in statement.binds:
            search.include(index, called_at=index)
    return [earlier[index] for index in sorted(search.included) if index < len(earlier)]


def all_statements(cells: Sequence[str]) -> list[Statement]:
    return [statement for cell in cells for statement in statements_of(cell)]


class _Search:
    """Statements are known by their position in `self.statements`."""

    def __init__(self, statements: Sequence[Statement]) -> None:
        self.statements = statements
        self.included: set[int] = set()
        self._seen: set[tuple[int, int]] = set()

    def include(self, index: int, called_at: int) -> None:
        """Take a statement, any of whose functions the statement `called_at` may call."""
        waiting = [(index, called_at)]
        while waiting:
            index, called_at = step = waiting.pop()
            if step in self._seen:
                continue
            self._seen.add(step)
            self.included.add(index)
            statement = self.statements[index]
            at_once = set(_read_at_once(statement.node)) if statement.node else set()
            for name in statement.uses | at_once:
                if name in at_once:
                    found = self._providers(name, index)
                    waiting += [
                        (provider, when) for provider in found for when in (index, called_at)
                    ]
                # A function looks its globals up when it is called, not when it is defined.
                if statement.defines or name not in at_once:
                    waiting += [(found, called_at) for found in self._providers(name, called_at)]

    def _providers(self, name: str, before: int) -> list[int]:
        """The last statement that sets `name`, and those that have altered it since."""
        setters = [i for i in range(before) if _surely_sets(self.statements[i], name)]
        since = range(setters[-1] + 1 if setters else 0, before)
        origin = self.statements[setters[-1]] if setters else None
        if origin and origin.is_import:  # `import a.b` and `import a.c` both set `a`
            setters = [i for i in setters if self.statements[i].is_import]
            return setters + [i for i in since if self._alters_module(i, name)]
        if origin and name in origin.defines:
            # A class is completed by `Ship.fire = fire`, but not by `Ship.demo()`.
            return setters[-1:] + [i for i in since if _assigns_to(self.statements[i], name)]
        return setters[-1:] + [i for i in since if self._alters_value(i, name)]

    def _alters_module(self, index: int, name: str) -> bool:
        statement = self.statements[index]
        seeds = name in statement.changes and ".seed(" in statement.source
        return seeds or _assigns_to(statement, name)

    def _alters_value(self, index: int, name: str) -> bool:
        statement = self.statements[index]
        if name in statement.binds | statement.changes:
            return True
        # These alter a value and also give a result, so they can be anywhere in a statement.
        takes_from = rf"\b{name}\.(pop\w*|setdefault)\(|\b(next|heappop)\({name}\b"
        if not statement.defines and re.search(takes_from, statement.source):
            return True
        callees = statement.calls - ONLY_LOOK
        if callees and name in statement.uses:
            return True
        definitions = [other for other in self.statements[:index] if other.defines & callees]
        return any(name in definition.effects for definition in definitions)


def _assigns_to(statement: Statement, name: str) -> bool:
    return name in statement.binds or (statement.is_assignment and name in statement.changes)


def _surely_sets(statement: Statement, name: str) -> bool:
    """Inside an `if` or a loop, a statement may not run, and the earlier value may stand."""
    simple = (ast.Assign, ast.AnnAssign, ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
    if statement.fails_to_define == name:
        return True  # so that its syntax error is reported, rather than a missing name
    return isinstance(statement.node, simple) and name in statement.binds


def _read_at_once(node: ast.AST) -> Iterator[str]:
    """The names that running a statement reads, leaving out the bodies of its functions."""
    match node:
        case ast.Name(id=name, ctx=ast.Load()) | ast.AugAssign(target=ast.Name(id=name)):
            yield name
    is_function = isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda))
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and not (is_function and field == "body"):
                yield from _read_at_once(child)
