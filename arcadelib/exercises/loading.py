"""Runs the statements that the reader picked, to get the answer that they define."""

import __future__

import linecache
import sys
import zlib
from collections.abc import Iterable
from functools import lru_cache
from types import CodeType
from typing import Any

from arcadelib.engine.watchdog import time_limit
from arcadelib.exercises.guard import Lookout, quiet
from arcadelib.exercises.reader import Program
from arcadelib.exercises.runner import LocalRunner, NoAnswer, Outcome

SECONDS_PER_STATEMENT = 2.0
SECONDS_PER_IMPORT = 20.0
MOST_OVERRUNS = 2
MODULE = "__main__"


class _NoShell:
    """Stands in for IPython, so that magics and shell lines inside an answer do nothing."""

    def __getattr__(self, name: str) -> Any:
        return lambda *arguments, **options: None


NOTEBOOK_NAMES = {"get_ipython": _NoShell, "display": print, "exit": sys.exit, "quit": sys.exit}


def load(program: Program) -> LocalRunner | NoAnswer:
    """Run a program in this process. A statement that fails matters only if it is missed."""
    if not program.written:
        return NoAnswer()
    namespace: dict[str, Any] = {"__name__": MODULE, **NOTEBOOK_NAMES}
    with quiet():
        failures = _run_all(program.statements, namespace)
        # Cells may have been moved above the ones that they need.
        early = [source for source, failure in failures.items() if failure.error == "NameError"]
        failures = {source: failures[source] for source in failures if source not in early}
        failures |= _run_all(early, namespace)
    answer = namespace.get(program.name)
    if callable(answer):
        return LocalRunner(answer)
    return NoAnswer(next(reversed(failures.values()), None))


def _run_all(statements: Iterable[str], namespace: dict[str, Any]) -> dict[str, Outcome]:
    failures: dict[str, Outcome] = {}
    for source in statements:
        overruns = sum(failure.error == "TookTooLong" for failure in failures.values())
        if overruns >= MOST_OVERRUNS and not source.startswith(("def ", "class ", "@")):
            continue
        try:
            _run(source, namespace)
        except KeyboardInterrupt:
            raise
        except SyntaxError as error:
            line = (error.text or "").strip()
            failures[source] = Outcome(error=type(error).__name__, message=error.msg, line=line)
        except BaseException as error:
            failures[source] = Outcome.from_error(error, MODULE)
    return failures


def _run(source: str, namespace: dict[str, Any]) -> None:
    code = _compile(source)
    # With its lines on record, an error can be shown at the student's line.
    linecache.cache[code.co_filename] = (0, None, source.splitlines(True), code.co_filename)
    if source.startswith(("import ", "from ")):
        with time_limit(SECONDS_PER_IMPORT):
            exec(code, namespace)
    else:
        with time_limit(SECONDS_PER_STATEMENT), Lookout():
            exec(code, namespace)


@lru_cache(maxsize=1024)
def _compile(source: str) -> CodeType:
    filename = f"<notebook {zlib.crc32(source.encode(errors='replace')):x}>"
    code: CodeType = compile(source, filename, "exec", __future__.annotations.compiler_flag)
    return code
