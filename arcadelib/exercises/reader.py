"""Picks out of a notebook the few statements that each answer needs, without running any.

Games, scratch work and example calls are left behind, so they can cost a student nothing.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from arcadelib.exercises.course import Course, Lesson
from arcadelib.exercises.statements import Statement, statements_of

_MENTION = re.compile(r"(?:\bdef |\bclass |\bcheck\()\s*(\w+)|^(\w+) *= *lambda\b", re.MULTILINE)


class Program(NamedTuple):
    """The code that defines one answer, as plain data. It is empty if there is no answer."""

    name: str
    statements: tuple[str, ...] = ()
    written: bool = False
    """Whether it is more than a stub. If not, there is no need to run it."""


def identify(cells: Sequence[str], course: Course) -> list[Lesson]:
    """The lesson with most exercises in these cells, and any other that is mostly here too.

    So a borrowed helper does not bring its lesson along, but lessons pasted together all count.
    """
    mentioned = {name for names in _MENTION.findall("\n".join(cells)) for name in names}
    counts = {lesson: len(mentioned & set(lesson.names)) for lesson in course.lessons.values()}
    best = max(counts, key=counts.__getitem__, default=None)
    return [
        lesson
        for lesson, count in counts.items()
        if count and (lesson is best or count > max(1, len(lesson.names) / 2))
    ]


def select(cells: Sequence[str], names: Collection[str]) -> dict[str, Program]:
    """A program for each of a lesson's exercises. Each stands alone, so none can harm another."""
    notebook = _Notebook(cells, names)
    return {name: notebook.program(name) for name in names}


class _Notebook:
    """Statements are known by their position in `self.statements`."""

    def __init__(self, cells: Sequence[str], names: Collection[str]) -> None:
        placed = [(n, item) for n, cell in enumerate(cells) for item in statements_of(cell)]
        self.cell_of = [number for number, _ in placed]
        self.statements: list[Statement] = [statement for _, statement in placed]
        self.binders: dict[str, list[int]] = defaultdict(list)
        self.changers: dict[str, list[int]] = defaultdict(list)
        for index, statement in enumerate(self.statements):
            for name in statement.binds:
                self.binders[name].append(index)
            for name in statement.changes:
                self.changers[name].append(index)
            for function in statement.calls.difference(names):
                for definition in self.binders[function][-1:]:
                    for name in self.statements[definition].effects:
                        self.changers[name].append(index)
        self.answers = {name: self._answer(name) for name in names}
        self.answer_cells = {self.cell_of[i] for found in self.answers.values() for i in found}

    def program(self, name: str) -> Program:
        if not self.answers[name]:
            return Program(name)
        # Nobody can tell what `from module import *` provides, so it always comes along.
        needed = set(self.binders["*"])
        waiting = self._providers(name, self.answers[name][0])
        while waiting:
            index = waiting.pop()
            if index not in needed:
                needed.add(index)
                for used in self.statements[index].uses:
                    waiting += self._providers(used, index)
        order = sorted(needed, key=lambda index: (not self.statements[index].is_import, index))
        sources = tuple(self.statements[index].source for index in order)
        return Program(name, sources, not self.statements[self.answers[name][0]].is_stub)

    def _answer(self, name: str) -> list[int]:
        """The last real definition. Scratch work such as `length = 5` does not displace it."""
        binders = self.binders[name]
        definitions = [i for i in binders if name in self.statements[i].defines]
        written = [i for i in definitions if not self.statements[i].is_stub]
        broken = [i for i, item in enumerate(self.statements) if item.fails_to_define == name]
        return (written or broken or binders)[-1:]

    def _providers(self, name: str, user: int) -> list[int]:
        """The statements that give `name` the value which the statement `user` expects."""
        binders, changers = self.binders[name], self.changers[name]
        # A function or class is completed by `Ship.fire = fire`, but not by `Ship.demo()`.
        additions = [i for i in changers if self.statements[i].is_assignment]
        if name in self.answers:
            return self.answers[name] + additions
        cell = self.cell_of[user]
        if any(self.cell_of[i] == cell for i in binders):
            binders = [i for i in binders if self.cell_of[i] <= cell or self._redefines(i, name)]
            changers = [i for i in changers if self.cell_of[i] <= cell]
        definitions = [i for i in binders if name in self.statements[i].defines]
        imports = [i for i in binders if self.statements[i].is_import]
        if definitions and definitions[-1] > max(imports, default=-1):
            return definitions[-1:] + additions
        return imports or binders + changers

    def _redefines(self, index: int, name: str) -> bool:
        """Is this a new version of a helper, rather than another answer's helper of that name?"""
        is_helper = name in self.statements[index].defines
        return is_helper and self.cell_of[index] not in self.answer_cells
