"""Turns the game in a student's notebook into a web page of its own."""

import ast
import builtins
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from arcadelib import games
from arcadelib.exercises.course import Course
from arcadelib.exercises.notebook import UnreadableNotebook, read_code
from arcadelib.exercises.statements import Statement, statements_of
from arcadelib.exercises.work import saved_lessons
from arcadelib.hosts.web.needs import all_statements, needed
from arcadelib.site.cache import SiteError
from arcadelib.site.chapters import Cell, record_cells
from arcadelib.site.folder import new_site
from arcadelib.site.outputs import templates
from arcadelib.site.runtime import GAME_ARCHIVES, install_runtime, lacking_in_a_page

IN_A_PAGE = {*sys.stdlib_module_names, "arcadelib", "numpy"} - {"tkinter", "turtle", "curses"}
_ANSWERS = """\
import arcadelib
from arcadelib.exercises.loading import load
from arcadelib.exercises.reader import Program

answers = {programs!r}
arcadelib.my_work = lambda: {{answer.name: load(answer).answer for answer in answers}}"""


@dataclass(frozen=True)
class Published:
    game: str
    others: list[str]
    """The notebook's other games, which `--game` could have chosen."""


def publish(notebook: Path, out: Path, game: str | None = None) -> Published:
    """Write a page for `game`, or else for the last of its own games that the notebook plays."""
    try:
        statements = all_statements(read_code(notebook))
    except UnreadableNotebook as error:
        raise SiteError(f"{notebook} cannot be published: {error}") from error
    played = _games_played(statements)
    if not (game or played):
        raise SiteError(
            f"{notebook} plays no game. Add a cell such as `play(MyGame)` and save the notebook, "
            "or name the game's class with --game."
        )
    own = [name for name in played if any(name in item.defines for item in statements)]
    game = game or max(own or played, key=played.__getitem__)
    cell = Cell("game", game_program(statements, game, notebook.parent))
    with new_site(out) as site:
        recording = record_cells(game, [cell])
        cell.outputs = [output for output in cell.outputs if output["kind"] == "stage"]
        if failure := cell.outputs[-1]["error"]:
            raise SiteError(f"{game} stopped with an error.\n{failure}")
        _refuse_newer_python(cell.source)
        recording.copy_pictures(site)
        install_runtime(site)
        page = templates.get_template("game.html").render(cells=[cell], archives=GAME_ARCHIVES)
        (site / "index.html").write_text(page, "utf-8")
    return Published(game, [name for name in own if name != game])


def game_program(statements: list[Statement], game: str, folder: Path) -> str:
    """The code that plays a game, and nothing else that is in the notebook."""
    played = _games_played(statements)
    classes = [item.node.name for item in statements if isinstance(item.node, ast.ClassDef)]
    if game in played:
        earlier, start = statements[: played[game]], [statements[played[game]]]
    elif game in classes:
        earlier = statements
        start = list(statements_of(f"from arcadelib import play\nplay({game})"))
    else:
        known = ", ".join(dict.fromkeys([*played, *classes])) or "none"
        raise SiteError(f"the notebook has no game called {game!r}. Its classes are: {known}.")
    if any(item.fails_to_define == game for item in earlier):
        raise SiteError(f"{game} has a syntax error. Run its cell to see where.")
    program = [*needed(earlier, start), *start]
    _refuse_missing_modules(program)
    source = "\n\n".join(statement.source for statement in program)
    if not re.search(r"\bmy_work\(", source):
        return source
    return f"{_answers_for(source, folder)}\n\n{source}"


def _games_played(statements: list[Statement]) -> dict[str, int]:
    """Where each game is last played, by its name."""
    played = {}
    for index, statement in enumerate(statements):
        match statement.node:
            case ast.Expr(
                ast.Call(ast.Name("play") | ast.Attribute(attr="play"), [ast.Name(name)])
            ):
                played[name] = index
    return played


def _refuse_missing_modules(program: list[Statement]) -> None:
    for module in _modules_imported(program):
        if module.partition(".")[0] not in IN_A_PAGE:
            raise SiteError(
                f"the game imports `{module}`, but a web page has only arcadelib, numpy "
                "and the standard library. Copy the code that it needs into the notebook."
            )


def _refuse_newer_python(source: str) -> None:
    statements = statements_of(source)
    used = {name for statement in statements for name in statement.uses}
    own = {name for statement in statements for name in statement.binds}
    if lacking := lacking_in_a_page(source, (used - own) & vars(builtins).keys()):
        raise SiteError(
            f"the game uses `{lacking[0]}`, which is too new for the Python in a web page. "
            "Write that part another way."
        )


def _modules_imported(program: list[Statement]) -> Iterator[str]:
    for node in (node for item in program if item.node for node in ast.walk(item.node)):
        match node:
            case ast.Import(aliases):
                yield from (alias.name for alias in aliases)
            case ast.ImportFrom(str(module)):
                yield module


def _answers_for(source: str, folder: Path) -> str:
    """A stand-in for `my_work`, which has only the solved exercises that the game names."""
    words = set(re.findall(r"\w+", source))
    words |= {part for name in words & set(games.__all__) for part in getattr(games, name).uses}
    programs = [
        program
        for copy in saved_lessons(folder, Course.at(folder))
        for name, program in copy.programs.items()
        if name in words and program.written and copy.solved(name)
    ]
    return _ANSWERS.format(programs=programs)
