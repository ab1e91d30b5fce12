"""The `arcadelib` command. Its imports are lazy, so each command loads only what it uses."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import quote
lazy import webbrowser

import typer
lazy from jupyterlab.labapp import LabApp

lazy from arcadelib.exercises import terminal
lazy from arcadelib.exercises.course import Course
lazy from arcadelib.exercises.exercise import CourseError
lazy from arcadelib.exercises.key import starter
lazy from arcadelib.exercises.workspace import set_up, write_key
lazy from arcadelib.grading.batch import grade_class
lazy from arcadelib.grading.choices import Choices
lazy from arcadelib.grading.gradescope import write_autograder
lazy from arcadelib.grading.terminal import progress_bar, summary
lazy from arcadelib.site.book import build_book
lazy from arcadelib.site.folder import SiteServer
lazy from arcadelib.site.publish import publish as publish_game

app = typer.Typer(
    help="Learn 2D game programming by rebuilding a game library.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

WORKSPACE = Path("my-course")
Courses = Annotated[
    list[Path] | None,
    typer.Option(
        "--course",
        exists=True,
        file_okay=False,
        help="An instructor's folder of further lessons and checks. It may be repeated.",
    ),
]


@contextmanager
def plain_errors() -> Iterator[None]:
    """Report a problem that the user can fix as a sentence, not a traceback."""
    try:
        yield
    except (CourseError, OSError) as error:
        typer.echo(f"arcadelib: {error}", err=True)
        raise typer.Exit(2) from error


@app.command(context_settings={"allow_extra_args": True})
def start(
    context: typer.Context,
    folder: Annotated[
        str | None, typer.Argument(help="Where your lessons go.", show_default=str(WORKSPACE))
    ] = None,
    launch: Annotated[bool, typer.Option(help="Open JupyterLab.")] = True,
    course: Courses = None,
) -> None:
    """Copy the lessons that a folder lacks into it, and open JupyterLab there.

    Your work is never overwritten. Anything after -- is passed to JupyterLab.
    """
    lab_options = context.args
    if folder and folder.startswith("-"):  # there was no folder before the --
        lab_options = [folder, *lab_options]
        folder = None
    home = Path(folder) if folder else terminal.find_workspace(WORKSPACE)
    with plain_errors():
        terminal.print_changes(home, set_up(home, course or []))
    if launch:
        _run_lab(home, lab_options)


def _run_lab(folder: Path, options: list[str]) -> None:
    os.chdir(folder)
    first = min(Path().glob("00_*.ipynb"), default=None)
    if first and not any("default_url" in option for option in options):
        options = [f"--LabApp.default_url=/lab/tree/{quote(first.name)}", *options]
    LabApp.launch_instance(argv=options)  # type: ignore[no-untyped-call]


@app.command()
def check(
    notebooks: Annotated[
        list[Path] | None,
        typer.Argument(exists=True, help="Notebooks or folders.", show_default="your lessons"),
    ] = None,
    course: Courses = None,
) -> None:
    """Show your progress, exercise by exercise, and which files to hand in."""
    with plain_errors():
        paths = notebooks or [terminal.find_workspace(WORKSPACE)]
        all_read = terminal.print_progress(paths, course or [])
    raise typer.Exit(0 if all_read else 1)


@app.command()
def stub(exercise: str, course: Courses = None) -> None:
    """Print an exercise's cell as it first was, to paste over a damaged one."""
    with plain_errors():
        lessons = terminal.course_for(terminal.find_workspace(WORKSPACE), course or [])
        typer.echo(starter(lessons.lesson_with(exercise), exercise))


@app.command()
def key(
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder to write them in.")],
    course: Courses = None,
) -> None:
    """Write the lessons with the solutions filled in."""
    with plain_errors():
        written = write_key(out, Course(*course or []))
    typer.echo(f"Wrote {len(written)} solved lessons to {out}.")


