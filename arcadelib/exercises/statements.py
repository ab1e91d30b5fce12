"""A notebook's code as top-level statements, and the names that each one sets and uses.

Nothing here runs any of it.
"""

import ast
import re
import symtable
import warnings
from collections.abc import Iterator
from functools import cached_property, lru_cache

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
OWN_SCOPES = (*DEFINITIONS, *COMPREHENSIONS, ast.Lambda, ast.GeneratorExp)
UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)

# Magics that only wrap ordinary Python. The body of any other cell magic is not Python to run.
_WRAPPING_MAGIC = re.compile(r"\A\s*%%(?:time|capture|prun)\b.*|^%time +", re.MULTILINE)
_STATEMENT_START = re.compile(r"^(?=[^\s#])(?!(?:else|elif|except|finally)\b)", re.MULTILINE)
_DEFINITION_START = re.compile(r"(?:def|class)\s+(\w+)")
MOST_PIECES_JOINED = 40
"""How many unindented lines one statement may have, in a cell that has a syntax error."""


class Statement:
    """One statement. If it does not parse, `node` is None and running it raises the error."""

    def __init__(self, node: ast.stmt | None, text: str = "") -> None:
        self.node = node
        self._text = text
        self.is_import = isinstance(node, IMPORTS)
        self.is_assignment = isinstance(node, ast.Assign)
        parts = list(_in_scope(node)) if node else []
        self.defines = {name for part in parts if (name := _defined_by(part))}
        """The functions and classes that it makes."""
        self.binds = self.defines | {name for part in parts for name in _bound_by(part)}
        self.changes = {name for part in parts if (name := _changed_by(part))}
        """The names whose values it alters, as in `table[key] = 1` or `table.append(1)`."""
        self.calls = {
            part.value.func.id
            for part in parts
            if isinstance(part, ast.Expr) and isinstance(part.value, ast.Call)
            if isinstance(part.value.func, ast.Name)
        }
        """The functions that it calls for their effect alone."""

    @cached_property
    def source(self) -> str:
        try:
            return self._text or (ast.unparse(self.node) if self.node else "")
        except UNPARSABLE:
            return ""

    @cached_property
    def uses(self) -> set[str]:
        """The global names that it reads, at once or when its functions are called."""
        try:
            with warnings.catch_warnings(action="ignore"):
                source = "from __future__ import annotations\n" + self._scoped_source()
                return set(_global_names(symtable.symtable(source, "<cell>", "exec")))
        except UNPARSABLE:
            return set()

    def _scoped_source(self) -> str:
        if self.node and any(isinstance(part, COMPREHENSIONS) for part in ast.walk(self.node)):
            return ast.unparse(_AsGenerators().visit(ast.parse(self.source)))
        return self.source

    @cached_property
    def effects(self) -> set[str]:
        """The globals that calling the function it defines would set or alter."""
        parts = list(ast.walk(self.node)) if self.node else []
        declared = {name for part in parts if isinstance(part, ast.Global) for name in part.names}
        return declared | ({_changed_by(part) for part in parts} & self.uses)

    @property
    def is_stub(self) -> bool:
        return isinstance(self.node, DEFINITIONS) and _is_empty(self.node)

    @property
    def fails_to_define(self) -> str:
        """The name of the function or class that it would define if it parsed."""
        found = None if self.node else _DEFINITION_START.match(self._text)
        return found[1] if found else ""


class _AsGenerators(ast.NodeTransformer):
    """symtable mixes a comprehension's names with those around it, but not a generator's."""

    def visit(self, node: ast.AST) -> ast.AST:
        node = self.generic_visit(node)
        if not isinstance(node, COMPREHENSIONS):
            return node
        results = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        return ast.GeneratorExp(ast.Tuple(results), node.generators)


@lru_cache(maxsize=2048)  # a class's notebooks share most of their cells
def statements_of(cell: str) -> tuple[Statement, ...]:
    """Split a cell up. Magics and syntax errors cost only the statement that they are in."""
    cell = _WRAPPING_MAGIC.sub("", cell)
    if cell.lstrip().startswith("%%"):
        return ()
    whole = _parse(cell)
    return tuple(_salvage(cell) if whole is None else whole)


def _salvage(cell: str) -> Iterator[Statement]:
    pieces = [piece for piece in _STATEMENT_START.split(cell) if piece.strip()]
    start = 0
    while start < len(pieces):
        # A decorator, a string or a bracket can carry a statement over several pieces.
        for end in range(start + 1, min(start + MOST_PIECES_JOINED, len(pieces)) + 1):
            text = "".join(pieces[start:end])
            parsed = _parse(text) or (_parse_as_ipython(text) if end == start + 1 else None)
            if parsed:
                yield from parsed
                start = end
                break
        else:
            yield Statement(None, pieces[start])
            start += 1


def _parse_as_ipython(text: str) -> list[Statement] | None:
    """For code that is indented as a whole, or has a magic or a shell line inside it."""
    if not re.search(r"\A\s*^[ \t]+\S|^\s+[%!]|=\s*[%!]", text, re.MULTILINE):
        return None
    from IPython.core.inputtransformer2 import TransformerManager  # slow to import, seldom needed

    try:
        return _parse(TransformerManager().transform_cell(text))  # type: ignore[no-untyped-call]
    except (*UNPARSABLE, RuntimeError):
        return None


def _parse(text: str) -> list[Statement] | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = ast.parse(text).body
        lines = text.split("\n")
        return [statement for node in nodes for statement in _statements(node, lines)]
    except UNPARSABLE:
        return None


def _statements(node: ast.stmt, lines: list[str]) -> list[Statement]:
    # An import for each name, so that needing `Vec2` does not drag in `play`.
    if isinstance(node, ast.Import):
        return [Statement(ast.Import([alias])) for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return [Statement(ast.ImportFrom(node.module, [name], node.level)) for name in node.names]
    if isinstance(node, DEFINITIONS):
        first = min(part.lineno for part in [node, *node.decorator_list])
        return [Statement(node, "\n".join(lines[first - 1 : node.end_lineno]))]
    return [Statement(node)]


def _in_scope(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, OWN_SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from _in_scope(child)


def _defined_by(node: ast.AST) -> str:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda()):
            return name
    return ""


def _bound_by(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(id=name, ctx=ast.Store()):
            return [name]
        case ast.alias(name=name, asname=alias):
            return [alias or name.partition(".")[0]]
    return []


def _changed_by(node: ast.AST) -> str:
    match node:
        case (
            ast.Subscript(value=target, ctx=ast.Store() | ast.Del())
            | ast.Attribute(value=target, ctx=ast.Store())
            | ast.Expr(value=ast.Call(func=ast.Attribute(value=target)))
        ):
            while isinstance(target, (ast.Subscript, ast.Attribute)):
                target = target.value
            return target.id if isinstance(target, ast.Name) else ""
    return ""


def _global_names(table: symtable.SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        if symbol.is_referenced() and (symbol.is_global() or table.get_type() != "function"):
            yield symbol.get_name()
    for child in table.get_children():
        yield from _global_names(child)


def _is_empty(node: ast.stmt) -> bool:
    if isinstance(node, DEFINITIONS):
        return all(map(_is_empty, node.body))
    return isinstance(node, ast.Pass) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    )