Lessons = Annotated[
    list[str] | None,
    typer.Option(
        "--lesson",
        help="A lesson to grade, such as 01, or 01=10 to mark it out of 10. It may be repeated.",
        show_default="those handed in",
    ),
]
Points = Annotated[
    list[str] | None,
    typer.Option(help="What an exercise is worth, such as polar=3. It may be repeated."),
]
Seed = Annotated[
    int | None, typer.Option(help="Decides the random cases.", show_default="a secret one")
]


@app.command()
def grade(
    submissions: Annotated[
        Path, typer.Argument(exists=True, help="A folder, or a zip from Canvas or Moodle.")
    ],
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder for the results.")],
    course: Courses = None,
    lesson: Lessons = None,
    points: Points = None,
    roster: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="The class list, as CSV.")
    ] = None,
    seed: Seed = None,
    add: Annotated[
        bool, typer.Option("--add", help="These are further submissions from the same class.")
    ] = False,
    forget: Annotated[
        bool, typer.Option("--forget", help="Drop the options remembered from the last run.")
    ] = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Students at a time.", show_default="one a core")
    ] = None,
    sandbox: Annotated[
        bool, typer.Option(help="Confine students' code. Without it, it can do all that you can.")
    ] = True,
) -> None:
    """Grade a class: scores, feedback pages, a class page and gradebook files.

    Run it again to resume, to take in late work, or to apply marks given by hand.
    """
    choices = Choices(course or [], lesson or [], points or [], roster, seed, forget)
    with plain_errors():
        try:
            report = grade_class(
                submissions,
                out,
                choices,
                add=add,
                sandbox=sandbox,
                jobs=jobs,
                progress=progress_bar,
            )
        except KeyboardInterrupt:
            typer.echo("Stopped. Run the same command again to carry on.", err=True)
            raise
    typer.echo(summary(report, out))
    raise typer.Exit(1 if report.book.has_faults else 0)


@app.command()
def gradescope(
    out: Annotated[Path, typer.Option(dir_okay=False, help="The zip to write.")],
    course: Courses = None,
    lesson: Lessons = None,
    points: Points = None,
    seed: Seed = None,
) -> None:
    """Make an autograder to upload to Gradescope."""
    with plain_errors():
        choices = Choices(course or [], lesson or [], points or [], seed=seed)
        settings = write_autograder(out, choices)
    typer.echo(f"Wrote {out}, with seed {settings.seed}. It holds the checks: keep it private.")


Serve = Annotated[bool, typer.Option("--serve", help="Then open it in a browser.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port that --serve uses.")]
PORT = 8000


@app.command()
def book(
    out: Annotated[Path, typer.Option(file_okay=False, help="Where it goes.")] = Path("build/book"),
    solutions: Annotated[bool, typer.Option(help="Fold a solution under each exercise.")] = True,
    serve: Serve = False,
    port: Port = PORT,
) -> None:
    """Build the course as a static site, with every game and exercise running in the page."""
    with plain_errors():
        build_book(out, solutions=solutions, say=typer.echo)
        _offer_site("The book", out, serve, port)


@app.command()
def publish(
    notebook: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder to write the page in.")],
    game: Annotated[
        str | None, typer.Option(help="The game's class.", show_default="the last one played")
    ] = None,
    serve: Serve = False,
    port: Port = PORT,
) -> None:
    """Turn your game into a web page, with only the code that the game needs."""
    with plain_errors():
        published = publish_game(notebook, out, game)
        if published.others:
            typer.echo(f"--game can choose another: {', '.join(published.others)}.")
        _offer_site(published.game, out, serve, port)


def _offer_site(name: str, folder: Path, serve: bool, port: int) -> None:
    typer.echo(f"{name} is in {folder}. Any static web host can serve that folder.")
    if not serve:
        typer.echo("To try it here, add --serve. Opened as a file, its games cannot run.")
        return
    with SiteServer(folder, port) as server, suppress(KeyboardInterrupt):
        typer.echo(f"Serving it at {server.address} until you press Ctrl+C.")
        webbrowser.open(server.address)
        server.serve_forever()
